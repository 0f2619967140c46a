<?php

declare(strict_types=1);

namespace OpenCL\System;

/** Command lines, for proc_open(), that start this same PHP with the same configuration. */
final class Php
{
    /** PHP's options that configure it, at the start of a command line whose words each end in a NUL. */
    private const OPTIONS = '/\A[^\0]*\0((?:(?:-n?[cdz]|--(?:php-ini|define|zend-extension))\0?[^\0]+\0'
        . '|(?:-[nqH]|--no-php-ini)\0)*)/';

    /**
     * @param list<string> $arguments for PHP: ['-S', $address, $router]
     * @param array<string, string> $settings on top of this process's
     * @return non-empty-list<string>
     */
    public static function command(array $arguments, array $settings = []): array
    {
        $command = [PHP_BINARY, ...self::options()];
        foreach ($settings + ['display_errors' => 'stderr'] as $name => $value) {
            array_push($command, '-d', $name . '="' . addcslashes($value, '\\"$') . '"');
        }
        return [...$command, ...$arguments];
    }

    /**
     * Runs the command in place of this process, and gives its exit code.
     *
     * @param non-empty-list<string> $command
     */
    public static function replaceWith(array $command): int
    {
        // With pcntl no parent stays, so a signal for this process reaches the command.
        if (function_exists('pcntl_exec')) {
            pcntl_exec($command[0], array_slice($command, 1));
        }
        $process = proc_open($command, [], $pipes);
        return $process === false ? 1 : proc_close($process);
    }

    /**
     * The same options lead to the same php.ini and extensions, and put none of that file's secrets into the process
     * list. PHP does not tell its options, but Linux does.
     *
     * @return list<string>
     */
    private static function options(): array
    {
        if (preg_match(self::OPTIONS, (string) @file_get_contents('/proc/self/cmdline'), $match) === 1) {
            // To PHP's server, -q means that it is not to log.
            return array_values(array_diff(explode("\0", $match[1], -1), ['-q']));
        }
        $file = php_ini_loaded_file();
        return $file === false ? [] : ['-c', $file];
    }
}
