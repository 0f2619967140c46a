<?php

declare(strict_types=1);

namespace OpenCL\Web;

/** What the dashboard needs to know of an HTTP request. */
final class Request
{
    public readonly string $path;
    public readonly Query $query;
    /** @var array<string|array<string|null>> by name in lower case */
    private readonly array $headers;

    /**
     * @param string $uri the path and the query: "/admin/gpus?view=findings"
     * @param array<string|array<string|null>> $headers by name
     * @param array<mixed> $attributes whatever the application wants to see again in Access::when()
     */
    public function __construct(
        public readonly string $method,
        string $uri,
        array $headers = [],
        public readonly array $attributes = [],
    ) {
        [$this->path, $query] = explode('?', $uri, 2) + [1 => ''];
        // PHP warns of more parameters than max_input_vars, which is far more than any view takes.
        @parse_str($query, $parameters);
        $this->query = new Query($parameters);
        $this->headers = array_change_key_case($headers);
    }

    /** The request that PHP is serving, for an entry script. */
    public static function fromGlobals(): self
    {
        /** @var array{REQUEST_METHOD: string, REQUEST_URI: string} $server */
        $server = $_SERVER;
        /** @var array<string> $headers */
        $headers = getallheaders();
        return new self($server['REQUEST_METHOD'], $server['REQUEST_URI'], $headers);
    }

    /** The same request for another address. */
    public function to(string $uri): self
    {
        return new self($this->method, $uri, $this->headers, $this->attributes);
    }

    /** Empty for a header that was not sent. */
    public function header(string $name): string
    {
        return implode('; ', (array) ($this->headers[strtolower($name)] ?? ''));
    }

    /** The path's last segment, which is empty after a slash. */
    public function fileName(): string
    {
        return substr((string) strrchr("/$this->path", '/'), 1);
    }
}
