<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Http\Request;
use OpenCL\Http\Token;

/**
 * Where Prometheus is and what it wants to be sent. A setting is checked when it is used, so that a wrong one breaks
 * only the views that need it. No error quotes one.
 */
final class Settings
{
    /** One user can have an update, a link and an export under way, and PHP-FPM's default pool has five workers. */
    private const DEFAULT_WORKERS = 3;

    /** @param array<Token> $variables each may hold a secret, which no dump is to show */
    private function __construct(private readonly array $variables)
    {
    }

    /**
     * @param array<mixed> $variables the OPENCL_PROMETHEUS_* variables by name, as getenv() gives them
     * @return self|null null without an address
     */
    public static function from(#[\SensitiveParameter] array $variables): ?self
    {
        $own = [];
        foreach ($variables as $name => $value) {
            if (str_starts_with("$name", 'OPENCL_PROMETHEUS_') && is_scalar($value) && "$value" !== '') {
                $own[$name] = new Token("$value");
            }
        }
        $settings = new self($own);
        return $settings->variable('URL') === '' ? null : $settings;
    }

    /**
     * @param string $target what follows the server's own path
     * @throws PrometheusError
     */
    public function request(string $target): Request
    {
        $url = $this->variable('URL');
        if (strpbrk($url, '?#') !== false) {
            throw self::invalid('URL', 'must be an address such as http://localhost:9090, with no ? or #');
        }
        try {
            return new Request(rtrim($url, '/') . $target, $this->authorization() + $this->tenant());
        } catch (\InvalidArgumentException $error) {
            throw self::invalid('URL', $error->getMessage());
        }
    }

    /** How many of PHP's workers may wait for Prometheus at once. */
    public function workers(): int
    {
        $text = $this->variable('WORKERS');
        if (preg_match('/^([1-9]\d?)?$/D', $text) !== 1) {
            throw self::invalid('WORKERS', 'must be a whole number from 1 to 99');
        }
        return $text === '' ? self::DEFAULT_WORKERS : (int) $text;
    }

    /** This machine's instance label, or '' where its host name is to tell. */
    public function localInstance(): string
    {
        return $this->variable('INSTANCE');
    }

    /** @return array<string, mixed> */
    public function __debugInfo(): array
    {
        return ['variables' => array_keys($this->variables)];
    }

    /** @return array<string, string> */
    private function authorization(): array
    {
        $token = $this->headerValue('TOKEN');
        if ($token !== '' && is_string(parse_url($this->variable('URL'), PHP_URL_USER))) {
            throw self::invalid('TOKEN', 'cannot be combined with a user in OPENCL_PROMETHEUS_URL');
        }
        return $token === '' ? [] : ['Authorization' => "Bearer $token"];
    }

    /** @return array<string, string> */
    private function tenant(): array
    {
        $header = $this->variable('TENANT_HEADER') ?: 'X-Scope-OrgID';
        if (preg_match('/^[\w-]+$/D', $header) !== 1) {
            throw self::invalid('TENANT_HEADER', 'must be the name of a header, such as THANOS-TENANT');
        }
        $tenant = $this->headerValue('TENANT');
        return $tenant === '' ? [] : [$header => $tenant];
    }

    private function headerValue(string $name): string
    {
        $value = $this->variable($name);
        if (isset($this->variables["OPENCL_PROMETHEUS_$name"]) && preg_match('/^[ -~]+$/D', $value) !== 1) {
            throw self::invalid($name, 'must be one line of printable ASCII, and more than spaces');
        }
        return $value;
    }

    private function variable(string $name): string
    {
        return ($this->variables["OPENCL_PROMETHEUS_$name"] ?? null)?->text() ?? '';
    }

    private static function invalid(string $name, string $rule): PrometheusError
    {
        return new PrometheusError("OPENCL_PROMETHEUS_$name $rule.", PrometheusError::BAD_SETTING);
    }
}
