<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Exception\ExtensionMissing;
use OpenCL\Exception\InvalidInventory;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;
use OpenCL\Prometheus\Settings;

/**
 * The dashboard: a request goes in and a response comes out. Its pages, API and assets all have one path and differ in
 * the query, so it serves wherever an application routes to it. It keeps nothing from one request to the next.
 */
final class Dashboard
{
    private const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        . "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ";

    /**
     * @param Machine|(\Closure(): Machine)|null $machine a Machine is refreshed for each request; null for none
     * @param array<Machine> $servers by name, for a view of them all
     * @param Settings|null $prometheus adds the fleet's views
     * @param bool $allowsFraming lets pages of the same origin show it in a frame
     */
    public function __construct(
        private readonly Machine|\Closure|null $machine,
        private readonly Access $access,
        private readonly array $servers = [],
        private readonly ?Settings $prometheus = null,
        private readonly bool $allowsFraming = false,
    ) {
    }

    public function handle(Request $request): Response
    {
        $route = match (true) {
            $request->fileName() === 'metrics.php' => new MetricsRoute(),
            $request->fileName() === 'api.php' => new ApiRoute('view', $this->prometheus),
            $request->query->has('api') => new ApiRoute('api', $this->prometheus),
            default => new PageRoute($this->machine !== null, $this->servers, $this->prometheus),
        };
        try {
            // Assets hold no data, and the page that refuses a visitor needs them too.
            $response = $request->query->has('asset')
                ? Assets::answer($request)
                : $this->access->check($request) ?? $this->answer($route, $request);
        } catch (HttpError $error) {
            $response = $route->refusal($error)->with($error->headers);
        }
        return $response->with([
            'Content-Security-Policy' => self::POLICY . ($this->allowsFraming ? "'self'" : "'none'"),
            'X-Content-Type-Options' => 'nosniff',
            'Cache-Control' => 'no-store',
        ]);
    }

    private function answer(Route $route, Request $request): Response
    {
        if ($request->method !== 'GET' && $request->method !== 'HEAD') {
            throw new HttpError('The dashboard only reads: use GET or HEAD.', 405, headers: ['Allow' => 'GET, HEAD']);
        }
        try {
            return $route->answer($request->query, fn (): Machine => $this->machine($request->query->text('server')));
        } catch (RemoteFailed $error) {
            throw new HttpError("{$error->getMessage()}.", 502, $error, title: 'The server is not available');
        } catch (InvalidInventory $error) {
            throw new HttpError($error->getMessage(), 500, $error);
        } catch (ExtensionMissing $error) {
            $notLoaded = 'The opencl extension is not loaded in this server\'s PHP (' . PHP_SAPI . '). '
                . 'Add "extension=opencl" to its php.ini and restart it.';
            throw new HttpError(extension_loaded('opencl') ? "{$error->getMessage()}." : $notLoaded, 503, $error);
        }
    }

    private function machine(string $server): Machine
    {
        $machine = $server === ''
            ? $this->machine ?? throw new HttpError('This dashboard has no machine of its own.', 404)
            : $this->servers[$server] ?? throw new HttpError("This dashboard has no server \"$server\".", 404);
        return $machine instanceof Machine ? $machine->refresh() : $machine();
    }
}
