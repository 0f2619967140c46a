<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Machine;
use OpenCL\Prometheus\Settings;

/** The dashboard of web/ and of `serve`, which is set up by environment variables. */
final class Standalone
{
    public static function dashboard(): Dashboard
    {
        $file = (string) getenv('OPENCL_DASHBOARD_FROM');
        $machine = static fn (): Machine => match (true) {
            $file !== '' => Machine::fromFile($file),
            self::isOn('OPENCL_DASHBOARD_DEMO') => Machine::demo(),
            default => Machine::local(),
        };
        // $_SERVER also has what a web server sets for a site.
        $prometheus = self::hasOtherHosts() ? Settings::from($_SERVER + getenv()) : null;
        return new Dashboard($machine, self::access($file === ''), $prometheus);
    }

    /**
     * Null where none is set.
     *
     * @throws HttpError for one of only spaces, since whoever set that meant to lock the dashboard
     */
    public static function token(): ?string
    {
        $setting = (string) getenv('OPENCL_DASHBOARD_TOKEN');
        if ($setting !== '' && Access::cleanToken($setting) === '') {
            throw new HttpError('OPENCL_DASHBOARD_TOKEN holds only white space. Set it to a secret, or unset it.', 500);
        }
        return $setting === '' ? null : $setting;
    }

    /** Whether it may do without a token. The demo may, unless real hosts are shown beside it. */
    public static function mayBeOpen(bool $isDemo): bool
    {
        return self::isOn('OPENCL_DASHBOARD_PUBLIC') || ($isDemo && !self::hasOtherHosts());
    }

    private static function access(bool $hasNoFile): Access
    {
        try {
            $token = self::token();
        } catch (HttpError $error) {
            return Access::nobody($error);
        }
        $links = (string) getenv('OPENCL_DASHBOARD_LOGIN_LINKS');
        return match (true) {
            $token !== null => Access::token($token, $links === '' ? null : new LoginLinks($links)),
            self::mayBeOpen($hasNoFile && self::isOn('OPENCL_DASHBOARD_DEMO')) => Access::everyone(),
            default => Access::nobody(new HttpError(
                'Set OPENCL_DASHBOARD_TOKEN to a secret in the server\'s environment (under PHP-FPM, in the pool: '
                . 'env[OPENCL_DASHBOARD_TOKEN] = "…"), or set OPENCL_DASHBOARD_PUBLIC=1 to serve everyone without one.',
                403,
                title: 'This dashboard has no token yet',
            )),
        };
    }

    private static function hasOtherHosts(): bool
    {
        return (string) getenv('OPENCL_PROMETHEUS_URL') !== '';
    }

    private static function isOn(string $variable): bool
    {
        return in_array(strtolower(trim((string) getenv($variable))), ['1', 'true', 'yes', 'on'], true);
    }
}
