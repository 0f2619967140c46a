<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Prometheus\Client;
use OpenCL\Prometheus\Fleet;
use OpenCL\Prometheus\FleetHost;
use OpenCL\Prometheus\History;
use OpenCL\Prometheus\PrometheusError;
use OpenCL\Prometheus\Settings;

/**
 * Asks Prometheus for a request. The worker slot is free again before the answer is rendered.
 *
 * @phpstan-import-type HostHistory from History
 */
final class FleetSource
{
    /** @return list<FleetHost> */
    public static function hosts(?Settings $settings): array
    {
        return self::ask($settings, Fleet::hosts(...));
    }

    /** @return HostHistory */
    public static function history(Query $query, ?Settings $settings): array
    {
        [$host, $card] = [$query->text('host'), $query->text('card')];
        $range = $query->choice('range', array_keys(History::RANGES));
        return self::ask($settings, static fn (Client $client) => History::read($client, $host, $card, $range));
    }

    /**
     * @template T
     * @param \Closure(Client): T $question
     * @return T
     * @throws HttpError
     */
    private static function ask(?Settings $settings, \Closure $question): mixed
    {
        if ($settings === null) {
            throw new HttpError('This view needs Prometheus: set OPENCL_PROMETHEUS_URL to its address.', 404);
        }
        try {
            return $question(new Client($settings));
        } catch (PrometheusError $error) {
            $isBusy = $error->getCode() === PrometheusError::BUSY;
            $title = match ($error->getCode()) {
                PrometheusError::BUSY => 'Prometheus is busy',
                502 => 'Prometheus is not available',
                504 => 'Prometheus is too slow',
                default => null,
            };
            $headers = $isBusy ? ['Retry-After' => '1'] : [];
            throw new HttpError($error->getMessage(), $error->getCode(), $error, $headers, $title);
        }
    }
}
