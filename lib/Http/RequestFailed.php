<?php

declare(strict_types=1);

namespace OpenCL\Http;

/**
 * No whole answer came. The message completes a sentence that starts with the server's name.
 *
 * @internal
 */
final class RequestFailed extends \RuntimeException
{
    public function __construct(string $message, public readonly bool $isTimeout = false)
    {
        parent::__construct($message);
    }
}
