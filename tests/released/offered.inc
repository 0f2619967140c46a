<?php

// What the user docs show to programs, a line for each name. offered.txt holds the lines of the last release.

declare(strict_types=1);

require_once __DIR__ . '/../web/machines.inc';

/** Cards of three makers, one of them not on the PCI bus, a card that no driver serves, a CPU and faulty drivers. */
function release_machine(): array
{
    $radeon = gpu_at('0000:43:00.0', 0x1002, [
        'CL_DEVICE_NAME' => 'gfx1100',
        'CL_DEVICE_MAX_COMPUTE_UNITS' => 48,
        'CL_DEVICE_MAX_CLOCK_FREQUENCY' => 2482,
    ]);
    $mali = gpu_at(null, 0x13B5, ['CL_DEVICE_NAME' => 'Mali-G610 r0p0', 'CL_DEVICE_MAX_COMPUTE_UNITS' => 4]);
    $machine = machine(
        [
            h100_server(1),
            recording('AMD Accelerated Parallel Processing', [$radeon]),
            recording('ARM Platform', [$mali]),
            cpu_recording(),
            'crash-on-load',
            'exit-on-load',
        ],
        nvidia_card('0000:01:00.0') + amdgpu_card('0000:43:00.0') + i915_card('0000:83:00.0'),
        by_bus([['compute' => ['4242 1024'], 'throttle' => 4]]),
        ['process_4242' => 'python3'],
    );
    $machine['ini']['opencl.processes'] = 1;
    return $machine;
}

/** The path and type of each value that is not null, as in "cards.[].id string". */
function key_lines(string $origin, mixed $value, string $path = ''): array
{
    $type = match (true) {
        is_int($value), is_float($value) => 'number',
        is_array($value) => array_is_list($value) ? 'list' : 'map',
        default => get_debug_type($value),
    };
    $lines = $value === null || $path === '' ? [] : ["key $origin $path $type"];
    foreach (is_array($value) ? $value : [] as $key => $item) {
        array_push($lines, ...key_lines($origin, $item, ltrim("$path." . (is_int($key) ? '[]' : $key), '.')));
    }
    return $lines;
}

function function_lines(string $name, ReflectionFunctionAbstract $function): iterable
{
    yield "function $name needs {$function->getNumberOfRequiredParameters()} arguments";
    foreach ($function->getParameters() as $position => $parameter) {
        $default = $parameter->isOptional() ? ' = ' . json_encode($parameter->getDefaultValue()) : '';
        yield "function $name parameter $position $parameter->name$default";
    }
}

function declared_lines(): iterable
{
    $extension = new ReflectionExtension('opencl');
    foreach ($extension->getFunctions() as $name => $function) {
        yield from function_lines($name, $function);
    }
    foreach ($extension->getConstants() as $name => $value) {
        yield "constant $name $value";
    }
    foreach (array_keys($extension->getINIEntries()) as $name) {
        yield "setting $name";
    }
    foreach ($extension->getClassNames() as $name) {
        yield "class $name";
    }
    $types = ['platform', 'device', 'context', 'command_queue', 'mem', 'program', 'kernel', 'sampler', 'event'];
    foreach ($types as $type) {
        foreach (cl_get_info_names("cl_$type") as ['key' => $key]) {
            yield "info cl_$type $key";
        }
    }
}

/** For a process that sees release_machine(). */
function result_lines(): iterable
{
    $inventory = cl_get_inventory(true);
    yield from key_lines('cl_get_inventory', $inventory);
    yield from key_lines('cl_get_cards', cl_get_cards(true));
    foreach (cl_get_platform_ids() as $platform) {
        yield 'id platform ' . cl_get_platform_info($platform, 'id');
    }
    foreach (all_devices() as $device) {
        yield 'id device ' . cl_get_device_info($device, 'id');
        // These arrays have each of their keys even where its value is null.
        yield from array_map(fn ($key) => "specs $key", array_keys(cl_get_device_specs($device)));
        yield from array_map(fn ($key) => "status $key", array_keys(cl_get_device_status($device)));
    }
    yield from array_map(fn ($card) => "id card {$card['id']}", $inventory['cards']);
    yield from array_map(fn ($code) => "finding $code", finding_codes());
}

