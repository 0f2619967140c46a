<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\System\Switches;
use OpenCL\Web\HttpError;
use OpenCL\Web\Standalone;

final class ServeCommand implements Command
{
    private const DEFAULT_ADDRESS = '127.0.0.1:8420';

    public function usage(): Usage
    {
        $default = self::DEFAULT_ADDRESS;
        return new Usage(
            'Serve the dashboard',
            [
                new Option('listen', "Listen here, not on $default; port 0 picks one", 'HOST:PORT'),
                new Option('processes', 'Show the processes that use each card'),
                new Option('monitor', 'Run a private monitor, for history and for pages that never wait'),
                ...MachineOptions::all(),
            ],
            details: "OPENCL_DASHBOARD_TOKEN     the secret that lets a client in; without it, one is made\n"
                . "OPENCL_DASHBOARD_PUBLIC=1  serves everyone without a token\n"
                . "OPENCL_DASHBOARD_SERVERS   adds a view of the dashboards at these addresses\n"
                . 'OPENCL_PROMETHEUS_URL      adds the fleet and history views',
        );
    }

    public function run(Input $input, Terminal $terminal): int
    {
        $address = self::address($input->value('listen') ?? self::DEFAULT_ADDRESS);
        if ($input->has('monitor') && !MachineOptions::isLocal($input)) {
            throw new UsageError('--monitor watches this machine, so it does not go with --from or --demo');
        }
        self::checkToken();
        $isLocal = MachineOptions::isLocal($input);
        // A dashboard that only watches other hosts needs no extension.
        $machine = $isLocal && Standalone::hasOtherHosts() ? null : MachineOptions::machine($input);
        if ($machine !== null) {
            MachineOptions::mark($machine, $terminal, isForPrograms: true);
        }

        $settings = $input->has('processes') ? ['opencl.processes' => '1'] : [];
        if ($input->has('monitor')) {
            $monitor = new PrivateMonitor(withProcesses: $input->has('processes') || Switches::showsProcesses());
            $settings['opencl.monitor'] = $monitor->file;
        }
        (new DashboardServer($isLocal ? null : $machine, $address, $settings, $terminal))->run();
    }

    /** A token that would fail every request stops the command before it starts anything. */
    private static function checkToken(): void
    {
        try {
            Standalone::token();
        } catch (HttpError $error) {
            throw new Failure($error->getMessage());
        }
    }

    private static function address(string $given): string
    {
        $valid = preg_match('/^(?:[a-z\d.-]+|\[[a-f\d:.]+\]):(\d{1,5})$/Di', $given, $match) === 1;
        if (!$valid || (int) $match[1] > 65535) {
            throw new UsageError('--listen takes HOST:PORT, such as ' . self::DEFAULT_ADDRESS . ", not \"$given\"");
        }
        return strtolower($given);
    }
}
