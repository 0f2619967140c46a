<?php

declare(strict_types=1);

spl_autoload_register(static function (string $class): void {
    $prefix = 'OpenCL\\';
    $file = __DIR__ . '/' . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
    // Unlike is_file(), this answers from PHP's cache of paths, with no system call.
    if (str_starts_with($class, $prefix) && stream_resolve_include_path($file) !== false) {
        require $file;
    }
});