function extension_lines(array $machine): iterable
{
    yield from declared_lines();
    $code = 'require ' . var_export(__FILE__, true) . '; foreach (result_lines() as $line) echo "$line\n";';
    yield from explode("\n", trim(run_php($code, $machine['ini'], $machine['env'])));
}

/** Whether the manual shows the name, or the key that a property or a case is named for. */
function is_documented(string $name): bool
{
    static $words;
    $fold = fn ($word) => strtolower(str_replace('_', '', $word));
    $manual = fn () => implode(array_map('file_get_contents', glob(PROJECT_ROOT . '/docs/*.md')));
    $words ??= array_flip(array_map($fold, preg_split('/\W+/', $manual())));
    return isset($words[$fold($name)]);
}

function class_lines(ReflectionClass $class): iterable
{
    yield "class $class->name";
    foreach ($class->getProperties(ReflectionProperty::IS_PUBLIC) as $property) {
        yield from is_documented($property->name) ? ["property $class->name::$property->name"] : [];
    }
    foreach ($class->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
        if ($method->isUserDefined() && is_documented($method->name) && !is_internal($method)) {
            yield from function_lines("$class->name::$method->name", $method);
        }
    }
    foreach ($class->isEnum() ? $class->name::cases() : [] as $case) {
        yield "case $class->name::$case->name $case->value";
    }
}

function is_internal(ReflectionClass|ReflectionMethod $declaration): bool
{
    return str_contains((string) $declaration->getDocComment(), '@internal');
}

function library_lines(): iterable
{
    require_once PROJECT_ROOT . '/lib/autoload.php';
    foreach (['', 'Exception/'] as $folder) {
        foreach (glob(PROJECT_ROOT . "/lib/{$folder}[A-Z]*.php") as $file) {
            $class = new ReflectionClass(strtr("OpenCL/$folder" . basename($file, '.php'), '/', '\\'));
            yield from is_documented($class->getShortName()) && !is_internal($class) ? class_lines($class) : [];
        }
    }
}

function command_output(array $machine, string ...$arguments): string
{
    $command = [...php_command($machine['ini']), PROJECT_ROOT . '/bin/php-opencl', ...$arguments];
    return run($command, $machine['env'])['out'];
}

function command_lines(array $machine): iterable
{
    $overview = command_output($machine, '--help');
    preg_match('/^Commands:\n(.*?)\n\n/ms', $overview, $section);
    preg_match_all('/^  ([a-z]+)/m', $section[1], $commands);
    foreach (['php-opencl', ...$commands[1]] as $command) {
        $help = $command === 'php-opencl' ? $overview : command_output($machine, $command, '--help');
        preg_match_all('/^  (--[a-z-]+)/m', $help, $options);
        yield from array_map(fn ($option) => "option $command $option", $options[1]);
    }
    foreach (['list --json', 'info --json', 'status --json', 'doctor --json', 'inventory --status'] as $line) {
        $json = command_output($machine, ...explode(' ', $line));
        yield from key_lines(strtok($line, ' '), json_decode($json, true, flags: JSON_THROW_ON_ERROR));
    }
}

function metrics_lines(array $machine): iterable
{
    foreach (explode("\n", command_output($machine, 'metrics')) as $line) {
        if (str_starts_with($line, '# TYPE ')) {
            yield 'metric ' . substr($line, strlen('# TYPE '));
        } elseif (preg_match_all('/[{,](\w+)="([^"]*)"/', $line, $labels, PREG_SET_ORDER)) {
            foreach ($labels as [, $name, $value]) {
                // Queries select by the values of these.
                $isWord = in_array($name, ['state', 'reason', 'severity']) && !str_contains($line, '_info{');
                yield 'label ' . strtok($line, '{') . " $name" . ($isWord ? "=$value" : '');
            }
        }
    }
    foreach (array_slice(explode('- alert: ', file_get_contents(PROJECT_ROOT . '/deploy/alerts.yml')), 1) as $rule) {
        preg_match('/\bseverity: (\w+)/', $rule, $severity);
        yield 'alert ' . strtok($rule, "\n") . " $severity[1]";
    }
}

