<?php

declare(strict_types=1);

namespace OpenCL\Web;

/** An HTTP response, for the application to send. */
final class Response
{
    public const JSON = ['Content-Type' => 'application/json'];

    /** @param array<string, string> $headers */
    public function __construct(
        public readonly int $status,
        public readonly array $headers,
        public readonly string $body = '',
    ) {
    }

    public static function html(string $markup, int $status = 200): self
    {
        return new self($status, ['Content-Type' => 'text/html; charset=utf-8'], $markup);
    }

    /** @param array<mixed> $data */
    public static function json(array $data, int $status = 200): self
    {
        $json = json_encode($data, JSON_THROW_ON_ERROR | JSON_HEX_TAG | JSON_INVALID_UTF8_SUBSTITUTE);
        return new self($status, self::JSON, "$json\n");
    }

    /** @param array<string, string> $headers those that it has already stay as they are */
    public function with(array $headers): self
    {
        return new self($this->status, $this->headers + $headers, $this->body);
    }

    /** Sends it through PHP, for an entry script. */
    public function send(): void
    {
        foreach ($this->headers as $name => $value) {
            header("$name: $value", strtolower($name) !== 'set-cookie');
        }
        // With a length, a client notices a body that was cut off, and nginx ends the response one write sooner.
        $isSentAsItIs = !ob_get_length() && in_array(ob_list_handlers(), [[], ['default output handler']], true);
        if ($isSentAsItIs && $this->body !== '') {
            header('Content-Length: ' . strlen($this->body));
        }
        http_response_code($this->status);
        echo $this->body;
    }
}
