<?php

// What every test may use: scratch folders, replayed drivers and other PHP processes.

declare(strict_types=1);

const PROJECT_ROOT = __DIR__ . '/../..';

/** A new folder that other users may read. It is removed when the test ends. */
function temp_folder(): string
{
    $folder = sys_get_temp_dir() . '/opencl-test-' . bin2hex(random_bytes(6));
    mkdir($folder);
    chmod($folder, 0755);
    $owner = getmypid();
    // Registered twice over, so that it comes after whatever stops the processes that write there.
    register_shutdown_function('register_shutdown_function', fn () => getmypid() === $owner && remove_tree($folder));
    return $folder;
}

function remove_tree(string $path): bool
{
    if (!is_dir($path) || is_link($path)) {
        return @unlink($path);
    }
    array_map(fn ($name) => remove_tree("$path/$name"), array_diff(scandir($path), ['.', '..']));
    return @rmdir($path);
}

/** Writes path => text into a new or given folder. A text that starts with "->" makes a link. */
function file_tree(array $files, ?string $folder = null): string
{
    $folder ??= temp_folder();
    foreach ($files as $name => $text) {
        $path = "$folder/$name";
        is_dir(dirname($path)) || mkdir(dirname($path), 0755, true);
        str_starts_with("$text", '->') ? symlink(substr($text, 2), $path) : file_put_contents($path, "$text");
    }
    return $folder;
}

/** The sysfs files of one PCI device, for file_tree() and opencl.system_root. */
function pci_device(string $address, int $vendor, int $device, ?string $driver, int $class = 0x030000): array
{
    $folder = "sys/bus/pci/devices/$address";
    return [
        "$folder/vendor" => sprintf("0x%04x\n", $vendor),
        "$folder/device" => sprintf("0x%04x\n", $device),
        "$folder/class" => sprintf("0x%06x\n", $class),
    ] + ($driver === null ? [] : ["$folder/driver" => "->../../drivers/$driver"]);
}

/**
 * Runs a command. In $env, null removes a variable.
 *
 * @return array{status: int, out: string, err: string}
 */
function run(array $command, array $env = [], ?string $folder = null): array
{
    [$out, $err] = [tmpfile(), tmpfile()];
    $streams = [['file', '/dev/null', 'r'], $out, $err];
    $status = proc_close(proc_open($command, $streams, $pipes, $folder, environment($env)));
    rewind($out);
    rewind($err);
    return ['status' => $status, 'out' => stream_get_contents($out), 'err' => stream_get_contents($err)];
}

function environment(array $changes): array
{
    $changes += isset($changes['OCL_ICD_VENDORS']) ? ['OCL_ICD_FILENAMES' => null] : [];
    return array_filter($changes + getenv(), fn ($value) => $value !== null);
}

function find_program(string $name): ?string
{
    foreach ([...explode(':', getenv('PATH')), '/usr/sbin'] as $folder) {
        if (is_file("$folder/$name") && is_executable("$folder/$name")) {
            return "$folder/$name";
        }
    }
    return null;
}

/** For SKIPIF. */
function require_programs(string ...$names): void
{
    foreach ($names as $name) {
        find_program($name) || exit("skip $name is not installed");
    }
}

/** The .so under test. */
function extension_file(): string
{
    preg_match('~/.*/opencl\.so$~m', file_get_contents('/proc/self/maps'), $match);
    return $match[0];
}

/** A time-out that sound work must fit into. Memcheck needs a longer one. */
function slowed(int|float $seconds): int|float
{
    return $seconds * (getenv('UNDER_VALGRIND') ? 10 : 1);
}

/** The text as it reads where slowed() has left that time-out alone. */
function unslowed(string $text, int $seconds): string
{
    return str_replace(' ' . slowed($seconds) . ' s', " $seconds s", $text);
}

/** This PHP with this extension and nothing else. It sees none of the machine's cards unless $ini says so. */
function php_command(array $ini = []): array
{
    $command = [PHP_BINARY, '-n', '-d', 'extension=' . extension_file()];
    $ini += getenv('SKIP_PERF_SENSITIVE') ? ['opencl.timeout' => 300] : [];
    $ini += ['opencl.reservations' => '/nonexistent/reservations'];
    foreach ($ini + ['opencl.system_root' => '/nonexistent', 'error_log' => '/dev/null'] as $name => $value) {
        array_push($command, '-d', "$name=$value");
    }
    return $command;
}

