<?php

declare(strict_types=1);

namespace OpenCL\System;

/** Reads php.ini as the extension does. ini_get() gives a quoted "Off" as it was typed, which PHP takes for true. */
final class Settings
{
    public static function showsProcesses(): bool
    {
        return preg_match('/^\s*(1|on|yes|true)\s*$/i', (string) ini_get('opencl.processes')) === 1;
    }
}
