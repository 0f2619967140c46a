<?php

declare(strict_types=1);

use OpenCL\Generators\Query;

require __DIR__ . '/autoload.php';

const CHANGING = [
    'available',
    'core_temperature_altera',
    'global_free_memory_amd',
    'profiling_timer_offset_amd',
    'reference_count',
    'reference_count_ext',
];

echo <<<'MARKDOWN'
    # Info keys

    <!-- scripts/generate writes this page from the extension's tables. -->

    An info function takes a key, a constant or a constant's name. Constants in one row are aliases.
    `cl_get_info_names()` gives the same tables to a script.

    - A key in **bold** is always in the array, and null if the driver did not answer. Any other is there only when
      it was answered. Every array starts with `id`.
    - A key marked † changes over time. For a device it holds the value from when the driver was asked, which
      `cl_refresh()` does again. [`cl_get_device_status()`](status.md) gives live figures.
    - A 64-bit quantity is a float where it is above `PHP_INT_MAX`. The structs' fields are in
      [stubs/phpstan.neon](../stubs/phpstan.neon).
    - An object is asked only what its OpenCL version or one of its extensions defines.

    MARKDOWN;

foreach (Query::TABLES as $table => [$function]) {
    echo "\n## $function()\n\n| Key | Constant | Value | PHP type | Defined by |\n| --- | --- | --- | --- | --- |\n";
    foreach (Query::all($table) as $query) {
        printf(
            "| %s%s | `%s` | 0x%04X | `%s` | %s |\n",
            $query->isAlwaysListed() ? "**`$query->key`**" : "`$query->key`",
            in_array($query->key, CHANGING, true) ? ' †' : '',
            implode('`<br>`', $query->constants),
            $query->value,
            str_replace('int|float', 'int', $query->phpType()),
            implode(', ', $query->definers),
        );
    }
}
