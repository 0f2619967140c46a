--TEST--
A response states its length, unless other output or an output handler would make that wrong
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/machines.inc';

$server = mock_server('require ' . var_export(PROJECT_ROOT . '/lib/autoload.php', true) . ';
    match ($_GET["case"]) {
        "plain" => null,
        "buffered" => ob_start(),
        "after-output" => ob_start() && print "before ",
        "nested" => ob_start() && (print "before ") && ob_start(),
        "rewritten" => ob_start(fn ($text) => "$text, rewritten"),
    };
    OpenCL\Web\Response::html("40 °C")->send();');
foreach (['plain', 'buffered', 'after-output', 'nested', 'rewritten'] as $case) {
    $response = $server->get("/?case=$case");
    echo "$case: {$response['body']}; length ", $response['headers']['content-length'] ?? 'not stated', "\n";
}
?>
--EXPECT--
plain: 40 °C; length 6
buffered: 40 °C; length 6
after-output: before 40 °C; length not stated
nested: before 40 °C; length not stated
rewritten: 40 °C, rewritten; length not stated
