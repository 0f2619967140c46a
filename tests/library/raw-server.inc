<?php

declare(strict_types=1);

use OpenCL\Tests\Server;

/**
 * A server that answers a path that starts with /N with the Nth list of pieces, byte for byte. Null closes the
 * connection, which otherwise stays open.
 *
 * @param list<list<string|null>> $answers
 */
function raw_server(array $answers): Server
{
    $folder = file_tree(['answers' => serialize($answers), 'server.php' => <<<'PHP'
        <?php
        $answers = unserialize(file_get_contents(__DIR__ . '/answers'));
        $server = stream_socket_server("tcp://$argv[1]");
        while ($open[] = $client = stream_socket_accept($server, -1)) {
            $path = explode('/', (string) fread($client, 8192))[1] ?? null;
            foreach ($path === null ? [null] : $answers[(int) $path] as $index => $piece) {
                usleep($index > 0 ? 2000 : 0);
                $piece === null ? fclose($client) : @fwrite($client, $piece);
            }
        }
        PHP]);
    $address = free_address();
    return new Server([PHP_BINARY, '-n', "$folder/server.php", $address], [], $address);
}

/** @return list<string> the pieces of a well-formed answer */
function http_answer(string $body, string $status = '200 OK'): array
{
    return ["HTTP/1.1 $status\r\nContent-Length: " . strlen($body) . "\r\n\r\n$body"];
}
