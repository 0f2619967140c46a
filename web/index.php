<?php

declare(strict_types=1);

require_once __DIR__ . '/../lib/autoload.php';

OpenCL\Web\Standalone::dashboard()->handle(OpenCL\Web\Request::fromGlobals())->send();
