<?php

// Cards with sensors: a stand-in NVML, and sysfs files for file_tree() and opencl.system_root.
//
//     $nvml = install_nvml(['0000:01:00.0' => ['utilization' => '10..90'], '0000:02:00.0' => ['handle' => NVML_LOST]]);
//     $root = file_tree(amdgpu_card('0000:43:00.0') + i915_card('0000:00:02.0'));
//     echo run_php('show(cl_get_cards(true));', ['opencl.system_root' => $root], ['LD_LIBRARY_PATH' => $nvml]);
//
// A process reads LD_LIBRARY_PATH when it starts. So for FPM, call use_nvml() first: its env[] lines come too late.

declare(strict_types=1);

require_once __DIR__ . '/harness.inc';

const NVML_UNSUPPORTED = 'error 3';
const NVML_DENIED = 'error 4';
const NVML_NO_DRIVER = 'error 9';
const NVML_LOST = 'error 15';
const NVML_MISMATCH = 'error 18';

/** An H100 at work, in NVML's units. It has no 'fan'. */
const NVML_CARD = [
    'name' => 'NVIDIA H100 80GB HBM3',
    'utilization' => 87,
    'memory_used' => 30 << 30,
    'memory_reserved' => 480 << 20,
    'memory_total' => 81559 << 20,
    'temperature' => 61,
    'power' => 412500,
    'power_limit' => 700000,
    'clock' => 1980,
    'memory_clock' => 2619,
    'encoder' => 0,
    'decoder' => 12,
    'pcie_generation' => 5,
    'pcie_width' => 16,
    'throttle' => 0,
    'ecc_errors' => 0,
    'ecc_corrected' => 2,
    'memory_temperature' => 68,
    'energy' => 86400500,
    'replays' => 0,
    'remap_pending' => 0,
    'remap_failed' => 0,
    'remapped' => 0,
    'nvlinks' => '111111111111111111',
    'serial' => '1650000000001',
    'part_number' => '692-2G520-0200-000',
    'vbios' => '96.00.99.00.01',
    'capability' => 90,
    'cores' => 16896,
    'bus_width' => 5120,
    'max_clock' => 1980,
    'max_memory_clock' => 2619,
    'max_pcie_generation' => 5,
    'max_pcie_width' => 16,
    'slowdown' => 89,
    'compute_mode' => 0,
    'inforom' => 0,
    'field_230' => 0,
    'persistence' => 1,
];

/** The keys of a card with GPM. Shares are in percent, and traffic in MiB a second. */
function gpm(float $units, float $tensor = 0, float $bandwidth = 0, float $pcieIn = 0, float $linksIn = 0): array
{
    return ['gpm_2' => $units, 'gpm_3' => $units / 4, 'gpm_5' => $tensor, 'gpm_10' => $bandwidth]
        + ['gpm_20' => $pcieIn / 8, 'gpm_21' => $pcieIn, 'gpm_60' => $linksIn, 'gpm_61' => $linksIn / 2];
}

/** Builds the stand-in NVML, and returns its folder for LD_LIBRARY_PATH. The flag -DOLD_DRIVER drops newer calls. */
function install_nvml(array $cards, array $library = [], string ...$flags): string
{
    $folder = file_tree(['libnvidia-ml.so.1.log' => '']);
    chmod("$folder/libnvidia-ml.so.1.log", 0666);
    copy(compile_library(__DIR__ . '/nvml.c', ...$flags), "$folder/libnvidia-ml.so.1");
    update_nvml($folder, $cards, $library);
    return $folder;
}

/** The same, for all processes that this one starts from now on. */
function use_nvml(array $cards, array $library = [], string ...$flags): string
{
    putenv('LD_LIBRARY_PATH=' . $folder = install_nvml($cards, $library, ...$flags));
    return $folder;
}

/**
 * Sets what NVML answers from the next sample on.
 *
 * $cards maps addresses to changes to NVML_CARD. A value is a number, 'LOW..HIGH' (which swings with the time), null
 * (not supported) or an action: 'error CODE', 'hang', 'crash', 'sleep MS' or 'queue MS' (one process at a time).
 * 'handle' acts when the card is looked up, 'pci_info' when its address is asked, 'queries' in each query and
 * 'process_lists' in those. These are lists: 'compute' and 'graphics' of 'PID BYTES', 'process_load' of 'PID PERCENT',
 * 'mig' of 'PROFILE TOTAL USED SMS', and 'xids' of codes, of which a running monitor gets those that are added.
 * Without a 'uuid', a card has that of h100_server()'s device at its address. 'minor' numbers its device file.
 * nvml.c has the other keys, among them 'field_ID' for NVML's fields and those that gpm() writes.
 *
 * $library may hold an action for 'init', a false 'count', a name for each 'process_PID', and 'quiet' for no log.
 */
function update_nvml(string $folder, array $cards, array $library = []): void
{
    $sections = [$library];
    foreach ($cards as $address => $changes) {
        $sections[] = ['card' => $address] + $changes + NVML_CARD;
    }
    $text = '';
    foreach ($sections as $section) {
        foreach ($section as $key => $values) {
            $text .= implode(array_map(fn ($value) => "$key $value\n", (array) $values));
        }
    }
    file_put_contents("$folder/new.conf", $text);
    rename("$folder/new.conf", "$folder/libnvidia-ml.so.1.conf");
}

/** What NVML was asked so far: 'init attached', 'handle ADDRESS' and 'hang begins'. */
function nvml_log(string $folder): array
{
    return file("$folder/libnvidia-ml.so.1.log", FILE_IGNORE_NEW_LINES);
}

