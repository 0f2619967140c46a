<?php

declare(strict_types=1);

namespace OpenCL\System;

/** Reads switches as the extension does. ini_get() gives a quoted "Off" as it was typed, which PHP takes for true. */
final class Switches
{
    public static function isOn(string|false $value): bool
    {
        return in_array(strtolower(trim((string) $value)), ['1', 'true', 'yes', 'on'], true);
    }

    public static function showsProcesses(): bool
    {
        return self::isOn(ini_get('opencl.processes'));
    }
}
