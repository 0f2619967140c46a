<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Exception\ExtensionMissing;

/**
 * This machine, through the extension.
 *
 * @internal
 */
final class LocalSource implements Source
{
    public function __construct()
    {
        if (!extension_loaded('opencl')) {
            throw new ExtensionMissing('The opencl extension is not loaded in ' . self::php());
        }
        // After an upgrade, a server runs the new library on the old extension until it is restarted.
        if (!function_exists('cl_get_sampling')) {
            throw new ExtensionMissing(
                'The opencl extension ' . phpversion('opencl') . ' in ' . self::php() . ' is older than this library: '
                . 'it has no cl_get_sampling(). Upgrade it and restart PHP',
            );
        }
    }

    public function header(): array
    {
        // Shared hosts disable gethostname(), and nothing else here depends on it.
        $host = function_exists('gethostname') ? gethostname() : false;
        return ['host' => $host ?: null, 'time' => microtime(true), 'version' => phpversion('opencl') ?: null];
    }

    public function inventory(bool $status): array
    {
        $inventory = cl_get_inventory($status);
        $extras = [];
        foreach (cl_get_device_ids() as $resource) {
            // cl_get_extensions() adds those that a driver has but does not list in its info.
            $id = (string) cl_get_device_info($resource, 'id');
            $extras[$id] = ['resource' => $resource, 'extensions' => cl_get_extensions($resource)];
        }
        $devices = [];
        foreach ($inventory['devices'] as $device) {
            $devices[] = $device + ($extras[$device['info']['id']] ?? []);
        }
        return ['devices' => $devices] + $inventory;
    }

    public function cards(): array
    {
        return cl_get_cards(true, false);
    }

    public function findings(bool $status, bool $devices): array
    {
        return cl_diagnose($status, $devices);
    }

    public function history(int $seconds): array
    {
        return cl_get_history($seconds);
    }

    public function events(): array
    {
        return cl_get_card_events();
    }

    public function sampling(): array
    {
        return cl_get_sampling();
    }

    public function renewed(): self
    {
        return $this;
    }

    private static function php(): string
    {
        return (PHP_SAPI === 'cli' ? PHP_BINARY : PHP_SAPI) . ' (PHP ' . PHP_VERSION . ')';
    }
}
