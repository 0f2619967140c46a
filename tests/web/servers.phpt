--TEST--
A dashboard without the extension shows a list of servers, and each one's own views, whichever of them is down
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$gpu = serve(h100_machine([[], ['temperature' => 91]]), ['OPENCL_DASHBOARD_TOKEN' => 'sesame']);
$locked = serve(machine([]), ['OPENCL_DASHBOARD_TOKEN' => 'barley']);
$gone = free_address();
$command = [PHP_BINARY, '-n', PROJECT_ROOT . '/bin/php-opencl', 'serve', '--listen=127.0.0.1:0'];
$env = ['OPENCL_DASHBOARD_PUBLIC' => '1', 'OPENCL_REMOTE_TOKEN' => 'sesame'];
$list = start_serve($command, ['OPENCL_DASHBOARD_SERVERS' => "http://$gone/, http://$gpu->address\nhttp://$locked->address/"] + $env);
$names = [$gpu->address => 'gpu', $locked->address => 'locked', $gone => 'gone', urlencode($gpu->address) => 'gpu'];

$page = $list->get('/')['body'];
show_as('title and views', ...texts('<title>(.*?)</title>', $page), ...texts('<nav.*?>(.*?)</nav>', $page));
foreach (texts('<section class="server"[^>]*>(.*?)(?:<div class="tiles|</section)', $page) as $server) {
    echo substr(strtr($server, $names), 0, 70), "\n";
}
show_as('the token in the page', str_contains($page, 'sesame'));

$link = texts('<article.*?href="(.*?)"', $page)[0];
echo strtr($link, $names), "\n";
$device = $list->get("/$link")['body'];
show_as('its page', ...texts('<h1>(.*?)</h1>', $device));
show_as('links that leave that server', array_values(preg_grep('/server=|asset=|^#/', texts('href="(.*?)"', $device), PREG_GREP_INVERT)));
show_as('a form hands it on', str_contains($list->get("/?server=$gpu->address&view=compare")['body'], 'name="server"'));
show_refusal($list->get("/?server=$gone"));
show_refusal($list->get('/?server=nope'));

$from = start_serve([...$command, '--from', "http://$gpu->address/"], $env);
show_as('serve --from a server', array_column($from->json('/health')['cards'], 'health'));
?>
--EXPECTF--
title and views: "2 down, 1 warning · Servers" "Servers"
gone The server http://gone/ cannot be reached: %s
gpu warning The NVIDIA H100 80GB HBM3 at 0000:02:00.0 is at 91 °C.%S
locked The server http://locked/ wants its token %s
the token in the page: false
?server=gpu&view=device&id=pci-01-00-0
its page: "NVIDIA H100 80GB HBM3"
links that leave that server: ["?view=servers"]
a form hands it on: true
502 The server http://127.0.0.1:%d/ cannot be reached: %s
404 This dashboard has no server "nope".
serve --from a server: ["ok","warning"]
