<?php

declare(strict_types=1);

require_once __DIR__ . '/../lib/autoload.php';
// Programs poll this, and to require what each poll needs takes a tenth of the autoloader's time.
$classes = [
    'Web/Standalone', 'Web/Dashboard', 'Web/Access', 'Web/Request', 'Web/Query', 'Web/Route', 'Web/ApiRoute',
    'Web/Response', 'MachineOrigin', 'Machine', 'Source/Source', 'Source/LocalSource', 'Data/Record', 'Scheduler',
    'Jobs/Ledger', 'Jobs/FolderLedger', 'Jobs/Host', 'Http/Token',
];
foreach ($classes as $class) {
    require_once dirname(__DIR__) . "/lib/$class.php";
}
require __DIR__ . '/index.php';
