<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Metrics\Exporter;

/** The metrics for Prometheus. */
final class MetricsRoute implements Route
{
    private const HEADERS = ['Content-Type' => 'text/plain; version=0.0.4; charset=utf-8'];

    public function answer(Query $query, \Closure $machine): Response
    {
        return new Response(200, self::HEADERS, Exporter::text($machine()));
    }

    public function refusal(HttpError $error): Response
    {
        return new Response($error->getCode(), self::HEADERS, "{$error->getMessage()}\n");
    }
}
