<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;
use OpenCL\Exception\ExtensionMissing;
use OpenCL\Exception\InvalidInventory;
use OpenCL\Source\DemoSource;
use OpenCL\Source\FixedSource;
use OpenCL\Source\InventoryFile;
use OpenCL\Source\LocalSource;
use OpenCL\Source\Source;

/**
 * A computer's cards, OpenCL devices and findings. Each part is read when it is first asked for and then stays as it
 * is; refresh() gives a newer machine. Its JSON is a saved machine.
 */
final class Machine implements \JsonSerializable
{
    private const MAX_ENTRIES = 2048;

    public readonly ?string $host;
    /** Unix time at which the machine was read. */
    public readonly ?float $time;
    /** The version of the extension that read the machine. */
    public readonly ?string $version;
    /** True for the demo, also once that is saved. */
    public readonly bool $isSimulated;

    /** @var array{list<Platform>, list<Device>}|null */
    private ?array $drivers = null;
    /** @var list<Card>|null */
    private ?array $cards = null;
    /** @var array<string, list<Finding>> by the arguments of findings() */
    private array $findings = [];
    /** @var list<Event>|null */
    private ?array $events = null;
    private ?Sampling $sampling = null;
    /** @var array<Card>|null */
    private ?array $cardsById = null;
    /** @var array<Device>|null */
    private ?array $devicesById = null;
    /** @var array{devices?: array<list<Device>>, findings?: array<list<Finding>>, events?: array<list<Event>>} */
    private array $byCard = [];

    private function __construct(private readonly Source $source, public readonly bool $isSaved = false)
    {
        $header = new Record($source->header());
        $this->host = $header->text('host');
        $this->time = $header->float('time');
        $this->version = $header->text('version');
        $this->isSimulated = $header->bool('simulated') ?? false;
    }

    /** @throws ExtensionMissing */
    public static function local(): self
    {
        return new self(new LocalSource());
    }

    /**
     * Opens the JSON of `php-opencl inventory --status`.
     *
     * @throws InvalidInventory
     */
    public static function fromFile(string $path): self
    {
        try {
            return self::fromArray(InventoryFile::read($path));
        } catch (InvalidInventory $error) {
            throw new InvalidInventory("Cannot open $path: {$error->getMessage()}", previous: $error);
        }
    }

    /**
     * @param array<mixed> $inventory from cl_get_inventory(), or a saved machine's decoded JSON
     * @throws InvalidInventory
     */
    public static function fromArray(array $inventory): self
    {
        foreach (['cards', 'devices', 'platforms', 'findings'] as $part) {
            if (!isset($inventory[$part])) {
                throw new InvalidInventory("it has no \"$part\", so it is not from `php-opencl inventory --status`");
            }
            if (count((array) $inventory[$part]) > self::MAX_ENTRIES) {
                throw new InvalidInventory('it has more than the limit of ' . self::MAX_ENTRIES . " $part");
            }
        }
        $machine = new self(new FixedSource($inventory), isSaved: true);
        // Reads every part now, so that nothing throws later.
        $machine->jsonSerialize();
        return $machine;
    }

    /** A simulated server, whose figures move with the time. */
    public static function demo(?float $time = null): self
    {
        return new self(new DemoSource($time ?? microtime(true)));
    }

    /** The machine as it is now. A saved one stays as it was. */
    public function refresh(): self
    {
        return $this->isSaved ? $this : new self($this->source->renewed());
    }

    /**
     * The machine with every part read in one call, so that the parts agree. That loads the OpenCL drivers, and the
     * cards' specs gain what only those know.
     *
     * @param bool $status false takes no sample, and leaves each card's state unknown
     */
    public function snapshot(bool $status = true): self
    {
        $inventory = $this->source->header() + $this->source->inventory($status);
        return $this->isSaved ? $this : new self(new FixedSource($inventory, $this->source));
    }

    /** A saved copy without the host, serials, UUIDs, users, commands and containers, for a public bug report. */
    public function anonymous(): self
    {
        $json = json_encode($this, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE);
        return self::fromArray(Anonymizer::apply((array) json_decode($json, true)));
    }

    /** A sentence that marks a saved or simulated machine, so that nobody takes it for live. Null for the live one. */
    public function notice(): ?string
    {
        $time = $this->time === null ? 'an unknown time' : gmdate('Y-m-d H:i:s', (int) $this->time) . ' UTC';
        $saved = ($this->host === null ? '' : " on $this->host") . " at $time";
        return match (true) {
            $this->isSimulated => 'Simulated machine' . ($this->isSaved ? ", saved$saved" : '') . ': no figure is real',
            $this->isSaved => "Saved$saved: no figure is live",
            default => null,
        };
    }

    /** @return list<Card> with their status; the local machine loads no OpenCL driver for them */
    public function cards(): array
    {
        return $this->cards ??= array_map(
            fn (Record $card): Card => new Card($card, $this),
            (new Record(['cards' => $this->source->cards()]))->records('cards'),
        );
    }

