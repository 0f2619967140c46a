<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;
use OpenCL\Source\InventoryFile;
use OpenCL\Source\RemoteSource;
use OpenCL\Source\Source;

/** The part of a Machine that says where and when it was read. */
abstract class MachineOrigin
{
    /** A remote machine asks its server when one of these is first read. */
    private const LAZY = ['host', 'time', 'version', 'isSimulated', 'isSaved'];

    public readonly ?string $host;
    /** Unix time at which the machine was read. */
    public readonly ?float $time;
    /** The version of the extension that read the machine. */
    public readonly ?string $version;
    /** True for the demo and for fakes, also once they are saved. */
    public readonly bool $isSimulated;
    public readonly bool $isSaved;

    /**
     * @param Source $source for the library's own use
     * @param bool $isFile whether it was opened here as a saved machine, and so is held to the limits of a file
     * @param string|null $url the address of a remote machine's dashboard
     */
    protected function __construct(
        public readonly Source $source,
        protected readonly bool $isFile,
        public readonly ?string $url,
    ) {
        if ($source instanceof RemoteSource) {
            // PHP calls __get() for a property that was unset.
            foreach (self::LAZY as $name) {
                unset($this->$name);
            }
        } else {
            $this->readHeader();
        }
    }

    /** A sentence that marks a saved or simulated machine, so that nobody takes it for live. Null for a live one. */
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

    /**
     * @internal
     * @return array<string, mixed> the first keys of a saved machine
     */
    public function header(): array
    {
        return [
            'host' => $this->host,
            'time' => $this->time,
            'version' => $this->version,
            'simulated' => $this->isSimulated,
        ];
    }

    /** @internal */
    public function __get(string $name): mixed
    {
        if (!in_array($name, self::LAZY, true)) {
            throw new \Error("A machine has no property \$$name");
        }
        // For the operator ??, PHP calls this again after __isset().
        if (!array_key_exists($name, get_object_vars($this))) {
            $this->readHeader();
        }
        return $this->$name;
    }

    /** @internal */
    public function __isset(string $name): bool
    {
        return in_array($name, self::LAZY, true) && $this->$name !== null;
    }

    /** @param array<mixed> $values from the source */
    protected function record(array $values): Record
    {
        return new Record($values, maxTextBytes: $this->isFile ? InventoryFile::MAX_NAME_BYTES : PHP_INT_MAX);
    }

    private function readHeader(): void
    {
        $header = $this->record($this->source->header());
        $this->host = $header->text('host');
        $this->time = $header->float('time');
        $this->version = $header->text('version');
        $this->isSimulated = $header->bool('simulated') ?? false;
        $this->isSaved = $this->isFile || $header->bool('saved');
    }
}
