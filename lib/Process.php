<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** A program that uses a card. All but the pid is null where it is unknown. */
final class Process implements \JsonSerializable
{
    public readonly int $pid;
    public readonly ?string $name;
    /** In bytes. */
    public readonly int|float|null $memoryUsed;
    public readonly ?string $user;
    /** The program and its script, without the other arguments. */
    public readonly ?string $command;
    public readonly ?string $container;
    /** From 0 to 1. */
    public readonly ?float $utilization;
    /** Slurm's id of its job. */
    public readonly ?string $job;
    /** Kubernetes's uid of its pod. */
    public readonly ?string $pod;
    /** Its systemd unit, such as "ollama.service". */
    public readonly ?string $unit;
    /** Unix time. */
    public readonly ?float $startedAt;
    /** The place of its partition in the card's list of them, from 0. */
    public readonly ?int $partition;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->pid = $record->int('pid') ?? throw $record->missing('pid');
        $this->name = $record->text('name');
        $this->memoryUsed = $record->quantity('memory_used');
        $this->user = $record->text('user');
        $this->command = $record->text('command');
        $this->container = $record->text('container');
        $this->utilization = $record->float('utilization');
        $this->job = $record->text('job');
        $this->pod = $record->text('pod');
        $this->unit = $record->text('unit');
        $this->startedAt = $record->float('started_at');
        $this->partition = $record->int('partition');
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'pid' => $this->pid,
            'name' => $this->name,
            'memory_used' => $this->memoryUsed,
            'user' => $this->user,
            'command' => $this->command,
            'container' => $this->container,
            'utilization' => $this->utilization,
            'job' => $this->job,
            'pod' => $this->pod,
            'unit' => $this->unit,
            'started_at' => $this->startedAt,
            'partition' => $this->partition,
        ];
    }
}