/** Puts name => value into a folder, with a line end as sysfs has. Null leaves a file out. */
function sysfs_files(string $folder, array $values): array
{
    $files = [];
    foreach (array_filter($values, fn ($value) => $value !== null) as $name => $value) {
        $files["$folder/$name"] = str_starts_with("$value", '->') ? $value : "$value\n";
    }
    return $files;
}

function pci_card(string $address, int $vendor, int $device, string $driver, array $values): array
{
    $values += ['power/runtime_status' => 'active'];
    return sysfs_files("sys/bus/pci/devices/$address", $values) + pci_device($address, $vendor, $device, $driver);
}

/** An H100 on the bus. Its figures come from NVML. */
function nvidia_card(string $address, array $changes = []): array
{
    return pci_card($address, 0x10DE, 0x2330, 'nvidia', $changes);
}

/** A Radeon RX 7900 XTX. With ['power/runtime_status' => 'suspended'], this and the others sleep. */
function amdgpu_card(string $address, array $changes = []): array
{
    return pci_card($address, 0x1002, 0x744C, 'amdgpu', $changes + [
        'gpu_busy_percent' => 42,
        'mem_info_vram_used' => 6 << 30,
        'mem_info_vram_total' => 24560 << 20,
        'current_link_speed' => '16.0 GT/s PCIe',
        'current_link_width' => 16,
        'hwmon/hwmon3/name' => 'amdgpu',
        'hwmon/hwmon3/temp1_input' => 54500,
        'hwmon/hwmon3/temp2_input' => 71000,
        'hwmon/hwmon3/power1_average' => 187000000,
        'hwmon/hwmon3/power1_cap' => 303000000,
        'hwmon/hwmon3/freq1_input' => 2304000000,
        'hwmon/hwmon3/freq2_input' => 1249000000,
        'hwmon/hwmon3/pwm1' => 102,
    ]);
}

/** An Arc A770. Its counters stand still, which reads as full load at 0 W. */
function i915_card(string $address, array $changes = []): array
{
    return pci_card($address, 0x8086, 0x56A0, 'i915', $changes + [
        'drm/card1/gt_act_freq_mhz' => 2100,
        'drm/card1/gt_cur_freq_mhz' => 2400,
        'drm/card1/gt/gt0/rc6_enable' => 1,
        'drm/card1/gt/gt0/rc6_residency_ms' => 500000,
        'drm/card1/gt/gt0/throttle_reason_pl1' => 0,
        'drm/card1/gt/gt0/throttle_reason_thermal' => 0,
        'hwmon/hwmon4/name' => 'i915',
        'hwmon/hwmon4/energy1_input' => 9000000000,
        'hwmon/hwmon4/power1_max' => 190000000,
        'hwmon/hwmon4/temp1_input' => 48000,
    ]);
}

/** An Arc B580, whose counters stand still too. */
function xe_card(string $address, array $changes = []): array
{
    return pci_card($address, 0x8086, 0xE20B, 'xe', $changes + [
        'tile0/gt0/freq0/act_freq' => 2670,
        'tile0/gt0/freq0/cur_freq' => 2850,
        'tile0/gt0/freq0/throttle/reason_pl1' => 0,
        'tile0/gt0/gtidle/idle_residency_ms' => 500000,
        'hwmon/hwmon5/name' => 'xe',
        'hwmon/hwmon5/energy1_input' => 9000000000,
        'hwmon/hwmon5/power1_max' => 200000000,
        'hwmon/hwmon5/temp2_input' => 52000,
        'hwmon/hwmon5/temp3_input' => 60000,
    ]);
}

/** A platform device with a devfreq folder. Names in $values are below the device's folder. */
function devfreq_device(string $name, string $driver, array $values): array
{
    return ["sys/class/devfreq/$name" => "->../../devices/platform/$name/devfreq/$name"]
        + sysfs_files("sys/devices/platform/$name", $values + [
            'driver' => "->../../../bus/platform/drivers/$driver",
            "devfreq/$name/device" => "->../../../$name",
        ]);
}

/** A device for recording() at a PCI address. 'BB:DD.F' gives AMD's answer, which has no domain. */
function gpu_at(?string $address, int $vendor, array $answers = []): array
{
    $parts = array_map('hexdec', preg_split('/[:.]/', $address ?? '', flags: PREG_SPLIT_NO_EMPTY));
    return $answers + ['CL_DEVICE_VENDOR_ID' => $vendor] + match (count($parts)) {
        4 => ['CL_DEVICE_EXTENSIONS' => 'cl_khr_pci_bus_info', 'CL_DEVICE_PCI_BUS_INFO_KHR' => ['u32', ...$parts]],
        3 => [
            'CL_DEVICE_EXTENSIONS' => 'cl_amd_device_attribute_query',
            'CL_DEVICE_TOPOLOGY_AMD' => ['hex', bin2hex(pack('Lx17C3', 1, ...$parts))],
        ],
        0 => [],
    };
}

/** How often the stand-in NVML has logged an event, such as "init attached". */
function nvml_count(string $folder, string $event): int
{
    return count(array_keys(nvml_log($folder), $event));
}

/** Prints the named keys of each card's status, one line per card. */
function show_status(string ...$keys): void
{
    foreach (cl_get_cards(true) as $card) {
        show_as($card['id'], ...array_combine($keys, array_map(fn ($key) => $card['status'][$key], $keys)));
    }
}

/** run_php() with these functions too, and with these files as the system's. */
function run_with_sensors(string $code, array|string $root = [], array $ini = []): string
{
    $ini += ['opencl.system_root' => is_array($root) ? file_tree($root) : $root];
    return run_php('require ' . var_export(__FILE__, true) . ";\n$code", $ini);
}
