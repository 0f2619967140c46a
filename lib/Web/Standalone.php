<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Http\Token;
use OpenCL\Machine;
use OpenCL\Prometheus\Settings;
use OpenCL\System\Switches;

/** The dashboard of web/ and of `serve`, which is set up by environment variables. */
final class Standalone
{
    /** The view of all servers waits for the slowest, and is renewed this often. */
    private const SERVER_SECONDS = 2;

    public static function dashboard(): Dashboard
    {
        $place = (string) getenv('OPENCL_DASHBOARD_FROM');
        $isDemo = $place === '' && self::isOn('OPENCL_DASHBOARD_DEMO');
        $machine = static fn (): Machine => match (true) {
            $place !== '' => Machine::open($place, getenv('OPENCL_REMOTE_TOKEN') ?: null),
            $isDemo => Machine::demo(),
            default => Machine::local(),
        };
        if (!self::hasOtherHosts()) {
            return new Dashboard($machine, self::access($isDemo));
        }
        // A web server that only watches others needs no extension.
        $hasMachine = $place !== '' || $isDemo || extension_loaded('opencl');
        // $_SERVER also has what a web server sets for a site.
        $prometheus = Settings::from($_SERVER + getenv());
        return new Dashboard($hasMachine ? $machine : null, self::access($isDemo), self::servers(), $prometheus);
    }

    /**
     * Null where none is set.
     *
     * @throws HttpError for one of only spaces, since whoever set that meant to lock the dashboard
     */
    public static function token(): ?string
    {
        $setting = (string) getenv('OPENCL_DASHBOARD_TOKEN');
        if ($setting !== '' && (new Token($setting))->text() === '') {
            throw new HttpError('OPENCL_DASHBOARD_TOKEN holds only white space. Set it to a secret, or unset it.', 500);
        }
        return $setting === '' ? null : $setting;
    }

    /** Whether it may do without a token. The demo may, unless real hosts are shown beside it. */
    public static function mayBeOpen(bool $isDemo): bool
    {
        return self::isOn('OPENCL_DASHBOARD_PUBLIC') || ($isDemo && !self::hasOtherHosts());
    }

    public static function hasOtherHosts(): bool
    {
        return trim(getenv('OPENCL_PROMETHEUS_URL') . getenv('OPENCL_DASHBOARD_SERVERS')) !== '';
    }

    private static function access(bool $isDemo): Access
    {
        try {
            $token = self::token();
        } catch (HttpError $error) {
            return Access::nobody($error);
        }
        $links = (string) getenv('OPENCL_DASHBOARD_LOGIN_LINKS');
        return match (true) {
            $token !== null => Access::token($token, $links === '' ? null : new LoginLinks($links)),
            self::mayBeOpen($isDemo) => Access::everyone(),
            default => Access::nobody(new HttpError(
                'Set OPENCL_DASHBOARD_TOKEN to a secret in the server\'s environment (under PHP-FPM, in the pool: '
                . 'env[OPENCL_DASHBOARD_TOKEN] = "…"), or set OPENCL_DASHBOARD_PUBLIC=1 to serve everyone without one.',
                403,
                title: 'This dashboard has no token yet',
            )),
        };
    }

    /** @return array<Machine> by their addresses without the scheme */
    private static function servers(): array
    {
        $servers = [];
        foreach (array_filter(preg_split('/[\s,]+/', (string) getenv('OPENCL_DASHBOARD_SERVERS')) ?: []) as $url) {
            $server = Machine::remote($url, getenv('OPENCL_REMOTE_TOKEN') ?: null, self::SERVER_SECONDS);
            $servers[(string) preg_replace('~^\w+://|/$~', '', (string) $server->url)] = $server;
        }
        return $servers;
    }

    private static function isOn(string $variable): bool
    {
        return Switches::isOn(getenv($variable));
    }
}
