<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Exception\ExtensionMissing;
use OpenCL\Exception\InvalidInventory;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Machine;

/** The requests that are answered in one format, errors included. */
interface Route
{
    /**
     * @param \Closure(): Machine $machine to be called only for an answer that shows the machine
     * @throws HttpError|ExtensionMissing|InvalidInventory|RemoteFailed
     */
    public function answer(Query $query, \Closure $machine): Response;

    /** Tells nothing of the machine, since the client may not be allowed to know. */
    public function refusal(HttpError $error): Response;
}
