<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;
use OpenCL\Exception\InvalidInventory;

/**
 * An idle H100, changed by named situations and by keys. It judges nothing: each situation states its verdict, which a
 * test holds against the extension's.
 *
 * @internal
 */
final class FakeCard
{
    private const MEMORY = 80 * 1024 ** 3;

    private const IDLE = ['state' => 'ok', 'health' => 'ok', 'source' => 'fake']
        + ['utilization' => 0, 'temperature' => 35, 'power' => 70, 'power_limit' => 700, 'throttle_reasons' => []];

    /** By name: changes of the status, the share of the memory in use, and a finding's code, severity and words. */
    private const SITUATIONS = [
        'idle' => [],
        'busy' => ['status' => ['utilization' => 0.98, 'power' => 650], 'fill' => 0.5],
        'full' => ['fill' => 1],
        'hot' => [
            'status' => ['health' => 'warning', 'temperature' => 88],
            'finding' => ['card_hot', 'warning', 'is too hot'],
        ],
        'lost' => [
            'status' => ['state' => 'lost', 'reason' => 'off_the_bus', 'health' => 'critical'],
            'finding' => ['card_lost', 'error', 'has fallen off the bus'],
        ],
    ];

    /** @var array<mixed> in the form of cl_get_cards() */
    private readonly array $card;
    /** @var list<array<string, string>> */
    private readonly array $findings;

    /**
     * @param array<mixed> $description names of situations, and values by any key of a card or of its parts
     * @throws \ValueError
     */
    private function __construct(?string $id, int $index, array $description, float $time)
    {
        $label = 'Fake card ' . ($id ?? $index);
        try {
            $given = self::sorted(array_filter($description, is_string(...), ARRAY_FILTER_USE_KEY));
            $situations = self::situations(array_filter($description, is_int(...), ARRAY_FILTER_USE_KEY));
            $card = self::build($index, $situations, new Record($given), $time);
            $this->card = ($id === null ? [] : ['id' => $id]) + $card;
            self::checkKeys($given, self::reread($this->card));
            self::checkShares(new Record($this->card));
        } catch (InvalidInventory $error) {
            throw new \ValueError("$label: {$error->getMessage()}");
        }
        $card = new Record($this->card);
        $this->findings = array_map(static fn (array $finding): array => [
            'code' => $finding[0],
            'severity' => $finding[1],
            'subject' => $card->requiredText('id'),
            'message' => "The {$card->record('specs')->text('name')} $finding[2].",
        ], array_column($situations, 'finding'));
    }

    /**
     * @param array<string|array<mixed>> $descriptions a key that is text is the card's id
     * @return array<string, mixed>
     * @throws \ValueError
     */
    public static function inventory(array $descriptions, float $time): array
    {
        [$cards, $findings] = [[], []];
        foreach ($descriptions as $id => $description) {
            $fake = new self(is_string($id) ? $id : null, count($cards), (array) $description, $time);
            $own = (new Record($fake->card))->requiredText('id');
            $cards[$own] = isset($cards[$own]) ? throw new \ValueError("Two fake cards are \"$own\"") : $fake->card;
            array_push($findings, ...$fake->findings);
        }
        return ['platforms' => [], 'devices' => [], 'cards' => array_values($cards), 'findings' => $findings];
    }

    /**
     * @param array<mixed> $names
     * @return array<value-of<self::SITUATIONS>> in the table's order, in which a later one overrides an earlier one
     */
    private static function situations(array $names): array
    {
        $names = array_map(static fn ($name) => is_string($name) ? strtolower(trim($name)) : gettype($name), $names);
        foreach (array_diff($names, array_keys(self::SITUATIONS)) as $name) {
            $known = implode(', ', array_keys(self::SITUATIONS));
            throw new InvalidInventory("unknown situation \"$name\"; there are: $known");
        }
        // A card that is lost has no figures, so it is in no other situation.
        return array_intersect_key(self::SITUATIONS, array_flip(in_array('lost', $names, true) ? ['lost'] : $names));
    }

