<?php

declare(strict_types=1);

namespace OpenCL\Exception;

/** Reservations cannot be read or made, as where their folder cannot be used. The message names the cause. */
final class CannotReserve extends \RuntimeException
{
}
