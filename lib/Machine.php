<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;
use OpenCL\Exception\CannotReserve;
use OpenCL\Exception\ExtensionMissing;
use OpenCL\Exception\InvalidInventory;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Http\Token;
use OpenCL\Jobs\Request;
use OpenCL\Source\DemoSource;
use OpenCL\Source\FakeSource;
use OpenCL\Source\FixedSource;
use OpenCL\Source\InventoryFile;
use OpenCL\Source\LocalSource;
use OpenCL\Source\RemoteSource;
use OpenCL\Source\Source;

/**
 * A computer's cards, OpenCL devices and findings. Each part is read when it is first asked for and then stays as it
 * is; refresh() gives a newer machine. Its JSON is a saved machine.
 */
final class Machine extends MachineOrigin implements \JsonSerializable
{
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

    private function __construct(
        Source $source,
        private readonly Scheduler $scheduler,
        bool $isFile = false,
        ?string $url = null,
    ) {
        parent::__construct($source, $isFile, $url);
    }

    /** @throws ExtensionMissing */
    public static function local(): self
    {
        return new self(new LocalSource(), Scheduler::local());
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
        InventoryFile::checkParts($inventory);
        $machine = new self(new FixedSource($inventory), Scheduler::inMemory(), isFile: true);
        // Reads every part now, so that nothing throws later.
        $machine->jsonSerialize();
        $machine->history();
        return $machine;
    }

    /**
     * Another server, through its dashboard. Each part is fetched when it is first needed, or throws RemoteFailed.
     *
     * @param float $timeout in seconds, for each part
     */
    public static function remote(
        #[\SensitiveParameter] string $url,
        #[\SensitiveParameter] ?string $token = null,
        float $timeout = 5,
    ): self {
        $source = new RemoteSource($url, new Token($token ?? ''), $timeout, self::fromArray(...));
        return new self($source, Scheduler::remote(), url: $source->url);
    }

    /**
     * Fetches the cards of remote machines side by side, so that one that is down does not delay the others.
     *
     * @template Key of array-key
     * @param array<Key, self> $machines
     * @return array<Key, self|RemoteFailed>
     */
    public static function readAll(array $machines): array
    {
        $sources = array_column($machines, 'source');
        RemoteSource::askForCards(array_filter($sources, static fn (Source $one) => $one instanceof RemoteSource));
        return array_map(static function (self $machine): self|RemoteFailed {
            try {
                $machine->cards();
                return $machine;
            } catch (RemoteFailed $failure) {
                return $failure;
            }
        }, $machines);
    }

