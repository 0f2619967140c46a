<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use OpenCL\Machine;
use OpenCL\OpenCLException;

/** The process that loads the drivers and measures one device. It reports its Result as lines of JSON. */
final class Worker
{
    /** Drivers print to the same stream. */
    public const MARK = "\x1Ephp-opencl-bench ";

    public static function main(string $id): void
    {
        $result = new Result();
        try {
            self::begin($result, 'Starting the driver');
            $device = Machine::local()->device($id)->resource ?? throw new BenchFailure('the device is gone');
            $bench = new BenchContext($device);
            self::begin($result, 'Checking a known result');
            KnownResult::check($bench);
            $result->verified = true;
            self::measureAll($bench, $result);
        } catch (OpenCLException | BenchFailure $error) {
            $result->fail($error->getMessage());
        }
        self::begin($result, null);
    }

    private static function measureAll(BenchContext $bench, Result $result): void
    {
        foreach (Result::FIGURES as $key => $label) {
            self::begin($result, "Measuring $label");
            try {
                $result->measured[$key] = self::measure($bench, $key);
                $result->clock = $bench->clock();
            } catch (OpenCLException | BenchFailure $error) {
                $result->fail($error->getMessage());
            }
        }
    }

    /** @param key-of<Result::FIGURES> $key */
    private static function measure(BenchContext $bench, string $key): ?float
    {
        return match ($key) {
            'flops' => (new Arithmetic($bench, Operation::FloatMultiplyAdd))->measure(),
            'flops_fp64' => cl_has_extension($bench->device, 'cl_khr_fp64')
                ? (new Arithmetic($bench, Operation::DoubleMultiplyAdd))->measure() : null,
            'ips' => (new Arithmetic($bench, Operation::integerFor($bench->device)))->measure(),
            'bandwidth' => (new Bandwidth($bench))->measure(),
        };
    }

    private static function begin(Result $result, ?string $step): void
    {
        $result->step = $step;
        $flags = JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION;
        fwrite(STDOUT, self::MARK . json_encode($result, $flags) . "\n");
    }
}