/** Settings for a server's PHP, with opcache as in production. PHP 8.5 has it built in, and `serve` loads it itself. */
function with_opcache(array $ini = []): array
{
    $file = PHP_EXTENSION_DIR . '/opcache.so';
    return $ini + (is_file($file) ? ['zend_extension' => $file] : []);
}

/** Runs code, which may use these functions, in a new PHP and returns all that it printed. */
function run_php(string $code, array $ini = [], array $env = []): string
{
    $result = run([...php_command($ini), '-r', 'require ' . var_export(__FILE__, true) . ";\n$code"], $env);
    return $result['out'] . $result['err'] . ($result['status'] ? "exit status {$result['status']}\n" : '');
}

/** Compiles a C file into a shared library, once for each test. */
function compile_library(string $source, string ...$flags): string
{
    static $libraries = [];
    $key = implode(' ', [$source, ...$flags]);
    if (!isset($libraries[$key])) {
        $libraries[$key] = temp_folder() . '/' . basename($source, '.c') . '.so';
        $command = ['cc', '-shared', '-fPIC', $source, '-o', $libraries[$key], ...$flags, '-ldl'];
        $result = run($command, ['LD_PRELOAD' => null]);
        $result['status'] === 0 || throw new RuntimeException($result['err']);
    }
    return $libraries[$key];
}

/**
 * The text of a recording with one platform. Answers are given by constant name: a string is text, an int a number
 * (u32 where the type is that wide), [kind, data] anything else, and null removes one of the defaults.
 *
 *     recording('NVIDIA CUDA', [['CL_DEVICE_NAME' => 'Tesla K20c', 'CL_DEVICE_MAX_SAMPLERS' => ['crash']]])
 */
function recording(string $name, array $devices, array $platform = []): string
{
    $text = "platform\n" . recorded_answers('cl_platform', $platform + [
        'CL_PLATFORM_NAME' => $name,
        'CL_PLATFORM_VERSION' => 'OpenCL 3.0',
        'CL_PLATFORM_EXTENSIONS' => 'cl_khr_icd',
        'CL_PLATFORM_ICD_SUFFIX_KHR' => 'REPLAY',
    ]);
    foreach ($devices as $device) {
        $text .= "device\n" . recorded_answers('cl_device', $device + [
            'CL_DEVICE_TYPE' => CL_DEVICE_TYPE_GPU,
            'CL_DEVICE_NAME' => "$name GPU",
            'CL_DEVICE_VERSION' => 'OpenCL 3.0',
            'CL_DEVICE_EXTENSIONS' => '',
        ]);
    }
    return $text;
}

function recorded_answers(string $resourceType, array $answers): string
{
    $names = cl_get_info_names($resourceType);
    $text = '';
    foreach (array_filter($answers, fn ($answer) => $answer !== null) as $name => $answer) {
        $narrow = in_array($names[$name]['type'], ['cl_uint', 'cl_int', 'cl_bool', 'cl_version']);
        $text .= sprintf("%s 0x%04X %s\n", $name, $names[$name]['value'], match (true) {
            is_string($answer) => "str $answer",
            is_array($answer) => implode(' ', $answer),
            default => ($narrow ? 'u32 ' : 'u64 ') . (int) $answer,
        });
    }
    return $text;
}

/** The answer to CL_DEVICE_PCI_BUS_INFO_KHR, for recording(). */
function pci_bus_info(int $bus, int $domain = 0): array
{
    return ['u32', $domain, $bus, 0, 0];
}

/** The recorded H100 as that many cards, on buses 1, 2… and then in further domains. */
function h100_server(int $cards): string
{
    [$text, $device] = explode("\ndevice\n", file_get_contents(__DIR__ . '/../recordings/nvidia-h100.rec'));
    for ($card = 1; $card <= $cards; $card++) {
        $text .= "\ndevice\n$device" . recorded_answers('cl_device', [
            'CL_DEVICE_PCI_BUS_INFO_KHR' => pci_bus_info($card & 0xFF, $card >> 8),
            'CL_DEVICE_PCI_DOMAIN_ID_NV' => $card >> 8,
            'CL_DEVICE_PCI_BUS_ID_NV' => $card & 0xFF,
            'CL_DEVICE_PCI_SLOT_ID_NV' => 0,
            'CL_DEVICE_UUID' => ['hex', sprintf('00112233445546778899aabbccdd%04x', $card)],
        ]);
    }
    return $text;
}

