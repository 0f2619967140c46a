--TEST--
remote() and --from URL read a dashboard without the extension, each part only when it is asked for
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../web/machines.inc';
require PROJECT_ROOT . '/lib/autoload.php';

use OpenCL\Machine;

$loads = temp_folder() . '/loads';
$host = h100_machine([[], ['temperature' => 87]]);
$host['env']['OCL_ICD_VENDORS'] = vendors("on-load log $loads\n" . h100_server(2));
$server = serve($host, ['OPENCL_DASHBOARD_TOKEN' => 'a-long-secret', 'OPENCL_DASHBOARD_PUBLIC' => null]);
$url = "http://$server->address";

$machine = Machine::remote(" $url/api.php?view=status", token: "\u{FEFF}a-long-secret\r\n");
show_as('address', $machine->url === "$url/");
show_as('cards', array_map(fn ($card) => $card->status->temperature, $machine->cards()));
show_as('verdict', $machine->health(expect: 2)->state, array_column($machine->cards()[1]->findings(), 'code'));
show_as('origin', $machine->host === gethostname(), $machine->version === phpversion('opencl'), $machine->notice());
show_as('OpenCL was loaded', file_exists($loads));
show_as('devices', array_column($machine->cards()[0]->devices(), 'id'), $machine->devices()[0]->resource);
show_as('OpenCL was loaded', file_exists($loads));
show_as('history and events without a monitor', $machine->history(), $machine->events());
show_as('findings', array_column($machine->findings(), 'code'), $machine->findings(status: false));
show_as('picked', $machine->pick()->id);
show_error(fn () => $machine->reserve());
show_as('saved', count(Machine::fromArray(json_decode(json_encode($machine->refresh()), true))->devices()));
show_as('the token is in a dump', str_contains(print_r($machine, true) . var_export($machine->refresh(), true), 'a-long-secret'));

foreach (['a-long-secret', 'wrong'] as $token) {
    $result = run([PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', 'check', '--from', $url], ['OPENCL_REMOTE_TOKEN' => $token]);
    echo "exit {$result['status']}: ", strtok($result['out'] . $result['err'], "\n"), "\n";
}

$demo = start_serve([PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', 'serve', '--demo', '--listen=127.0.0.1:0']);
$machine = Machine::remote("http://$demo->address/");
show_as('demo', $machine->host ?? 'none', $machine->isSimulated, count($machine->history(20)['pci-18-00-0']->times), count($machine->events()));
show_error(fn () => Machine::remote("http://$demo->address/?view=cards&server=gpu2")->refresh()->cards());
show_as('reservations', array_column($machine->card('pci-5e-00-0')->reservations(), 'user'));
?>
--EXPECTF--
address: true
cards: [61.0,87.0]
verdict: "warning" ["card_hot"]
origin: true true null
OpenCL was loaded: false
devices: ["nvidia-cuda-01-00-0"] null
OpenCL was loaded: true
history and events without a monitor: [] []
findings: ["card_hot"] []
picked: "pci-01-00-0"
OpenCL\Exception\CannotReserve: %s
saved: 2
the token is in a dump: false
exit 1: GPU WARNING - pci-02-00-0: %s [card_hot] | cards=2;%s
exit 3: GPU UNKNOWN - The server http://%s wants its token (HTTP/1.1 401 Unauthorized)
demo: "demo" true 20 3
OpenCL\Exception\RemoteFailed: The server http://%s/?server=gpu2 answered HTTP/1.1 404 Not Found: This dashboard has no server "gpu2"
reservations: ["render"]
