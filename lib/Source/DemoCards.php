<?php

declare(strict_types=1);

namespace OpenCL\Source;

/**
 * The cards of the simulated server. Each range is the least and the most of a moving figure, and the figures
 * in atFullLoad move in proportion to the load.
 *
 * @internal
 * @phpstan-type Range array{int|float, int|float}
 * @phpstan-type Model array{
 *     card: array{id: string, specs: array<string, mixed>, partitions: list<array<string, mixed>>, ...},
 *     platform: string, memory: int|float, load: Range, fill: Range, celsius: Range, watts: Range,
 *     atFullLoad: array<string, float>, status: array<string, mixed>,
 *     processes: list<array{float, array<mixed>}>,
 *     findings: list<array{code: string, severity: string, message: string, fix: string}>
 * }
 */
final class DemoCards
{
    private const GIB = 1024 ** 3;

    private const NVIDIA = ['kernel_driver' => 'nvidia', 'driver_version' => '580.95.05', 'cuda_version' => '13.0']
        + ['persistence_mode' => true];
    private const NO_ERRORS = ['ecc_errors' => 0, 'ecc_corrected_errors' => 0, 'memory_repair' => 'none']
        + ['pcie_replays' => 0, 'xid_errors' => 0];

    /** @return list<Model> */
    public static function all(): array
    {
        return [self::training(), self::split(), self::hot(), self::serving(), self::idle()];
    }

    /** @return Model */
    private static function training(): array
    {
        $specs = self::specs('NVIDIA', 'NVIDIA H100 80GB HBM3', 'Hopper', 'sm_90', 132, 128, 1980, 80, 3350);
        $hardware = ['pci_id' => '10de:2330', 'index' => 0, 'temperature_limit' => 89, 'pcie_max_generation' => 5];
        $job = ['container' => '3f9c2a71b8d4', 'job' => '7314'];
        return [
            'card' => self::card(0x18, $specs, $hardware + self::NVIDIA, 'CUDA_VISIBLE_DEVICES'),
            'platform' => 'nvidia-cuda',
            'memory' => 80 * self::GIB,
            'load' => [0.7, 1],
            'fill' => [0.74, 0.86],
            'celsius' => [61, 72],
            'watts' => [70, 700],
            'atFullLoad' => ['compute_unit_utilization' => 0.96, 'occupancy' => 0.31, 'tensor_utilization' => 0.82]
                + ['memory_bandwidth_utilization' => 0.22, 'pcie_receive_rate' => 4.1e8, 'pcie_transmit_rate' => 6e7],
            'status' => ['activity' => 'compute'] + self::steady('nvml', 1980, 2619, 5) + self::NO_ERRORS
                + ['memory_temperature' => 68, 'nvlinks_active' => 18, 'nvlinks_total' => 18, 'nvlinks_down' => 0],
            'processes' => [self::process(0.98, 48211, 'research', 'python3 train.py', ...$job)],
            'findings' => [],
        ];
    }

    /** @return Model */
    private static function split(): array
    {
        $specs = self::specs('NVIDIA', 'NVIDIA A100-PCIE-40GB', 'Ampere', 'sm_80', 108, 64, 1410, 40, 1555);
        $hardware = ['pci_id' => '10de:20f1', 'index' => 1, 'temperature_limit' => 92, 'partition_mode' => 'MIG'];
        $notebook = ['container' => '7be01d55c6a2', 'partition' => 0];
        $partitions = [];
        foreach (['3g.20gb' => 20, '2g.10gb' => 10, '1g.5gb' => 5] as $name => $gibibytes) {
            $uuid = self::uuid(0x3B00 + $gibibytes);
            $partitions[] = ['kind' => 'mig', 'name' => $name, 'uuid' => $uuid, 'memory' => $gibibytes * self::GIB]
                + ['environment' => ['CUDA_VISIBLE_DEVICES' => "MIG-$uuid"]];
        }
        return [
            'card' => ['partitions' => $partitions] + self::card(0x3B, $specs, $hardware + self::NVIDIA)
                + ['reservations' => [['partition' => $partitions[1]['uuid'], 'user' => 'www-data', 'pid' => 30977]]],
            'platform' => 'nvidia-cuda',
            'memory' => 40 * self::GIB,
            'load' => [0.15, 0.6],
            'fill' => [0.4, 0.48],
            'celsius' => [46, 55],
            'watts' => [38, 250],
            'atFullLoad' => ['pcie_receive_rate' => 2.2e8, 'pcie_transmit_rate' => 3e7],
            'status' => self::steady('nvml', 1410, 1215) + self::NO_ERRORS,
            'processes' => [
                self::process(0.7, 30114, 'notebooks', 'python3 ipykernel_launcher.py', ...$notebook),
                self::process(0.25, 30977, 'www-data', 'php worker.php', unit: 'queue-worker.service', partition: 1),
            ],
            'findings' => [],
        ];
    }