    /**
     * @param array<string, mixed> $values
     * @return array<mixed> each value under the part of a card that has its key
     */
    private static function sorted(array $values): array
    {
        $empty = new Record(self::reread(['id' => '', 'status' => ['state' => 'ok']]));
        $places = array_fill_keys(['id', 'environment', 'partitions', 'assigned', 'reservations'], null);
        foreach (['status', 'specs', 'hardware'] as $part) {
            $places += array_fill_keys(array_keys($empty->record($part)->values), $part);
        }
        [$own, $parts] = [[], []];
        foreach ($values as $key => $value) {
            array_key_exists($key, $places) || throw self::unknownKey($key, $places);
            $places[$key] === null ? $own[$key] = $value : $parts[$places[$key]][$key] = $value;
        }
        return $own + $parts;
    }

    /**
     * @param array<value-of<self::SITUATIONS>> $situations
     * @return array<mixed>
     */
    private static function build(int $index, array $situations, Record $given, float $time): array
    {
        [$specs, $status] = [$given->record('specs'), $given->record('status')];
        $total = $status->quantity('memory_total') ?? $specs->quantity('memory') ?? self::MEMORY;
        $free = $status->quantity('memory_free') ?? $total * (1 - max([0, ...array_column($situations, 'fill')]));
        $used = $status->quantity('memory_used') ?? $total - $free;
        $figures = ['memory_total' => $total, 'memory_used' => $used, 'memory_free' => max(0, $total - $used)]
            + self::IDLE;
        $uuid = $specs->text('uuid') ?? sprintf('fa4e%04x-0000-4000-8000-%012x', $index, $index);
        return [
            'specs' => $specs->values + ['name' => 'NVIDIA H100 80GB HBM3', 'vendor' => 'NVIDIA', 'kind' => 'gpu']
                + ['architecture' => $specs->has('vendor') || $specs->has('name') ? null : 'Hopper', 'memory' => $total]
                + ['uuid' => $uuid, 'pci_address' => sprintf('0000:%02x:00.0', $index + 1)],
            'hardware' => $given->record('hardware')->values + ['temperature_limit' => 89],
            'status' => $status->values + array_merge(...array_column($situations, 'status'))
                + ['sampled_at' => $time] + (isset($situations['lost']) ? [] : $figures),
        ] + $given->values + [
            'id' => sprintf('pci-%02x-00-0', $index + 1),
            'assigned' => true,
            'environment' => match (strtolower($specs->text('vendor') ?? 'nvidia')) {
                'amd' => ['ROCR_VISIBLE_DEVICES' => sprintf('GPU-fa4e%012x', $index)],
                'intel' => ['ZE_AFFINITY_MASK' => "$index"],
                default => ['CUDA_VISIBLE_DEVICES' => "GPU-$uuid"],
            },
        ];
    }

    /**
     * @param array<mixed> $card
     * @return array<mixed> what the library makes of it, with every key that it knows
     */
    private static function reread(array $card): array
    {
        $machine = Machine::fromArray(['platforms' => [], 'devices' => [], 'findings' => [], 'cards' => [$card]]);
        return (array) json_decode((string) json_encode($machine->cards()[0], JSON_INVALID_UTF8_SUBSTITUTE), true);
    }

    /**
     * A saved machine may hold keys and words of a later release. In a test they are typos.
     *
     * @param array<mixed> $given
     * @param array<mixed> $read
     */
    private static function checkKeys(array $given, array $read): void
    {
        foreach ($given as $key => $value) {
            $result = array_key_exists($key, $read) ? $read[$key] : throw self::unknownKey("$key", $read);
            if (is_array($value) && is_array($result)) {
                self::checkKeys($value, $result);
            } elseif (is_string($value) && ($result ?? 'unknown') === 'unknown' && $value !== 'unknown') {
                throw new InvalidInventory("unknown word \"$value\"");
            }
        }
    }

    private static function checkShares(Record $card): void
    {
        foreach (Fields::figures() as $key => $field) {
            $share = $field->unit === Unit::Ratio ? $card->record('status')->float($key) ?? 0 : 0;
            if ($share < 0 || $share > 1) {
                throw new InvalidInventory("$key is a share from 0 to 1, not $share");
            }
        }
    }

    /** @param array<mixed> $known by key */
    private static function unknownKey(string $key, array $known): InvalidInventory
    {
        $names = array_keys($known);
        usort($names, static fn ($a, $b): int => levenshtein($key, "$a") <=> levenshtein($key, "$b"));
        return new InvalidInventory("unknown key \"$key\"; the nearest is \"$names[0]\"");
    }
}
