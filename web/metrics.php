<?php

declare(strict_types=1);

// The dashboard tells its routes apart by the request.
require __DIR__ . '/index.php';
