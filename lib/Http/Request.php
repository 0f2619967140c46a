<?php

declare(strict_types=1);

namespace OpenCL\Http;

/**
 * A GET request. No error quotes the address or a header, since either may hold a secret.
 *
 * @internal
 */
final class Request
{
    public readonly bool $usesTls;
    /** An IPv6 address keeps its brackets. */
    public readonly string $host;
    public readonly int $port;

    private readonly string $text;

    /**
     * @param string $url a user and password in it are sent by HTTP Basic
     * @param array<string, string> $headers
     * @throws \InvalidArgumentException with a message that completes "The address …"
     */
    public function __construct(#[\SensitiveParameter] string $url, #[\SensitiveParameter] array $headers = [])
    {
        $parts = preg_match('~^https?://[^\x00-\x20\x7f]+$~Di', $url) === 1 ? parse_url($url) : false;
        if (!isset($parts['scheme'], $parts['host'])) {
            throw new \InvalidArgumentException('must start with http:// or https://, name a host and have no spaces');
        }
        $this->usesTls = strtolower($parts['scheme']) === 'https';
        if ($this->usesTls && !extension_loaded('openssl')) {
            throw new \InvalidArgumentException('uses https, which needs PHP\'s openssl extension');
        }
        $this->host = $parts['host'];
        $this->port = $parts['port'] ?? ($this->usesTls ? 443 : 80);

        if (isset($parts['user'])) {
            $login = rawurldecode($parts['user'] . ':' . ($parts['pass'] ?? ''));
            $headers += ['Authorization' => 'Basic ' . base64_encode($login)];
        }
        $host = $this->host . (isset($parts['port']) ? ":$this->port" : '');
        $text = 'GET ' . ($parts['path'] ?? '/') . (isset($parts['query']) ? "?{$parts['query']}" : '') . ' HTTP/1.1';
        foreach (['Host' => $host, 'User-Agent' => 'php-opencl', 'Connection' => 'close', ...$headers] as $k => $v) {
            // A line break would start a header of its own.
            if (preg_match('/[\0\r\n]/', "$k$v") === 1) {
                throw new \InvalidArgumentException('comes with a token or header of more than one line');
            }
            $text .= "\r\n$k: $v";
        }
        $this->text = "$text\r\n\r\n";
    }

    public function text(): string
    {
        return $this->text;
    }

    /** @return array<string, mixed> */
    public function __debugInfo(): array
    {
        return ['host' => $this->host, 'port' => $this->port];
    }
}