    public function card(string $id): ?Card
    {
        return ($this->cardsById ??= array_column($this->cards(), null, 'id'))[$id] ?? null;
    }

    /**
     * The verdict of `php-opencl check`. It judges the cards and the monitor, and so loads no OpenCL driver.
     *
     * @param int|null $expect fewer working cards than this are critical
     */
    public function health(?int $expect = null): Verdict
    {
        return new Verdict($this, $expect);
    }

    /**
     * The cards that can take a job, the least loaded first. docs/picking.md has the rules.
     *
     * @param int|float $minFreeMemory in bytes
     * @param string|null $vendor as in the specs, in any letter case; likewise the architecture
     * @return list<Card>
     */
    public function candidates(
        int|float $minFreeMemory = 0,
        ?string $vendor = null,
        ?string $architecture = null,
    ): array {
        return Ranking::of($this->cards(), $minFreeMemory, $vendor, $architecture);
    }

    /** The first of the candidates. It is not reserved: examples/worker.php shows workers that lock their card. */
    public function pick(int|float $minFreeMemory = 0, ?string $vendor = null, ?string $architecture = null): ?Card
    {
        return $this->candidates($minFreeMemory, $vendor, $architecture)[0] ?? null;
    }

    /** @return list<Platform> */
    public function platforms(): array
    {
        return $this->drivers()[0];
    }

    /** @return list<Device> */
    public function devices(): array
    {
        return $this->drivers()[1];
    }

    public function device(string $id): ?Device
    {
        return ($this->devicesById ??= array_column($this->devices(), null, 'id'))[$id] ?? null;
    }

    /**
     * @param bool $status false spares the local machine a sample, and with it the findings about the cards' health
     * @param bool $devices false leaves out the findings about OpenCL, and loads no driver
     * @return list<Finding>
     */
    public function findings(bool $status = true, bool $devices = true): array
    {
        return $this->findings["$status,$devices"] ??= array_map(
            static fn (Record $finding): Finding => new Finding($finding),
            (new Record(['findings' => $this->source->findings($status, $devices)]))->records('findings'),
        );
    }

    /** @return array<History> by card id, for up to 900 seconds; empty without a monitor and in a saved machine */
    public function history(int $seconds = 300): array
    {
        $cards = (new Record($this->source->history($seconds)))->children();
        return array_map(static fn (Record $card): History => new History($card), $cards);
    }

    /** @return list<Event> what the monitor logged about all cards, the oldest first */
    public function events(): array
    {
        return $this->events ??= array_map(
            static fn (Record $event): Event => new Event($event),
            (new Record(['events' => $this->source->events()]))->records('events'),
        );
    }

    /** The state of the monitor, and whether each source of figures answered. */
    public function sampling(): Sampling
    {
        return $this->sampling ??= new Sampling(new Record($this->source->sampling(), 'sampling.'));
    }

    /**
     * @internal
     * @return list<Device>
     */
    public function devicesOf(Card $card): array
    {
        return ($this->byCard['devices'] ??= self::grouped($this->devices(), 'cardId'))[$card->id] ?? [];
    }

    /**
     * @internal
     * @return list<Finding>
     */
    public function findingsOf(Card $card): array
    {
        $this->byCard['findings'] ??= self::grouped($this->findings(devices: false), 'subject');
        return $this->byCard['findings'][$card->id] ?? [];
    }

    /**
     * @internal
     * @return list<Event>
     */
    public function eventsOf(Card $card): array
    {
        return ($this->byCard['events'] ??= self::grouped($this->events(), 'cardId'))[$card->id] ?? [];
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        $whole = $this->source instanceof FixedSource ? $this : $this->snapshot();
        return [
            'host' => $whole->host,
            'time' => $whole->time,
            'version' => $whole->version,
            'simulated' => $whole->isSimulated,
            'platforms' => $whole->platforms(),
            'devices' => $whole->devices(),
            'cards' => $whole->cards(),
            'findings' => $whole->findings(),
        ];
    }

    /**
     * @template Item of Device|Finding|Event
     * @param list<Item> $items
     * @return array<list<Item>> by the card that the property names
     */
    private static function grouped(array $items, string $property): array
    {
        $groups = [];
        foreach ($items as $item) {
            $groups[is_string($item->$property) ? $item->$property : ''][] = $item;
        }
        return $groups;
    }

    /** @return array{list<Platform>, list<Device>} */
    private function drivers(): array
    {
        if ($this->drivers === null) {
            $inventory = new Record($this->source->inventory(false));
            $platforms = array_map(static fn ($platform) => new Platform($platform), $inventory->records('platforms'));
            $byId = array_column($platforms, null, 'id');
            $devices = array_map(static fn ($device) => new Device($device, $byId), $inventory->records('devices'));
            $this->drivers = [$platforms, $devices];
        }
        return $this->drivers;
    }
}
