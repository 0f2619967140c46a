<?php

declare(strict_types=1);

namespace OpenCL\Laravel;

use Illuminate\Contracts\Support\Htmlable;
use Illuminate\Support\Facades\Gate;
use Illuminate\Support\Facades\Route;
use Illuminate\Support\Facades\Vite;
use Illuminate\Support\HtmlString;
use Illuminate\View\Component;
use OpenCL\Exception\ExtensionMissing;
use OpenCL\Exception\InvalidInventory;
use OpenCL\Widget;

/** <x-gpus />, <x-gpus card="pci-01-00-0" /> and <x-gpus health /> */
final class Gpus extends Component
{
    public function __construct(
        private readonly ?string $card = null,
        private readonly bool $health = false,
        private readonly ?string $theme = null,
    ) {
    }

    /** Blade would compile a plain string, and with it whatever a driver or a process calls itself. */
    public function render(): Htmlable
    {
        try {
            $machine = app('OpenCL\Machine');
        } catch (ExtensionMissing | InvalidInventory $error) {
            report($error);
            return new HtmlString('<p>The GPUs cannot be read. The application\'s log says why.</p>');
        }
        // A route of the application's at the same path replaces the dashboard's.
        $canPoll = Route::has(ServiceProvider::ROUTE) && Gate::allows(ServiceProvider::GATE);
        $url = $canPoll ? route(ServiceProvider::ROUTE) : null;
        $options = ['url' => $url, 'nonce' => Vite::cspNonce(), 'theme' => $this->theme];
        return new HtmlString(match (true) {
            $this->health => Widget::health($machine, ...$options),
            $this->card !== null => Widget::card($machine, $this->card, ...$options),
            default => Widget::cards($machine, ...$options),
        });
    }
}
