<?php

declare(strict_types=1);

namespace OpenCL\Web;

/** A request that cannot be served. The code is the HTTP status; the message is for the client to read. */
final class HttpError extends \RuntimeException
{
    /** The heading of the error's page. */
    public readonly string $title;

    /** @param array<string, string> $headers */
    public function __construct(
        string $message,
        int $status,
        ?\Throwable $previous = null,
        public readonly array $headers = [],
        ?string $title = null,
    ) {
        parent::__construct($message, $status, $previous);
        $this->title = $title ?? match ($status) {
            400, 405 => 'That request is not valid',
            401 => 'A token is needed',
            403 => 'This dashboard is not open to you',
            404 => 'Not found',
            default => 'The dashboard is not set up',
        };
    }
}
