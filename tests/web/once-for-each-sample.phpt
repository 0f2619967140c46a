--TEST--
Text is made once for each of the monitor's samples, and a widget still shows a reservation or a new sample at once
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../health/incidents.inc';

$server = new OpenCL\Tests\GpuServer();
$ini = ['opencl.reservations' => temp_folder() . '/reservations'];
$prelude = 'require PROJECT_ROOT . "/lib/autoload.php";
    $made = 0;
    $count = function (string $key = "a") use (&$made) { return cl_memoize($key, function () use (&$made) { return "" . ++$made; }); };
    $widget = fn ($machine = null) => OpenCL\Widget::cards($machine ?? OpenCL\Machine::local(), "/gpus");';

echo $server->read($prelude . 'show_as("without a monitor", $count(), $count());', $ini);

// With this interval, all calls below that follow a new sample at once meet that same sample.
$server->monitor = new OpenCL\Tests\Monitor($server->root, ['interval' => 2]);
echo $server->read($prelude . '
    $first = $count();
    wait_until(fn () => $count() !== $first);
    show_as("in one sample", $count(), $count("b"), $count(), $count("b"));
    show_error(fn () => cl_memoize("c", fn () => throw new RuntimeException("not kept")));
    show_as("after an exception", $count("c"));

    $time = fn (string $markup) => preg_match(\'/data-time="([\d.]+)"/\', $markup, $match) ? (float) $match[1] : null;
    $before = $widget();
    usleep(1000);
    show_as("the time moves on", $time($widget()) > $time($before));
    $reservation = OpenCL\Machine::local()->reserve();
    show_as("reserved", str_contains($before, "Reserved"), str_contains($widget(), "Reserved"));

    ini_set("opencl.status_max_age", "0");
    show_as("for a reader of fresher figures", $count() !== $count());
', $ini);

$server->monitor->stop();
$server->start();
$change = var_export(getenv('LD_LIBRARY_PATH'), true) . ', ["0000:01:00.0" => ["temperature" => 77]]';
echo $server->read($prelude . "
    (\$old = OpenCL\\Machine::local())->cards();
    \$widget();
    update_nvml($change);
    show_as('a new sample shows', wait_until(fn () => str_contains(\$widget(), '77 °C')));
    show_as('but not on a machine that was read before', str_contains(\$widget(\$old), '61 °C'));
", $ini);
?>
--EXPECT--
without a monitor: "1" "2"
in one sample: "2" "3" "2" "3"
RuntimeException: not kept
after an exception: "4"
the time moves on: true
reserved: false true
for a reader of fresher figures: true
a new sample shows: true
but not on a machine that was read before: true