    /** @return Model */
    private static function hot(): array
    {
        $specs = self::specs('NVIDIA', 'NVIDIA L40S', 'Ada Lovelace', 'sm_89', 142, 128, 2520, 45, 864);
        $hardware = ['pci_id' => '10de:26b9', 'index' => 2, 'temperature_limit' => 90];
        $fix = '# Check the fans and the flow of air around the card.';
        return [
            'card' => self::card(0x5E, $specs, $hardware + self::NVIDIA, 'CUDA_VISIBLE_DEVICES')
                + ['reservations' => [['user' => 'render', 'pid' => 51730]]],
            'platform' => 'nvidia-cuda',
            'memory' => 45 * self::GIB,
            'load' => [0.82, 1],
            'fill' => [0.52, 0.6],
            'celsius' => [88, 92],
            'watts' => [35, 350],
            'atFullLoad' => ['pcie_receive_rate' => 9e8, 'pcie_transmit_rate' => 1.4e8],
            'status' => ['health' => 'warning', 'throttle_reasons' => ['thermal'], 'encoder_utilization' => 0.64]
                + self::steady('nvml', 1695, 9001) + self::NO_ERRORS,
            'processes' => [self::process(0.97, 51730, 'render', 'blender', job: '7322')],
            'findings' => [
                ['code' => 'card_hot', 'severity' => 'warning', 'fix' => $fix]
                    + ['message' => 'The NVIDIA L40S at 0000:5e:00.0 is at %d °C. It slows itself at 90 °C.'],
                ['code' => 'card_throttled', 'severity' => 'warning', 'fix' => $fix]
                    + ['message' => 'The NVIDIA L40S at 0000:5e:00.0 is slowed down (thermal) at %d °C.'],
            ],
        ];
    }

    /** @return Model */
    private static function serving(): array
    {
        $specs = self::specs('AMD', 'AMD Instinct MI210', 'CDNA 2', 'gfx90a', 104, 64, 1700, 64, 1638);
        $hardware = ['pci_id' => '1002:740f', 'kernel_driver' => 'amdgpu', 'driver_version' => '6.12.12']
            + ['render_node' => '/dev/dri/renderD131', 'temperature_limit' => 100];
        $pod = ['container' => 'c41e88f09a37', 'pod' => self::uuid(0x90D)];
        return [
            'card' => ['environment' => ['ROCR_VISIBLE_DEVICES' => 'GPU-de00008600000086']]
                + self::card(0x86, $specs, $hardware),
            'platform' => 'amd-accelerated',
            'memory' => 64 * self::GIB,
            'load' => [0.72, 0.95],
            'fill' => [0.28, 0.4],
            'celsius' => [44, 63],
            'watts' => [42, 300],
            'atFullLoad' => ['memory_bandwidth_utilization' => 0.9],
            'status' => ['activity' => 'memory', 'ecc_errors' => 0, 'memory_temperature' => 57]
                + self::steady('amdgpu', 1700, 1600),
            'processes' => [self::process(0.96, 22608, 'inference', 'llama-server', ...$pod)],
            'findings' => [],
        ];
    }

