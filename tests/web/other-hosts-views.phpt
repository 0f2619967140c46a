--TEST--
The views of other hosts never read the dashboard's own machine, and do not carry its label
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Machine;
use OpenCL\Prometheus\Settings;
use OpenCL\Web\{Access, Dashboard, Request};

$prometheus = mock_server('echo \'{"status":"success","data":{"resultType":"vector","result":[]}}\';');
$reads = 0;
$machine = function () use (&$reads): Machine {
    $reads++;
    return Machine::demo();
};
$settings = Settings::from(['OPENCL_PROMETHEUS_URL' => "http://$prometheus->address"]);
$dashboard = new Dashboard($machine, Access::everyone(), prometheus: $settings);
foreach (['fleet', 'history&host=gpu1', 'usage', 'cards'] as $view) {
    $page = $dashboard->handle(new Request('GET', "/?view=$view"))->body;
    show_as($view, ['reads' => $reads, 'simulated' => str_contains($page, 'Simulated')]);
}
show_as('views', ...texts('<nav id="views".*?>(.*?)</nav>', $page));
?>
--EXPECT--
fleet: {"reads":0,"simulated":false}
history&host=gpu1: {"reads":0,"simulated":false}
usage: {"reads":0,"simulated":false}
cards: {"reads":1,"simulated":true}
views: "Cards Processes Compare Findings 2Fleet History Usage"
