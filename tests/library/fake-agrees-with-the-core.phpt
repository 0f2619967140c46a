--TEST--
Given a fake card's figures, the extension comes to the verdict that its situation states
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

use OpenCL\{Card, Machine, State};

function as_nvml(Card $card): array
{
    $status = $card->status;
    return $status->state === State::Lost ? ['handle' => NVML_LOST] : [
        'utilization' => (int) ($status->utilization * 100),
        'memory_used' => $status->memoryUsed,
        'memory_reserved' => 0,
        'memory_total' => $status->memoryTotal,
        'temperature' => (int) $status->temperature,
        'slowdown' => (int) $card->hardware->temperatureLimit,
        'power' => (int) ($status->power * 1000),
        'power_limit' => (int) ($status->powerLimit * 1000),
        'decoder' => 0,
    ];
}

function verdict(Card $card): array
{
    $findings = array_column($card->findings(), 'severity', 'code');
    return [$card->status->state, $card->status->reason, $card->status->health, $card->status->memoryFree, $findings];
}

$situations = array_keys((new ReflectionClass('OpenCL\FakeCard'))->getConstant('SITUATIONS'));
$situations = [...$situations, ['busy', 'hot', 'full']];
$fakes = Machine::fake($situations)->cards();
[$ini] = use_cards(...array_map('as_nvml', $fakes));
$real = Machine::fromArray(command_json('inventory --status', $ini));
foreach ($fakes as $index => $fake) {
    $verdicts = [verdict($fake), verdict($real->card($fake->id))];
    echo implode('+', (array) $situations[$index]), ': ', $verdicts[0] === $verdicts[1] ? $fake->status->health->value : json_encode($verdicts), "\n";
}
?>
--EXPECT--
idle: ok
busy: ok
full: ok
hot: warning
lost: critical
busy+hot+full: warning
