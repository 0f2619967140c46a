<?php

declare(strict_types=1);

namespace OpenCL\Laravel;

use Illuminate\Http\Request;
use Illuminate\Http\Response;
use Illuminate\Support\Facades\Gate;
use OpenCL\Machine;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\Access;
use OpenCL\Web\Dashboard;
use OpenCL\Web\Request as DashboardRequest;

/**
 * Serves the dashboard to those whom the gate allows. A gate that the application has not defined allows nobody.
 *
 * @internal
 */
final class DashboardController
{
    public function __invoke(Request $request): Response
    {
        // A poll must not use up a message that was flashed for the user's next page.
        if ($request->ajax() && $request->hasSession()) {
            $request->session()->reflash();
        }
        /** @var array<array{url: string, token?: string|null}> $servers */
        $servers = config('opencl.servers');
        $dashboard = new Dashboard(
            static fn (): Machine => app('OpenCL\Machine'),
            Access::when(static fn (): bool => Gate::allows(ServiceProvider::GATE)),
            servers: array_map(static fn (array $server): Machine => Machine::remote(...$server), $servers),
            prometheus: Settings::from((array) config('opencl.prometheus')),
            allowsFraming: (bool) config('opencl.allows_framing'),
        );
        $answer = $dashboard->handle(
            new DashboardRequest($request->getMethod(), $request->getRequestUri(), $request->headers->all()),
        );
        return new Response($answer->body, $answer->status, $answer->headers);
    }

    /**
     * As the route's first middleware, this serves assets before a session starts. The session would take one for the
     * page that back() returns to, and put its cookie on an answer that caches keep.
     */
    public function handle(Request $request, \Closure $next): mixed
    {
        return $request->query->has('asset') ? $this($request) : $next($request);
    }
}