function serve_machine(array $machine, array $env = []): OpenCL\Tests\Server
{
    $address = free_address();
    $command = [...php_command($machine['ini']), PROJECT_ROOT . '/bin/php-opencl', 'serve', '--listen', $address];
    return new OpenCL\Tests\Server($command, $env + $machine['env'] + NO_DASHBOARD_SETTINGS, $address);
}

/** Those of the routes that answer with success, each with its media type, and the keys of their JSON. */
function route_lines(OpenCL\Tests\Server $server, array $routes): iterable
{
    foreach ($routes as $route) {
        $response = $server->get($route);
        if ($response['status'] === 200) {
            yield "route $route " . strtok($response['headers']['content-type'], ';');
            yield from key_lines($route, json_decode($response['body'], true));
        }
    }
}

function dashboard_lines(array $machine): iterable
{
    yield from route_lines(serve_machine($machine, ['OPENCL_DASHBOARD_PUBLIC' => '1']), [
        '/', '/index.php', '/?view=cards', '/?view=findings', '/?view=compare',
        '/?view=device&id=pci-43-00-0', '/?view=device&id=nvidia-cuda-01-00-0',
        '/?view=compare&id=nvidia-cuda-01-00-0,amd-accelerated-efa6-43-00-0&show=differences',
        '/api.php', '/api.php?view=status', '/api.php?view=health', '/health', '/metrics', '/metrics.php',
    ]);
}

function fleet_lines(array $machine): iterable
{
    $host = serve_machine($machine, ['OPENCL_DASHBOARD_TOKEN' => 'secret']);
    // The history's last step may lie before the first scrape, so Prometheus starts with a past of that card.
    $past = '';
    $labels = "job=\"opencl\",instance=\"$host->address\",card=\"pci-01-00-0\"";
    foreach (['info', 'utilization_ratio', 'memory_used_bytes', 'temperature_celsius', 'power_watts'] as $name) {
        foreach ([600, 300] as $age) {
            $past .= "opencl_card_$name{{$labels}} 1 " . time() - $age . "\n";
        }
    }
    $prometheus = prometheus([$host->address], 'secret', past: $past);
    $server = serve_machine($machine, [
        'OPENCL_DASHBOARD_PUBLIC' => '1',
        'OPENCL_PROMETHEUS_URL' => "http://$prometheus->address",
        'OPENCL_PROMETHEUS_INSTANCE' => $host->address,
    ]);
    wait_until(fn () => array_filter(array_column($server->json('/api.php?view=fleet')['hosts'], 'up')));

    $sorts = ['host', 'name', 'state', 'utilization', 'memory_used', 'temperature', 'power'];
    yield from route_lines($server, [
        '/api.php?view=fleet', '/api.php?view=history', '/?view=fleet&q=h100', '/?view=history&card=pci-01-00-0',
        ...array_map(fn ($filter) => "/?view=fleet&show=$filter", ['all', 'problems', 'busy', 'idle']),
        ...array_map(fn ($key) => "/?view=fleet&sort=$key&order=desc", $sorts),
        ...array_map(fn ($range) => "/?view=history&range=$range", ['1h', '6h', '24h', '7d']),
    ]);
}

function offered(): array
{
    $machine = release_machine();
    $lines = array_unique([
        ...extension_lines($machine),
        ...library_lines(),
        ...command_lines($machine),
        ...metrics_lines($machine),
        ...dashboard_lines($machine),
        ...fleet_lines($machine),
    ]);
    sort($lines);
    return $lines;
}
