<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Health;

/** The states of a monitoring plugin. Each value is the exit code. */
enum CheckState: int
{
    case Critical = 2;
    case Warning = 1;
    case Unknown = 3;
    case Ok = 0;

    public static function of(Health $health): self
    {
        return match ($health) {
            Health::Critical => self::Critical,
            Health::Warning => self::Warning,
            Health::Unknown => self::Unknown,
            Health::Ok => self::Ok,
        };
    }

    public function word(): string
    {
        return strtolower($this->name);
    }
}