/** Installs or replaces the replayed driver NAME.icd. $recording is a recording's text, or a name in recordings/. */
function install_driver(string $vendors, string $name, string $recording): void
{
    $text = str_contains($recording, "\n") ? $recording : file_get_contents(__DIR__ . "/../recordings/$recording.rec");
    file_put_contents("$vendors/$name.new", $text);
    rename("$vendors/$name.new", "$vendors/$name.so.rec");
    if (!file_exists("$vendors/$name.icd")) {
        copy(compile_library(__DIR__ . '/replay.c'), "$vendors/$name.so");
        file_put_contents("$vendors/$name.icd", "$vendors/$name.so\n");
    }
}

/** A folder for OCL_ICD_VENDORS with a driver for each recording. Those given as text are named driver0, driver1… */
function vendors(string ...$recordings): string
{
    $folder = temp_folder();
    foreach ($recordings as $key => $recording) {
        $name = is_string($key) ? $key : (str_contains($recording, "\n") ? "driver$key" : $recording);
        install_driver($folder, $name, $recording);
    }
    return $folder;
}

/** Makes these the only drivers of this process and those that it starts, and returns their folder. */
function use_drivers(string ...$recordings): string
{
    return use_vendors(vendors(...$recordings));
}

function use_vendors(string $folder): string
{
    putenv("OCL_ICD_VENDORS=$folder");
    putenv('OCL_ICD_FILENAMES');
    return $folder;
}

/** For SKIPIF. */
function require_pocl(): void
{
    file_exists('/etc/OpenCL/vendors/pocl.icd') || exit('skip PoCL is not installed');
}

/** For SKIPIF: an installed NVIDIA driver is a finding on every machine that a test makes without a GPU. */
function require_no_nvidia_driver(): void
{
    $findings = run_php('show(finding_codes());', [], ['OCL_ICD_VENDORS' => '/nonexistent']);
    str_contains($findings, 'nvidia_icd_missing') && exit("skip NVIDIA's driver is installed");
}

/** Makes the system's PoCL the only driver, and returns its folder. */
function use_pocl(): string
{
    return use_vendors(file_tree(['pocl.icd' => file_get_contents('/etc/OpenCL/vendors/pocl.icd')]));
}

function all_devices(): array
{
    return cl_get_device_ids(null, CL_DEVICE_TYPE_ALL);
}

function device_names(): array
{
    return array_map(fn ($device) => cl_get_device_info($device, CL_DEVICE_NAME), all_devices());
}

function finding_codes(): array
{
    return array_column(cl_diagnose(), 'code');
}

/** One key of each card's status. */
function status_column(string $key, bool $devices = true): array
{
    return array_column(array_column(cl_get_cards(true, $devices), 'status'), $key);
}

/** Prints values as JSON on one line. A named argument is printed with its name: `state="ok" power=80.0`. */
function show(mixed ...$values): void
{
    $flags = JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_PRESERVE_ZERO_FRACTION | JSON_THROW_ON_ERROR;
    $text = fn ($name, $value) => (is_string($name) ? "$name=" : '') . json_encode($value, $flags);
    echo implode(' ', array_map($text, array_keys($values), $values)), "\n";
}

/** The same after a label: `power: 80.0`. */
function show_as(string $label, mixed ...$values): void
{
    echo "$label: ";
    show(...$values);
}

/** Prints the class and message of what the callback throws. */
function show_error(callable $callback): void
{
    try {
        $callback();
        echo "no error\n";
    } catch (Throwable $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}

/** Returns the callback's first truthy result, and throws if there is none in time. */
function wait_until(callable $callback, float $seconds = 30): mixed
{
    for ($end = microtime(true) + slowed($seconds); microtime(true) < $end; usleep(10000)) {
        clearstatcache();
        if ($result = $callback()) {
            return $result;
        }
    }
    throw new RuntimeException('still not true after ' . slowed($seconds) . ' s');
}
