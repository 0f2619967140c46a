<?php

// A machine whose cards and boot can be changed, for the tests of incidents and events.

declare(strict_types=1);

namespace OpenCL\Tests;

require_once __DIR__ . '/../support/sensors.inc';
require_once __DIR__ . '/../support/monitor.inc';

final class GpuServer
{
    public readonly string $root;
    public readonly string $file;
    public ?Monitor $monitor = null;
    private readonly string $nvml;

    /** $cards are changes for update_nvml(), by address. */
    public function __construct(private array $cards = ['0000:01:00.0' => []], private readonly array $env = [])
    {
        use_drivers();
        $this->nvml = use_nvml($cards);
        $this->root = file_tree(array_merge(...array_map('nvidia_card', array_keys($cards))));
        $this->file = "$this->root/run/php-opencl/monitor";
        $this->boot('first');
    }

    public function boot(string $id): void
    {
        file_tree(['proc/sys/kernel/random/boot_id' => "$id\n"], $this->root);
    }

    /** Returns once the monitor listens for Xids. */
    public function start(): void
    {
        $this->monitor = new Monitor($this->root, ['interval' => 0.01], [], $this->env);
    }

    public function restart(int $signal = 15): void
    {
        $this->monitor->stop($signal);
        $this->start();
    }

    public function change(array $changes, string $address = '0000:01:00.0'): void
    {
        $this->cards[$address] = $changes + $this->cards[$address];
        update_nvml($this->nvml, $this->cards);
    }

    public function xid(int ...$codes): void
    {
        $this->change(['xids' => [...$this->cards['0000:01:00.0']['xids'] ?? [], ...$codes]]);
        $this->read('wait_until(fn () => cl_get_cards(true, false)[0]["status"]["xid"] === ' . end($codes) . ');');
    }

    /** Puts these cards on the bus, in place of those that were. */
    public function replaceCards(array $cards): void
    {
        update_nvml($this->nvml, $cards);
        foreach (array_keys(array_diff_key($cards, $this->cards)) as $address) {
            file_tree(nvidia_card($address), $this->root);
        }
        foreach (array_keys(array_diff_key($this->cards, $cards)) as $address) {
            rename("$this->root/sys/bus/pci/devices/$address", temp_folder() . '/gone');
        }
        $this->cards = $cards;
    }

    public function read(string $code, array $ini = []): string
    {
        $code = 'require ' . var_export(__FILE__, true) . "; use function OpenCL\\Tests\\verdicts;\n$code";
        return str_replace($this->root, '', run_php($code, $ini + ['opencl.system_root' => $this->root]));
    }

    /** Prints each card's health and the findings, once they read as expected or else after a while. */
    public function expect(string $label, string $expected, array $ini = []): void
    {
        $wait = 'wait_until(fn () => verdicts() === ' . var_export($expected, true) . ', 10);';
        echo "$label: ", $this->read("try { $wait } catch (RuntimeException) {} echo verdicts();", $ini), "\n";
    }

    public function showEvents(): void
    {
        echo $this->read('foreach (cl_get_card_events() as $event) {
            echo $event["card"] ?? "another card", " $event[kind], $event[health] [";
            echo implode(" ", $event["codes"]), "] $event[message]\n";
        }');
    }
}

function verdicts(): string
{
    $health = array_map(fn ($card) => "$card[id] {$card['status']['health']}", cl_get_cards(true, false));
    return implode(', ', [...$health, ...array_column(cl_diagnose(true, false), 'code')]);
}
