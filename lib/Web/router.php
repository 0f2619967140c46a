<?php

/** Routes for PHP's built-in server, which would otherwise answer every unknown path with index.php. */

declare(strict_types=1);

use OpenCL\Web\Request;
use OpenCL\Web\Response;
use OpenCL\Web\Standalone;

require __DIR__ . '/../autoload.php';

$request = Request::fromGlobals();
$request = match ($request->path) {
    '/', '/index.php', '/api.php', '/metrics.php' => $request,
    '/health' => $request->to('/api.php?view=health'),
    '/metrics' => $request->to('/metrics.php'),
    default => null,
};
$missing = "There is no such path. This server has /, /api.php, /health and /metrics.\n";
$response = $request === null
    ? new Response(404, ['Content-Type' => 'text/plain'], $missing)
    : Standalone::dashboard()->handle($request);
$response->send();
