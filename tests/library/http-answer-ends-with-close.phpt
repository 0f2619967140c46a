--TEST--
An answer without a length is whole, at whatever moment after it the connection closes
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/library.inc';

// Each close comes a little later than the last, so that some fall between two steps of the client.
$code = '$server = stream_socket_server("tcp://127.0.0.1:0");
    echo stream_socket_get_name($server, false), "\n";
    for ($round = 0; $round < 3000 && $client = stream_socket_accept($server, 60); $round++) {
        fread($client, 8192);
        fwrite($client, "HTTP/1.0 200 OK\r\n\r\nwhole");
        for ($end = hrtime(true) + $round * 50; hrtime(true) < $end;);
        fclose($client);
    }';
$server = proc_open([PHP_BINARY, '-n', '-r', $code], [1 => ['pipe', 'w']], $pipes);
$request = new OpenCL\Http\Request('http://' . trim(fgets($pipes[1])));

$answers = [];
for ($round = 0; $round < 3000; $round++) {
    [$answer] = (new OpenCL\Http\Client(60))->send([$request]);
    $answers[] = $answer instanceof Exception ? $answer->getMessage() : $answer->body;
}
show(array_count_values($answers));
proc_close($server);
?>
--EXPECT--
{"whole":3000}