    /**
     * The remote machine for an http or https address, and otherwise the saved one in that file.
     *
     * @internal
     */
    public static function open(string $place, #[\SensitiveParameter] ?string $token = null): self
    {
        return preg_match('~^\s*https?://~i', $place) === 1 ? self::remote($place, $token) : self::fromFile($place);
    }

    /** A simulated server, whose figures move with the time. */
    public static function demo(?float $time = null): self
    {
        return new self(new DemoSource($time ?? microtime(true)), Scheduler::inMemory());
    }

    /**
     * A simulated machine for an application's test: `Machine::fake(['hot', ['busy', 'memory' => 24 << 30]])`.
     *
     * @param array<string|array<mixed>> $cards each a situation, or situations and keys; a key that is text is the id
     * @throws \ValueError for an unknown situation, key or word
     */
    public static function fake(array $cards = ['idle']): self
    {
        $source = new FakeSource(static fn (float $time): array => FakeCard::inventory($cards, $time));
        return new self($source, Scheduler::inMemory());
    }

    /** The machine as it is now. A saved one stays as it was. */
    public function refresh(): self
    {
        return $this->isFile ? $this : new self($this->source->renewed(), $this->scheduler, url: $this->url);
    }

    /**
     * The machine with every part read in one call, so that the parts agree. That loads the OpenCL drivers, and the
     * cards' specs gain what only those know.
     *
     * @param bool $status false takes no sample, and leaves each card's state unknown
     */
    public function snapshot(bool $status = true): self
    {
        $inventory = $this->source->inventory($status) + $this->source->header()
            + ($status ? [] : ['events' => [], 'sampling' => []]);
        $source = new FixedSource($inventory, $this->source);
        return $this->isFile ? $this : new self($source, $this->scheduler, url: $this->url);
    }

    /** A saved copy without the host, serials, UUIDs and all that names users and their jobs, for a public bug report. */
    public function anonymous(): self
    {
        return self::fromArray(Anonymizer::apply($this->jsonSerialize()));
    }

    /** @return list<Card> with their status; the local machine loads no OpenCL driver for them */
    public function cards(): array
    {
        if ($this->cards === null) {
            $index = new CardIndex($this, $this->scheduler);
            $records = $this->record(['cards' => $this->source->cards()])->records('cards');
            $this->cards = array_map(static fn (Record $card): Card => new Card($card, $index), $records);
        }
        return $this->cards;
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
     * The cards that can take a job, the best first. docs/jobs.md has the rules.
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
        $request = new Request($minFreeMemory, 1, true, $vendor, $architecture, mustConfine: false);
        return $this->scheduler->candidates($this, $request);
    }

    /** The first candidate to which a job can be confined. Others can pick it too, which reserve() prevents. */
    public function pick(int|float $minFreeMemory = 0, ?string $vendor = null, ?string $architecture = null): ?Card
    {
        $request = new Request($minFreeMemory, 1, true, $vendor, $architecture);
        return $this->scheduler->candidates($this, $request, limit: 1)[0] ?? null;
    }

    /**
     * Sets cards of one model aside for a job, all or none.
     *
     * @param int|float $memory the bytes that the job needs on each
     * @param float $wait for how many seconds to stand in the queue
     * @param bool $shared takes only that memory, and not the whole card
     * @throws CannotReserve
     */
    public function reserve(
        int|float $memory = 0,
        int $cards = 1,
        float $wait = 0,
        bool $shared = false,
        ?string $vendor = null,
        ?string $architecture = null,
    ): ?Reservation {
        return $this->scheduler->reserve($this, new Request($memory, $cards, $shared, $vendor, $architecture), $wait);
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
            $this->record(['findings' => $this->source->findings($status, $devices)])->records('findings'),
        );
    }

    /** @return array<History> by card id, for up to 900 seconds; empty without a monitor and in a saved machine */
    public function history(int $seconds = 300): array
    {
        if ($seconds < 1) {
            throw new \ValueError('The history must be at least a second long');
        }
        $cards = $this->record($this->source->history($seconds))->children();
        return array_map(static fn (Record $card): History => new History($card), $cards);
    }

    /** @return list<Event> what the monitor logged about all cards, the oldest first */
    public function events(): array
    {
        return $this->events ??= array_map(
            static fn (Record $event): Event => new Event($event),
            $this->record(['events' => $this->source->events()])->records('events'),
        );
    }

    /** The state of the monitor, and whether each source of figures answered. */
    public function sampling(): Sampling
    {
        return $this->sampling ??= new Sampling(
            $this->record(['sampling' => $this->source->sampling()])->record('sampling'),
        );
    }

    /**
     * @internal Text that shows this machine. Under the monitor, a process makes it once for each sample.
     * @param string $key tells it from all other text that shows the same sample
     * @param \Closure(): string $make
     */
    public function memoize(string $key, \Closure $make): string
    {
        $isUnread = $this->source instanceof LocalSource && $this->cards === null && $this->findings === [];
        return $isUnread ? cl_memoize($key, $make) : $make();
    }

    /** @internal Changes with what is reserved. */
    public function reservationsKey(): string
    {
        return serialize($this->scheduler->reservations());
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        $whole = $this->source instanceof FixedSource ? $this : $this->snapshot();
        return $whole->header() + [
            'platforms' => $whole->platforms(),
            'devices' => $whole->devices(),
            'cards' => $whole->cards(),
            'findings' => $whole->findings(),
            'events' => $whole->events(),
            'sampling' => $whole->sampling(),
        ];
    }

    /** @return array{list<Platform>, list<Device>} */
    private function drivers(): array
    {
        if ($this->drivers === null) {
            $inventory = $this->record($this->source->inventory(false));
            $platforms = array_map(static fn ($platform) => new Platform($platform), $inventory->records('platforms'));
            $byId = array_column($platforms, null, 'id');
            $devices = array_map(static fn ($device) => new Device($device, $byId), $inventory->records('devices'));
            $this->drivers = [$platforms, $devices];
        }
        return $this->drivers;
    }
}
