--TEST--
Under FPM all workers share one sample, but pools with other settings do not
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support/harness.inc';
require __DIR__ . '/../support/fpm.inc';
OpenCL\Tests\Fpm::required();
require __DIR__ . '/../support/processes.inc';
// Workers wait only 2 s for another's sample, and under a memory checker it takes longer.
require_plain_process();
?>
--FILE--
<?php

require __DIR__ . '/../support/sensors.inc';
require __DIR__ . '/../support/fpm.inc';

use OpenCL\Tests\Fpm;

$nvml = use_nvml(['0000:01:00.0' => ['compute' => ['100 4096']]], ['init' => 'sleep 200']);
$fpm = new Fpm(['OCL_ICD_VENDORS' => vendors(h100_server(1))], ['opencl.status_max_age' => 100], 8, [
    'processes' => 'php_admin_value[opencl.processes] = 1',
    'brief' => 'php_admin_value[opencl.status_max_age] = 0.5',
]);
$samples = fn () => nvml_count($nvml, 'init attached');
$code = 'echo json_encode(cl_get_cards(true)[0]["status"]);';
$ask = fn (string $pool, int $times) => array_map(
    fn ($request) => json_decode(Fpm::finish($request), true),
    array_map(fn () => $fpm->start($code, $pool), range(1, $times))
);

// A worker that stops waiting for a slow probe knows fewer cards, and rightly takes a sample of its own.
array_map(fn ($pool) => $fpm->run('cl_get_platform_ids();', $pool), ['www', 'processes', 'brief']);

$answers = [...$ask('www', 8), ...$ask('www', 8), ...$ask('www', 8)];
show_as('24 requests', samples: $samples(), different_answers: count(array_unique($answers, SORT_REGULAR)));
show_as('that answer', state: $answers[0]['state'], processes: $answers[0]['processes']);
show_as('processes in a pool that lists them', $ask('processes', 1)[0]['processes']);
show_as('then in the first pool', processes: $ask('www', 1)[0]['processes'], samples: $samples());

$times = [];
wait_until(function () use ($ask, &$times) {
    $times = array_unique([...$times, ...array_column($ask('brief', 8), 'sampled_at')]);
    return count($times) >= 3;
});
sort($times);
show_as('with an age of 0.5 s, one sample per new time', $samples() - 2 === count($times));
show_as('they are 0.5 s or more apart', $times[1] - $times[0] >= 0.5, $times[2] - $times[1] >= 0.5);
show_as('the log', $fpm->log());
?>
--EXPECT--
24 requests: samples=1 different_answers=1
that answer: state="ok" processes=null
processes in a pool that lists them: [{"pid":100,"name":null,"memory_used":4096,"user":null,"command":null,"container":null,"utilization":0,"job":null,"pod":null,"unit":null,"started_at":null,"partition":null}]
then in the first pool: processes=null samples=2
with an age of 0.5 s, one sample per new time: true
they are 0.5 s or more apart: true true
the log: ""
