<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** Prometheus gave nothing to show. The message is for the operator, and the code is the HTTP status that fits. */
final class PrometheusError extends \RuntimeException
{
    public const BAD_SETTING = 500;
    public const BAD_ANSWER = 502;
    public const BUSY = 503;
    public const TOO_SLOW = 504;
}
