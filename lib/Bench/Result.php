<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** How far the benchmark of one device has got. */
final class Result
{
    /** The label of each measured figure, by the key of its peak in the specs. */
    public const FIGURES = ['flops' => 'FP32', 'flops_fp64' => 'FP64', 'ips' => 'Int32', 'bandwidth' => 'Bandwidth'];

    /** Null once all is done. */
    public ?string $step = 'Starting PHP';
    /** Whether the device computed the known result. */
    public bool $verified = false;
    /** @var array<key-of<self::FIGURES>, float|null> */
    public array $measured = [];
    /** @var 'device'|'host'|null */
    public ?string $clock = null;
    /** @var list<string> */
    public array $errors = [];

    /** No report, or one that a driver's output has cut into, reads as a worker that is still starting. */
    public static function fromJson(string $json): self
    {
        $result = new self();
        foreach ((array) json_decode($json, true) as $property => $value) {
            $result->$property = $value;
        }
        return $result;
    }

    public function fail(string $cause): void
    {
        $this->errors[] = ($this->step ?? 'Ending') . ": $cause";
    }
}
