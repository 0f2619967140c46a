<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Prometheus\Client;
use OpenCL\Prometheus\History;
use OpenCL\Prometheus\PrometheusError;
use OpenCL\Prometheus\Settings;
use OpenCL\Prometheus\Usage;

/** Asks Prometheus for a request. The worker slot is free again before the answer is rendered. */
final class FleetSource
{
    public static function fleet(FleetFilter $filter, ?Settings $settings, ?int $page = null): FleetSelection
    {
        return self::ask($settings, static fn (Client $client) => new FleetSelection($client, $filter, $page));
    }

    public static function history(Query $query, ?Settings $settings): History
    {
        [$host, $card] = [$query->text('host'), $query->text('card')];
        $range = $query->choice('range', array_keys(History::RANGES));
        return self::ask($settings, static fn (Client $client) => new History($client, $host, $card, $range));
    }

    public static function usage(Query $query, ?Settings $settings): Usage
    {
        $by = $query->choice('by', array_keys(Usage::GROUPINGS));
        $range = $query->choice('range', array_keys(Usage::RANGES));
        return self::ask($settings, static fn (Client $client) => new Usage($client, $by, $range), Usage::SECONDS);
    }

    /**
     * @template T
     * @param \Closure(Client): T $question
     * @return T
     * @throws HttpError
     */
    private static function ask(?Settings $settings, \Closure $question, int $seconds = Client::SECONDS): mixed
    {
        if ($settings === null) {
            throw new HttpError('This view needs Prometheus: set OPENCL_PROMETHEUS_URL to its address.', 404);
        }
        try {
            return $question(new Client($settings, $seconds));
        } catch (PrometheusError $error) {
            $isBusy = $error->getCode() === PrometheusError::BUSY;
            $title = match ($error->getCode()) {
                PrometheusError::BUSY => 'Prometheus is busy',
                PrometheusError::BAD_ANSWER => 'Prometheus is not available',
                PrometheusError::TOO_SLOW => 'Prometheus is too slow',
                default => null,
            };
            $headers = $isBusy ? ['Retry-After' => '1'] : [];
            throw new HttpError($error->getMessage(), $error->getCode(), $error, $headers, $title);
        }
    }
}
