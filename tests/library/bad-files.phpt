--TEST--
A file that is not a saved machine gets a message that names the cause
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

$whole = file_get_contents(RELEASED_FILE);
$files = array_map('saved_file', [
    'empty' => " \n",
    'cut' => substr($whole, 0, 20000),
    'damaged' => str_replace('"ok",', '"ok"', $whole),
    'text' => 'Number of platforms  1',
    'UTF-16' => "\xFF\xFE{\0}\0",
    'status --json' => [saved_card('a')],
    'other JSON' => ['name' => 'x'],
    'wrong type' => saved_machine([saved_card('a', ['temperature' => 'hot'])]),
    'infinite' => str_replace('412.5', '1e999', $whole),
    'absurd time' => ['time' => 1e300] + saved_machine([]),
    'no id' => saved_machine([['specs' => []]]),
    'map for a list' => saved_machine(['a' => saved_card('a')]),
    'large' => $whole . str_repeat(' ', 16 << 20),
    'many values' => '{"cards":[' . str_repeat('[0],', 1 << 20) . '0]}',
    'many cards' => saved_machine(array_fill(0, 50000, ['id' => 'a'])),
    'one id for all' => saved_machine(array_fill(0, 2048, ['id' => 'a'])),
    'long name' => saved_machine([['id' => 'a', 'specs' => ['name' => str_repeat('x', 100_000)]]]),
    'many partitions' => saved_machine([['id' => 'a', 'partitions' => array_fill(0, 257, ['kind' => 'mig'])]]),
]) + ['missing' => '/nonexistent/a.json', 'folder' => __DIR__, 'endless' => '/dev/zero'];
// A framework has a handler like this.
set_error_handler(fn () => true);
foreach ($files as $label => $file) {
    try {
        OpenCL\Machine::fromFile($file);
    } catch (OpenCL\Exception\InvalidInventory $error) {
        echo "$label: ", str_replace($file, 'FILE', $error->getMessage()), "\n";
    }
}
?>
--EXPECT--
empty: Cannot open FILE: it is empty
cut: Cannot open FILE: it is cut short, after 20000 bytes
damaged: Cannot open FILE: its JSON is damaged (Syntax error)
text: Cannot open FILE: it does not start with "{", as the JSON of `php-opencl inventory --status` does
UTF-16: Cannot open FILE: it is not UTF-8 text
status --json: Cannot open FILE: it does not start with "{", as the JSON of `php-opencl inventory --status` does
other JSON: Cannot open FILE: it has no "cards", so it is not from `php-opencl inventory --status`
wrong type: Cannot open FILE: cards[0].status.temperature must be a number, not text
infinite: Cannot open FILE: cards[0].status.power must be a number, not INF
absurd time: Cannot open FILE: time must be a number below 1e18, not 1.0E+300
no id: Cannot open FILE: cards[0].id is missing
map for a list: Cannot open FILE: cards must be a list, not an object
large: Cannot open FILE: it is larger than the limit of 16 MiB
many values: Cannot open FILE: it holds too many values: more than 30000 times "["
many cards: Cannot open FILE: it has more than the limit of 2048 cards
one id for all: Cannot open FILE: it has more than the limit of one card with the id "a"
long name: Cannot open FILE: cards[0].specs.name is longer than the limit of 1024 bytes
many partitions: Cannot open FILE: a card has more than the limit of 256 partitions
missing: Cannot open FILE: No such file or directory
folder: Cannot open FILE: it is a folder
endless: Cannot open FILE: it is larger than the limit of 16 MiB
