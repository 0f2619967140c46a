<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Device;
use OpenCL\Format\Units;

/** Plain answers to what a developer asks first about a device. Each is null where its driver does not tell. */
final class Capabilities
{
    public const LABELS = ['FP64', 'FP16', 'Images', 'SPIR-V', 'Largest allocation', 'Largest work-group'];

    /** @return array<value-of<self::LABELS>, string|null> */
    public static function of(Device $device): array
    {
        $workGroup = self::number($device, 'max_work_group_size');
        return [
            'FP64' => self::fp64($device),
            'FP16' => self::arithmetic($device, 'half_fp_config', 'cl_khr_fp16'),
            'Images' => self::images($device),
            'SPIR-V' => self::spirv($device),
            'Largest allocation' => self::limit(self::number($device, 'max_mem_alloc_size')),
            'Largest work-group' => $workGroup === null ? null : "$workGroup work-items",
        ];
    }

    /** The peak FP64 rate describes the chip. It misleads without a caveat where the driver offers no FP64. */
    public static function caveat(?Device $device, string $specsKey): ?string
    {
        $isUnusable = $specsKey === 'flops_fp64' && $device?->specs->flopsFp64 !== null
            && self::fp64($device) === 'no';
        return $isUnusable ? 'but this driver has no FP64' : null;
    }

    /** Null where the driver did not report its extensions. */
    public static function hasExtension(Device $device, string $extension): ?bool
    {
        return $device->hasExtension($extension) ?: (isset($device->info['extensions']) ? false : null);
    }

    private static function fp64(Device $device): ?string
    {
        $answer = self::arithmetic($device, 'double_fp_config', 'cl_khr_fp64');
        return $answer !== 'yes' && $device->hasExtension('cl_amd_fp64') ? 'in part (cl_amd_fp64)' : $answer;
    }

    private static function arithmetic(Device $device, string $configKey, string $extension): ?string
    {
        $config = self::number($device, $configKey);
        return self::yesOrNo(self::hasExtension($device, $extension) ?? ($config === null ? null : $config > 0));
    }

    private static function images(Device $device): ?string
    {
        $support = $device->info['image_support'] ?? null;
        [$width, $height] = [self::number($device, 'image2d_max_width'), self::number($device, 'image2d_max_height')];
        return $support === true && $width > 0 && $height > 0
            ? "yes, up to $width × $height"
            : self::yesOrNo(is_bool($support) ? $support : null);
    }

    /** Before OpenCL 2.1 a driver is asked for its intermediate languages only where it has the extension. */
    private static function spirv(Device $device): ?string
    {
        $languages = $device->info['il_version'] ?? null;
        if (!is_string($languages)) {
            $hasExtension = self::hasExtension($device, 'cl_khr_il_program');
            $isOld = ($device->specs->openclVersion ?? [2, 1]) < [2, 1];
            return $hasExtension === false && !$isOld ? null : self::yesOrNo($hasExtension);
        }
        preg_match_all('/SPIR-V_(\d+\.\d+)/', $languages, $matches);
        usort($matches[1], strnatcmp(...));
        return $matches[1] === []
            ? self::yesOrNo(str_contains($languages, 'SPIR-V'))
            : 'yes, up to ' . end($matches[1]);
    }

    /** A rounded limit can be above the true one, so all digits follow unless it is a whole number of its unit. */
    private static function limit(int|float|null $bytes): ?string
    {
        if ($bytes === null || $bytes < 1024) {
            return Units::bytes($bytes);
        }
        $isWhole = fmod($bytes, 1024 ** floor(log($bytes, 2) / 10)) === 0.0;
        return Units::bytes($bytes) . ($isWhole ? '' : ' (' . number_format($bytes) . ' bytes)');
    }

    private static function yesOrNo(?bool $answer): ?string
    {
        return $answer === null ? null : ($answer ? 'yes' : 'no');
    }

    private static function number(Device $device, string $key): int|float|null
    {
        $value = $device->info[$key] ?? null;
        return is_int($value) || is_float($value) ? $value : null;
    }
}
