--TEST--
Each row of the tables of facts and figures has its metric
--FILE--
<?php
require __DIR__ . '/samples.inc';

use OpenCL\{Fields, Machine, Unit};
use OpenCL\Metrics\Exporter;

// Each field gets a value of its own.
$fields = Fields::facts() + Fields::figures();
$values = [];
foreach ($fields as $key => $field) {
    $values[$key] = match ($field->unit) {
        Unit::Text => "text of $key",
        Unit::Bool => true,
        Unit::Throttles => ['thermal'],
        default => $field->unit->words()[1]->value ?? 100 + count($values),
    };
}
$text = metrics_of_card(['hardware' => $values, 'status' => $values]);

$unexported = [];
foreach ($fields as $key => $field) {
    $expected = match (true) {
        $field->isMetricLabel => "$key=\"$values[$key]\"",
        $field->unit === Unit::Throttles => "$field->metric{card=\"a\",reason=\"thermal\"} 1\n",
        $field->unit->words() !== [] => "$field->metric{card=\"a\",state=\"$values[$key]\"} 1\n",
        default => "\n$field->metric{card=\"a\"} $values[$key]\n",
    };
    if (!str_contains($text, $expected)) {
        $unexported[] = $key;
    }
}
show_as('not exported', $unexported);
preg_match_all('/^# TYPE (\w+) counter$/m', $text, $counters);
show_as('the Xid errors are a counter', in_array('opencl_card_xid_errors_total', $counters[1], true));
show_as('not in the docs', undocumented($text . Exporter::text(Machine::demo())));
?>
--EXPECT--
not exported: ["serial","kfd_node","tiles","render_node","persistence_mode","recent_pcie_replays","recent_link_errors"]
the Xid errors are a counter: true
not in the docs: []