    /** @return Model */
    private static function idle(): array
    {
        $specs = self::specs('Intel', 'Intel Arc A770', 'Xe-HPG', 'dg2', 32, 128, 2400, 16, 560);
        $hardware = ['pci_id' => '8086:56a0', 'kernel_driver' => 'i915', 'driver_version' => '6.12.48']
            + ['render_node' => '/dev/dri/renderD132'];
        $environment = ['ZE_AFFINITY_MASK' => '0', 'ZE_ENABLE_PCI_ID_DEVICE_ORDER' => '1']
            + ['ZE_FLAT_DEVICE_HIERARCHY' => 'COMPOSITE'];
        return [
            'card' => ['environment' => $environment] + self::card(0xAF, $specs, $hardware),
            'platform' => 'intel-graphics',
            'memory' => 16 * self::GIB,
            'load' => [0, 0.04],
            'fill' => [0.03, 0.06],
            'celsius' => [38, 42],
            'watts' => [18, 190],
            'atFullLoad' => [],
            'status' => ['activity' => 'idle'] + self::steady('i915', 600, null),
            'processes' => [self::process(0.8, 61042, 'www-data', 'ffmpeg', unit: 'php8.2-fpm.service')],
            'findings' => [],
        ];
    }

    /** @return array<string, mixed> */
    private static function specs(
        string $vendor,
        string $name,
        string $architecture,
        string $target,
        int $cores,
        int $shadersPerCore,
        int $megahertz,
        int $gibibytes,
        int $gigabytesPerSecond,
    ): array {
        return compact('name', 'vendor', 'architecture', 'target') + [
            'kind' => 'gpu',
            'core_count' => $cores,
            'shader_count' => $cores * $shadersPerCore,
            'clock_frequency' => $megahertz * 1e6,
            'flops' => 2 * $cores * $shadersPerCore * $megahertz * 1e6,
            'bandwidth' => $gigabytesPerSecond * 1e9,
            'memory' => $gibibytes * self::GIB,
            'unified_memory' => false,
            'opencl_version' => [3, 0],
            'sources' => ['shader_count' => 'computed', 'flops' => 'computed', 'bandwidth' => 'table'],
        ];
    }

    /**
     * @param array<string, mixed> $specs
     * @param array<string, mixed> $hardware
     * @param string|null $variable the one that takes the card's UUID
     * @return array{id: string, specs: array<string, mixed>, partitions: list<array<string, mixed>>, ...}
     */
    private static function card(int $bus, array $specs, array $hardware, ?string $variable = null): array
    {
        return [
            'id' => sprintf('pci-%02x-00-0', $bus),
            'specs' => $specs + ['pci_address' => sprintf('0000:%02x:00.0', $bus), 'uuid' => self::uuid($bus)],
            'hardware' => $hardware + ['serial' => sprintf('DEMO%09d', $bus), 'numa_node' => $bus >> 7]
                + ['pcie_max_generation' => 4, 'pcie_max_width' => 16, 'pcie_slot_width' => 16],
            'environment' => $variable === null ? [] : [$variable => 'GPU-' . self::uuid($bus)],
            'partitions' => [],
            'assigned' => true,
        ];
    }

    /** @return array<string, mixed> the figures that do not move */
    private static function steady(string $source, int $megahertz, ?int $memoryMegahertz, int $generation = 4): array
    {
        return [
            'source' => $source,
            'clock_frequency' => $megahertz * 1e6,
            'memory_clock_frequency' => $memoryMegahertz === null ? null : $memoryMegahertz * 1e6,
            'pcie_generation' => $generation,
            'pcie_width' => 16,
        ];
    }

    /** @return array{float, array<mixed>} its share of the card's load and memory, and its other keys */
    private static function process(
        float $share,
        int $pid,
        string $user,
        string $command,
        int|string ...$more,
    ): array {
        return [$share, ['name' => explode(' ', $command)[0]] + compact('pid', 'user', 'command') + $more];
    }

    private static function uuid(int $number): string
    {
        return sprintf('de%06x-0000-4000-8000-%012x', $number, $number);
    }
}
