<?php

declare(strict_types=1);

// Prints the tables by which the library names and formats a driver's answers where the extension is not loaded.

use OpenCL\Generators\Code;
use OpenCL\Generators\Table;

require __DIR__ . '/autoload.php';

/** @param array<mixed> $entries */
function literal(array $entries, string $indent = '    '): string
{
    $lines = '';
    foreach ($entries as $key => $value) {
        $name = is_int($key) ? sprintf('0x%X', $key) : "'$key'";
        $text = is_array($value) ? literal($value, "$indent    ") : var_export($value, true);
        $gap = !is_array($value) && strlen("$indent    $name => $text,") > 120 ? "\n$indent        " : ' ';
        $lines .= "$indent    $name =>$gap$text,\n";
    }
    return "[\n$lines$indent]";
}

$constants = array_filter((new ReflectionExtension('opencl'))->getConstants(), is_int(...));
$groups = [];
foreach (Table::rows('opencl/queries/constants', ['group', 'name', 'value']) as ['group' => $group, 'name' => $name]) {
    $groups[$group][$constants[$name]] ??= $name;
}
$types = (string) file_get_contents(__DIR__ . '/../../src/core/opencl/queries/types.h');
preg_match_all('/type_(\w+) = \{\s*"[^"]*", OPENCL_SHAPE_(\w+),[^}]*"(\w+)"\}/', $types, $rows, PREG_SET_ORDER);
$named = array_column($rows, null, 1);

$names = $formats = $used = [];
foreach (['device', 'platform'] as $table) {
    $keys = cl_get_info_names("cl_$table");
    foreach (Table::rows("opencl/queries/$table", ['name', 'value', 'type', 'unit', 'defined_by']) as $row) {
        $key = $names[$table][$row['name']] = $keys[$row['name']]['key'];
        if (isset($named[$row['type']])) {
            [, , $shape, $group] = $named[$row['type']];
            $formats[$table][$key] = ($shape === 'BITS' ? 'bits' : 'word') . " $group";
            $used[$group] = $groups[$group];
        } elseif ($row['unit'] !== 'NONE') {
            $formats[$table][$key] = strtolower($row['unit']);
        }
    }
}
$classes = [];
foreach ($constants as $name => $bit) {
    if (str_starts_with($name, 'OPENCL_CLASS_')) {
        $classes[$bit] = substr($name, strlen('OPENCL_CLASS_'));
    }
}
[$names, $formats, $used, $classes] = array_map(literal(...), [$names, $formats, $used, $classes]);

echo Code::file('opencl/queries', <<<PHP
    /** The queries of devices and platforms, so that a saved machine can be shown without the extension. */
    final class Queries
    {
        /** By table and key: a unit, or "bits" or "word" and a group of CONSTANTS. */
        public const FORMATS = $formats;

        /** By group and value. */
        public const CONSTANTS = $used;

        /** The OPENCL_CLASS_* bits, without that prefix. */
        public const CLASSES = $classes;

        private const NAMES = $names;

        /**
         * @param 'device'|'platform' \$table
         * @return array<string, string> each query's key by its constant's name, aliases included
         */
        public static function names(string \$table): array
        {
            return self::NAMES[\$table];
        }
    }
    PHP, 'OpenCL\Format');
