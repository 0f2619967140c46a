<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Data\Record;
use OpenCL\Exception\InvalidInventory;

/**
 * Decodes the JSON of `php-opencl inventory`, and holds it to the limits within which every command is quick.
 *
 * @internal
 */
final class InventoryFile
{
    /** A card and its device take about 20 KiB. */
    public const MAX_MEBIBYTES = 16;

    /** Limits on objects, lists and values. Without them, a file of tiny values would exhaust PHP's default 128 MiB. */
    private const MAX_COUNTS = ['{' => 60_000, '[' => 30_000, ',' => 500_000];

    /** A table pads every row to its longest name. */
    public const MAX_NAME_BYTES = 1024;

    private const MAX_ENTRIES = 2048;
    private const MAX_PARTITIONS = 256;

    /**
     * @param array<mixed> $inventory
     * @throws InvalidInventory
     */
    public static function checkParts(array $inventory): void
    {
        foreach (['cards', 'devices', 'platforms', 'findings', 'events'] as $part) {
            if (!isset($inventory[$part]) && $part !== 'events') {
                throw new InvalidInventory("it has no \"$part\", so it is not from `php-opencl inventory --status`");
            }
            if (count((array) ($inventory[$part] ?? [])) > self::MAX_ENTRIES) {
                throw new InvalidInventory('it has more than the limit of ' . self::MAX_ENTRIES . " $part");
            }
        }
        $ids = [];
        foreach ((new Record($inventory, maxTextBytes: self::MAX_NAME_BYTES))->records('cards') as $card) {
            $id = $card->requiredText('id');
            // Cards of one id would each repeat its devices and findings.
            if (isset($ids[$id])) {
                throw new InvalidInventory("it has more than the limit of one card with the id \"$id\"");
            }
            if (count($card->record('partitions')->values) > self::MAX_PARTITIONS) {
                throw new InvalidInventory('a card has more than the limit of ' . self::MAX_PARTITIONS . ' partitions');
            }
            $ids[$id] = true;
        }
    }

    /** @return array<mixed> */
    public static function read(string $path): array
    {
        if ($path === '' || str_contains($path, "\0")) {
            throw new InvalidInventory('that is not a file\'s name');
        }
        if (is_dir($path)) {
            throw new InvalidInventory('it is a folder');
        }
        // PHP cannot open a pipe by these names, which a shell gives for <(…).
        $stream = preg_replace(['~^/dev/stdin$~D', '~^/dev/(fd/\d+)$~D'], ['php://stdin', 'php://$1'], $path);
        // The reason comes as a warning, which an application's own handler would keep from error_get_last().
        set_error_handler(static function (int $level, string $warning): never {
            throw new InvalidInventory((string) preg_replace('/^.*: /s', '', $warning));
        }, E_WARNING);
        try {
            $json = (string) file_get_contents("$stream", length: (self::MAX_MEBIBYTES << 20) + 1);
        } finally {
            restore_error_handler();
        }
        if (strlen($json) > self::MAX_MEBIBYTES << 20) {
            throw new InvalidInventory('it is larger than the limit of ' . self::MAX_MEBIBYTES . ' MiB');
        }
        return self::decode($json);
    }

    /** @return array<mixed> */
    public static function decode(string $json): array
    {
        $json = trim((string) preg_replace('/^\xEF\xBB\xBF/', '', $json));
        foreach (self::MAX_COUNTS as $character => $most) {
            if (str_starts_with($json, '{') && substr_count($json, $character) > $most) {
                throw new InvalidInventory("it holds too many values: more than $most times \"$character\"");
            }
        }
        $value = str_starts_with($json, '{') ? json_decode($json, true, 32, JSON_INVALID_UTF8_SUBSTITUTE) : null;
        if (is_array($value)) {
            return $value;
        }
        throw new InvalidInventory(match (true) {
            $json === '' => 'it is empty',
            str_contains(substr($json, 0, 4), "\0") => 'it is not UTF-8 text',
            $json[0] !== '{' => 'it does not start with "{", as the JSON of `php-opencl inventory --status` does',
            substr_count($json, '{') > substr_count($json, '}') => 'it is cut short, after ' . strlen($json) . ' bytes',
            default => 'its JSON is damaged (' . json_last_error_msg() . ')',
        });
    }
}
