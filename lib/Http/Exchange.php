<?php

declare(strict_types=1);

namespace OpenCL\Http;

/**
 * One request and its answer, on a socket that never blocks. Each step yields the socket where it must wait.
 *
 * @internal
 * @phpstan-type Wait 'read'|'write'
 */
final class Exchange
{
    private const READ_SIZE = 1 << 16;
    private const MAX_HEADERS = 200;

    /** @var resource */
    private $socket;
    /** All that was received, of which the bytes before the offset are parsed. */
    private string $received = '';
    private int $offset = 0;

    private function __construct(private readonly Request $request, private readonly int $maxMebibytes)
    {
    }

    /**
     * @return \Generator<Wait, resource, null, Response>
     * @throws RequestFailed
     */
    public static function start(Request $request, int $maxMebibytes): \Generator
    {
        $exchange = new self($request, $maxMebibytes);
        yield from $exchange->connect();
        yield from $exchange->send();
        return yield from $exchange->response();
    }

    /** @return \Generator<Wait, resource, null, void> */
    private function connect(): \Generator
    {
        $host = $this->request->host;
        $isConnected = yield from $this->connectTo($host);
        // PHP tries only a name's first address when it does not wait. That of localhost is often IPv6's.
        if (!$isConnected && preg_match('/^[\d.]+$|^\[/', $host) !== 1) {
            foreach (@gethostbynamel($host) ?: [] as $address) {
                $isConnected = $isConnected || (yield from $this->connectTo($address));
            }
        }
        // If none has connected, the next write tells why.
        $handshake = fn () => stream_socket_enable_crypto($this->socket, true, STREAM_CRYPTO_METHOD_TLS_CLIENT);
        while ($this->request->usesTls && self::checked($handshake) === 0) {
            yield 'read' => $this->socket;
        }
    }

    /** @return \Generator<Wait, resource, null, bool> */
    private function connectTo(string $host): \Generator
    {
        $this->socket = self::checked(fn () => stream_socket_client(
            "tcp://$host:{$this->request->port}",
            flags: STREAM_CLIENT_CONNECT | STREAM_CLIENT_ASYNC_CONNECT,
            context: stream_context_create(['ssl' => ['peer_name' => trim($this->request->host, '[]')]]),
        ));
        stream_set_blocking($this->socket, false);
        stream_set_chunk_size($this->socket, self::READ_SIZE);
        yield 'write' => $this->socket;
        return stream_socket_get_name($this->socket, remote: true) !== false;
    }

    /** @return \Generator<Wait, resource, null, void> */
    private function send(): \Generator
    {
        $text = $this->request->text();
        while (($text = substr($text, self::checked(fn () => fwrite($this->socket, $text)))) !== '') {
            yield 'write' => $this->socket;
        }
    }

    /** @return \Generator<Wait, resource, null, Response> */
    private function response(): \Generator
    {
        // An answer of the class 100, such as early hints, comes before the real one.
        do {
            if (preg_match('~^HTTP/\d\.\d (\d{3})(?!\d)[ -\~]{0,64}~', yield from $this->line(), $status) !== 1) {
                throw new RequestFailed('did not answer in HTTP');
            }
            $headers = [];
            while (($line = yield from $this->line()) !== '') {
                [$name, $value] = explode(':', $line, 2) + ['', ''];
                $headers[strtolower($name)] = trim($value);
                count($headers) <= self::MAX_HEADERS || throw new RequestFailed('sent too many headers');
            }
        } while ($status[1] < 200);
        $body = yield from $this->body($headers);
        return new Response((int) $status[1], $status[0], $headers, $body);
    }

    /**
     * @param array<string, string> $headers
     * @return \Generator<Wait, resource, null, string>
     */
    private function body(array $headers): \Generator
    {
        if (stripos($headers['transfer-encoding'] ?? '', 'chunked') !== false) {
            for ($body = ''; ($size = self::size(yield from $this->line(), 16)) > 0; yield from $this->line()) {
                $body .= yield from $this->bytes($size);
            }
            return $body;
        }
        if (isset($headers['content-length'])) {
            return yield from $this->bytes(self::size($headers['content-length'], 10));
        }
        // Each feof() asks the socket anew, so a second one could take this answer's end for a cut.
        while (!feof($this->socket)) {
            yield from $this->read();
        }
        return substr($this->received, $this->offset);
    }

    private static function size(string $text, int $base): int
    {
        return preg_match('/^[\da-f]+/i', $text, $digits) === 1
            ? intval($digits[0], $base)
            : throw new RequestFailed('did not answer in HTTP');
    }

    /**
     * @phpstan-impure
     * @return \Generator<Wait, resource, null, string>
     */
    private function line(): \Generator
    {
        $searched = $this->offset;
        while (($end = strpos($this->received, "\n", $searched)) === false) {
            $searched = strlen($this->received);
            yield from $this->receive();
        }
        return rtrim(yield from $this->bytes($end + 1 - $this->offset), "\r\n");
    }

    /** @return \Generator<Wait, resource, null, string> */
    private function bytes(int $count): \Generator
    {
        $this->checkSize($count);
        while (strlen($this->received) < $this->offset + $count) {
            yield from $this->receive();
        }
        $this->offset += $count;
        return substr($this->received, $this->offset - $count, $count);
    }

    /** @return \Generator<Wait, resource, null, void> */
    private function receive(): \Generator
    {
        if (feof($this->socket)) {
            throw new RequestFailed('closed the connection before its answer was complete');
        }
        yield from $this->read();
    }

    /** @return \Generator<Wait, resource, null, void> */
    private function read(): \Generator
    {
        yield 'read' => $this->socket;
        $this->received .= self::checked(fn () => (string) fread($this->socket, self::READ_SIZE));
        $this->checkSize(strlen($this->received));
    }

    private function checkSize(int $bytes): void
    {
        if ($bytes > $this->maxMebibytes << 20) {
            throw new RequestFailed("sent an answer that is larger than the limit of $this->maxMebibytes MiB");
        }
    }

    /**
     * Streams give their reasons only as warnings.
     *
     * @template Result
     * @param \Closure(): (Result|false) $call
     * @return Result
     */
    private static function checked(\Closure $call): mixed
    {
        $reason = null;
        set_error_handler(static function (int $level, string $warning) use (&$reason): bool {
            $noise = ['/^\w+\(\): /', '/^Unable to connect to \S+ \((.*)\)$/s', '/^(Send .*=\d+|php_\w+:|SSL:) /'];
            $reason ??= rtrim(strtr((string) preg_replace($noise, ['', '$1', ''], $warning), "\n", ' '), '.! ');
            return true;
        }, E_WARNING | E_NOTICE);
        try {
            $result = $call();
        } finally {
            restore_error_handler();
        }
        return $result === false || $reason !== null
            ? throw new RequestFailed('cannot be reached: ' . ($reason ?? 'the connection failed'))
            : $result;
    }
}
