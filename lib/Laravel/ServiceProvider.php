<?php

declare(strict_types=1);

namespace OpenCL\Laravel;

use Illuminate\Support\Facades\Blade;
use Illuminate\Support\Facades\Route;
use OpenCL\Machine;

/** Laravel discovers this. It names classes in strings, because PECL's validator cannot read the other way. */
final class ServiceProvider extends \Illuminate\Support\ServiceProvider
{
    public const GATE = 'viewGpus';
    public const ROUTE = 'opencl.dashboard';

    public function register(): void
    {
        $this->mergeConfigFrom(__DIR__ . '/config.php', 'opencl');
        // A machine keeps what it has read. Queue workers and Octane drop a scoped one after each job and request.
        $this->app->scoped('OpenCL\Machine', static function (): Machine {
            [$from, $token] = [config('opencl.from'), config('opencl.token')];
            return is_string($from) && $from !== ''
                ? Machine::open($from, is_string($token) ? $token : null)
                : Machine::local();
        });
    }

    public function boot(): void
    {
        $this->publishes([__DIR__ . '/config.php' => config_path('opencl.php')], 'opencl');
        Blade::component('OpenCL\Laravel\Gpus', 'gpus');

        /** @var array{path: string, middleware: list<string>}|null $settings */
        $settings = config('opencl');
        // A cache from before the library was installed has none, and `artisan config:cache` must boot to renew it.
        if ($settings === null) {
            return;
        }
        $controller = 'OpenCL\Laravel\DashboardController';
        Route::get($settings['path'], $controller)
            ->middleware([$controller, ...$settings['middleware']])
            ->name(self::ROUTE);
    }
}
