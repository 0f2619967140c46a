--TEST--
A title that a process gave itself shows in neither its name nor its command
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sources.inc';

// As setproctitle() leaves it: the title stands in cmdline, with NULs for the rest, and its start in comm.
$titled = fn (string $title, int $room = 80) => [str_pad("$title\0", $room, "\0"), substr($title, 0, 15)];
$cases = [
    'options' => $titled('worker --api-key secret'),
    'a URL' => $titled('worker:redis://me:secret@db'),
    'only a URL' => $titled('amqp://me:secret@db'),
    'an assignment' => $titled('key=secret'),
    'a hyphen' => $titled('w-secret'),
    'a slash' => $titled('w/secret'),
    'longer than the arguments were' => $titled('w_secret', 0),
    'a path with options' => ["/opt/google/chrome/chrome --token=secret\0", 'chrome'],
    'a title, with arguments after it' => ["worker:secret\0train.py\0", 'python3'],
    'from exec -a' => ["worker-secret\0train.py\0", 'python3'],
    'like a path, from Perl' => ["/jobs/secret\0", '/jobs/secret', '->/usr/bin/perl'],
    'a renamed thread' => ["python3.12\0train.py\0", 'pt_main_thread'],
    'only in comm' => ["python\0train.py\0", 'key=secret'],
    'a URL for a script' => ["node\0https://me:secret@host/app.js\0", 'node'],
    'with its file known' => [...$titled('w-secret'), '->/usr/bin/python3.12'],
    'with its file replaced' => ["llama-server\0", 'llama-server', '->/usr/bin/llama-server (deleted)'],
    'no title' => ["/usr/bin/llama-server\0--api-key\0secret\0", 'llama-server'],
];
$files = amdgpu_card(RADEON);
$names = ['process_999' => 'worker:redis://me:secret@db', 'process_998' => 'C:\Program Files\Blender\blender.exe'];
foreach (array_values($cases) as $i => $case) {
    $pid = 100 + $i;
    $files += ["proc/$pid/cmdline" => $case[0]] + sysfs_files("proc/$pid", ['exe' => $case[2] ?? null])
        + process_files($pid, $case[1], ['pdev' => RADEON, 'client-id' => $pid]);
    $names["process_$pid"] = strtok($case[0], "\0");
}
use_drivers();
use_nvml(['0000:01:00.0' => ['compute' => array_map(fn ($key) => substr($key, 8) . ' 4096', array_keys($names))]], $names);
$code = 'echo json_encode(status_column("processes"));';
[$nvidia, $amd] = json_decode(run_with_sensors($code, $files, ['opencl.processes' => 1]), true);
$nvidia = array_column($nvidia, null, 'pid');
foreach (array_keys($cases) as $i => $label) {
    echo "$label: {$amd[$i]['name']}, {$amd[$i]['command']}; ";
    echo "from NVML: {$nvidia[100 + $i]['name']}, {$nvidia[100 + $i]['command']}\n";
}
echo "only NVML knows: {$nvidia[999]['name']}, {$nvidia[998]['name']}\n";
?>
--EXPECT--
options: worker, worker; from NVML: worker, worker
a URL: worker, worker; from NVML: worker, worker
only a URL: amqp, amqp; from NVML: amqp, amqp
an assignment: key, key; from NVML: key, key
a hyphen: w, w; from NVML: w, w
a slash: w, w; from NVML: w, w
longer than the arguments were: w, w; from NVML: w, w
a path with options: chrome, chrome; from NVML: chrome, chrome
a title, with arguments after it: python3, python3; from NVML: python3, python3
from exec -a: python3, python3; from NVML: python3, python3
like a path, from Perl: perl, perl; from NVML: perl, perl
a renamed thread: python3.12, python3.12 train.py; from NVML: python3.12, python3.12 train.py
only in comm: python, python train.py; from NVML: python, python train.py
a URL for a script: node, node; from NVML: node, node
with its file known: python3.12, python3.12; from NVML: python3.12, python3.12
with its file replaced: llama-server, llama-server; from NVML: llama-server, llama-server
no title: llama-server, llama-server; from NVML: /usr/bin/llama-server, llama-server
only NVML knows: worker, C:\Program Files\Blender\blender.exe
