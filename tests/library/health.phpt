--TEST--
health() is ok only with evidence, and counts only cards that can be used and watched
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

function show_health(string $label, array $cards, array $findings = [], ?int $expect = null): void
{
    $verdict = OpenCL\Machine::fromArray(saved_machine($cards, $findings))->health($expect);
    echo "$label: {$verdict->state->value}, found $verdict->found, ", preg_replace('/^Saved.*?live\. /', '', $verdict->summary), "\n";
}

$well = saved_card('a');
show_health('no monitor', [$well], expect: 1);
show_health('dead monitor', [$well], [finding('monitor_down', 'warning', '/run/status', 'It died.')]);
// A saved machine mixes these with the findings about OpenCL, which do not count.
preg_match_all('/\.code = "(\w+)"/', file_get_contents(PROJECT_ROOT . '/src/core/health/sampling.c'), $codes);
$isIgnored = fn ($code) => !OpenCL\Machine::fromArray(saved_machine([$well], [finding($code, 'warning', 'host', '')]))->health()->details;
show_as('troubles of sampling, and those ignored', count($codes[1]) > 5, array_filter($codes[1], $isIgnored));
show_health('no OpenCL driver', [$well], [finding('no_driver', 'info', 'OpenCL', 'None.')]);
$hidden = saved_card('b', ['state' => 'unsupported', 'reason' => 'not_assigned'] + NO_FIGURES);
show_health('one card is hidden', [$well, $hidden]);
show_health('all are hidden', [$hidden]);
foreach (['no_kernel_driver', 'library_missing'] as $reason) {
    $unwatched = saved_card('b', ['state' => 'unsupported', 'reason' => $reason] + NO_FIGURES);
    show_health("$reason, as 1.1.0 saved it", [$well, $unwatched]);
    show_health("$reason, expected", [$well, $unwatched], expect: 2);
}
?>
--EXPECT--
no monitor: ok, found 1, 1 healthy card
dead monitor: warning, found 1, It died. [monitor_down]
troubles of sampling, and those ignored: true []
no OpenCL driver: ok, found 1, 1 healthy card
one card is hidden: ok, found 1, 1 healthy card, 1 asleep or without figures
all are hidden: unknown, found 0, The driver shows none of the cards to this container or service.
no_kernel_driver, as 1.1.0 saved it: unknown, found 1, b: Its health is unknown. No kernel driver is bound to the card.
no_kernel_driver, expected: critical, found 1, Found 1 of 2 expected cards. (1 more problem)
library_missing, as 1.1.0 saved it: unknown, found 1, b: Its health is unknown. The vendor's management library is not installed.
library_missing, expected: critical, found 1, Found 1 of 2 expected cards. (1 more problem)
