<?php

declare(strict_types=1);

namespace OpenCL\Exception;

/** A remote machine could not be read. The message names the server and the cause, and never the token. */
final class RemoteFailed extends \RuntimeException
{
}
