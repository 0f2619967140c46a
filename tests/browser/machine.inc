<?php

// Serves one machine for a browser test, and changes it on command: a line of JSON in, a line of JSON out.

declare(strict_types=1);

require __DIR__ . '/../fleet/samples.inc';

/**
 * The machine that a test's description asks for, by one of these keys:
 *
 *     cards     changes to NVML_CARD for each H100; 'nvml' and 'drivers' add to them
 *     devices   answers for each device of one OpenCL driver
 *     platforms the same for several drivers, by their names
 *     mixed     cards of three vendors, and a CPU
 *     drivers   names of recordings
 *
 * A description may also hold the server's 'env' and 'ini', more 'files' of the system, the arguments of a 'monitor',
 * changes for a 'saved' machine, and the function that gives the samples of a 'prometheus'. With 'application',
 * application.inc serves the machine in the place of `serve`.
 */
function described_machine(array $description): array
{
    $drivers = $description['drivers'] ?? [];
    return match (true) {
        isset($description['mixed']) => mixed_machine(),
        isset($description['devices']) => machine([recording('Test', $description['devices'])]),
        isset($description['platforms'])
            => machine(array_map('recording', array_keys($description['platforms']), $description['platforms'])),
        isset($description['cards']) => h100_machine($description['cards'], $drivers, $description['nvml'] ?? []),
        default => machine($drivers),
    };
}

while (($line = fgets(STDIN)) !== false) {
    $command = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
    switch ($command['do']) {
        case 'start':
            $machine = described_machine($command);
            $env = $command['env'] ?? [];
            $ini = ($command['ini'] ?? []) + ['opencl.status_max_age' => 0.2];
            $address = free_address();
            $isApplication = isset($command['application']);
            file_tree($command['files'] ?? [], $machine['ini']['opencl.system_root']);
            if (isset($command['monitor'])) {
                $monitor = start_monitor($machine, $command['monitor']);
            }
            if (isset($command['saved'])) {
                $env['OPENCL_DASHBOARD_FROM'] = saved_machine($command['saved']);
            }
            if (isset($command['prometheus'])) {
                $prometheus = prometheus_with($command['prometheus']());
                $env['OPENCL_PROMETHEUS_URL'] = "http://$prometheus->address";
            }
            // no break
        case 'resume':
            $php = [...php_command($ini + $machine['ini']), '-S', $address, __DIR__ . '/application.inc'];
            $server = $isApplication
                ? new OpenCL\Tests\Server($php, $machine['env'], $address)
                : serve($machine, ($command['env'] ?? []) + $env, $ini, $address);
            break;
        case 'stop':
            $server->stop();
            wait_until(fn () => !is_listening($address));
            break;
        case 'stop-monitor':
            $monitor->stop();
            break;
        case 'stop-prometheus':
            $prometheus->stop();
            break;
        case 'change':
            update_nvml($machine['env']['LD_LIBRARY_PATH'], by_bus($command['cards']), $command['nvml'] ?? []);
            break;
        case 'install-driver':
            install_driver($machine['env']['OCL_ICD_VENDORS'], $command['name'], $command['recording']);
            break;
        case 'remove-driver':
            unlink("{$machine['env']['OCL_ICD_VENDORS']}/{$command['name']}.icd");
            break;
    }
    echo json_encode([
        'url' => "http://$address/",
        'link' => texts('is at (\S+)', $server->log())[0] ?? null,
        'prometheus' => $prometheus->address ?? null,
    ]), "\n";
}
unset($server, $monitor, $prometheus);
