--TEST--
Any text that another user leaves in the folder is an entry or is ignored, and breaks nothing
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/jobs.inc';

[$ini] = use_idle_cards([], []);
mkdir($ini['opencl.reservations']);
echo run_on_machine('mt_srand(25);
    $any = fn (array $values) => $values[array_rand($values)];
    $values = ["null", "true", "0", "-1", "1.5", "1e17", "1e308", "-1e308", "1e999", "\"\"", "\"x\"", "[]", "[1]", "{}", "9223372036854775807"];
    $value = fn (string $usual) => mt_rand(0, 2) ? $usual : $any($values);
    $slot = fn () => json_encode($any(["pci-01-00-0", "pci-02-00-0", "pci-01-00-0/\e<b>", "0", "", "/"])) . ":" . $value("8e10");
    for ($round = $granted = 0; $round < (getenv("ROUNDS") ?: 400); $round++) {
        $files = [];
        foreach ([1, 2] as $number) {
            $text = sprintf("{\"since\":%s,\"waiting\":%s,\"memory\":%s,\"pid\":%s,\"slots\":%s}",
                $value("1"), $value("false"), $value("1e9"), $value("7"), $value("{{$slot()},{$slot()}}"));
            $files[] = cl_add_reservation(mt_rand(0, 9) ? $text : substr_replace($text, chr(mt_rand(0, 255)), mt_rand(0, 60), 1), null);
        }
        json_encode(array_map(fn ($card) => $card->reservations(), $machine->refresh()->cards()), JSON_THROW_ON_ERROR);
        $reservation = $machine->reserve(GIB, 2, shared: true);
        $granted += $reservation ? 1 : 0;
        $reservation?->release();
    }
    show(someGranted: $granted > 0, someRefused: $granted < $round);', $ini + ['opencl.processes' => 1]);
?>
--EXPECT--
someGranted=true someRefused=true
