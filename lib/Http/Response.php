<?php

declare(strict_types=1);

namespace OpenCL\Http;

/** @internal */
final class Response
{
    /** Unix time at which the last byte came. */
    public readonly float $receivedAt;

    /**
     * @param string $statusLine such as "HTTP/1.1 404 Not Found", in printable ASCII
     * @param array<string, string> $headers by their name in lower case
     */
    public function __construct(
        public readonly int $status,
        public readonly string $statusLine,
        public readonly array $headers,
        public readonly string $body,
    ) {
        $this->receivedAt = microtime(true);
    }
}
