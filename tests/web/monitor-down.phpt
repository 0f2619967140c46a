--TEST--
A card's page tells what the monitor logged, and a monitor that has died shows on the page, the badge and the health route
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$machine = h100_machine([[]], ['crash-on-load']);
$server = serve($machine, ini: ['opencl.status_max_age' => 0]);
$log = fn () => texts('<section class="log.*?>(.*?)</section>', $server->get('/?view=device&id=pci-01-00-0')['body'])[0];
$show = function (string $label) use ($server): void {
    ['status' => $status, 'body' => $body] = $server->get('/health');
    ['health' => $health, 'findings' => $findings] = json_decode($body, true);
    show_as($label, $status, $health, array_column($findings, 'code'), [
        'banners' => texts('class="banner".*?href="[^"]*\#([a-z_]+)', $server->get('/')['body']),
        'badge' => texts('class="badge".*?>(.*?)<', $server->get('/?widget=health')['body'])[0],
    ]);
};
$show('no monitor');
echo $log(), "\n";

$monitor = start_monitor($machine, ['interval' => 0.1]);
wait_until(fn () => $server->json('/?api=recent')['cards'] !== []);
update_nvml($machine['env']['LD_LIBRARY_PATH'], by_bus([['temperature' => 97]]));
wait_until(fn () => str_contains($log(), '97'));
update_nvml($machine['env']['LD_LIBRARY_PATH'], by_bus([[]]));
wait_until(fn () => str_contains($log(), 'UTC ok'));
$monitor->stop(9);
wait_until(fn () => $server->json('/health')['health'] !== 'ok');
$show('killed');
echo $log(), "\n";
?>
--EXPECTF--
no monitor: 200 "ok" [] {"banners":["driver_crashed"],"badge":"ok"}
No events are known, since only a monitor logs them.
killed: 200 "warning" ["monitor_down"] {"banners":["driver_crashed","monitor_down"],"badge":"warning"}
When Health Event %d-%d-%d %d:%d:%d UTC ok %s %d-%d-%d %d:%d:%d UTC warning %s is at 97 °C.%S
