<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Http;

/** Prometheus's query API. All queries of one client share one worker slot. */
final class Client
{
    /** For each round of queries. With 10,000 cards, one can take several while Prometheus collects its garbage. */
    public const SECONDS = 12;

    /** @phpstan-ignore property.onlyWritten (The slot is freed with the client.) */
    private readonly WorkerSlot $slot;

    /** @var array<string, string> */
    private array $warnings = [];

    /** @throws PrometheusError */
    public function __construct(public readonly Settings $settings, private readonly int $seconds = self::SECONDS)
    {
        $this->slot = WorkerSlot::take($settings);
    }

    /**
     * Sends all at once, which takes about as long as the slowest alone. Decoded answers are large, so each is decoded
     * only when the one before it has been used.
     *
     * @template Key of array-key
     * @param array<Key, string> $targets from the functions of Api
     * @return \Generator<Key, list<Series>> the result of each, in the same order
     * @throws PrometheusError
     */
    public function ask(array $targets): \Generator
    {
        // Prometheus need not go on with a query that nobody waits for.
        $request = fn (string $target): Http\Request => $this->settings->request("$target&timeout=$this->seconds");
        $replies = (new Http\Client($this->seconds))->send(array_map($request, $targets));
        foreach (array_keys($replies) as $key) {
            yield $key => $this->result($replies[$key]);
            unset($replies[$key]);
        }
    }

    /** @return list<string> why the answers so far may be incomplete, as when one store behind Thanos is down */
    public function warnings(): array
    {
        return array_values($this->warnings);
    }

    /** @return list<Series> */
    private function result(Http\Response|Http\RequestFailed $reply): array
    {
        if ($reply instanceof Http\RequestFailed) {
            $code = $reply->isTimeout ? PrometheusError::TOO_SLOW : PrometheusError::BAD_ANSWER;
            throw new PrometheusError("Prometheus {$reply->getMessage()}.", $code);
        }
        $answer = (array) json_decode($reply->body, true);
        $data = $answer['data'] ?? null;
        $isListing = is_array($data) && array_is_list($data);
        $rows = is_array($data) && !$isListing ? $data['result'] ?? null : $data;
        if (!is_array($rows) || isset($answer['error'])) {
            throw self::refusal($reply, $answer['error'] ?? null);
        }
        // VictoriaMetrics sets a flag where the others give a warning.
        $flag = ($answer['isPartial'] ?? false) === true ? ['Some of its storage nodes did not answer.'] : [];
        foreach (array_filter([...(array) ($answer['warnings'] ?? []), ...$flag], is_string(...)) as $warning) {
            $this->warnings[$warning] = $warning;
        }
        return array_map($isListing ? Series::fromLabels(...) : Series::fromRow(...), array_values($rows));
    }

    private static function refusal(Http\Response $reply, mixed $error): PrometheusError
    {
        return new PrometheusError(match (true) {
            in_array($reply->status, [401, 403], true) => "Prometheus does not let this dashboard in "
                . "($reply->statusLine). Check OPENCL_PROMETHEUS_TOKEN or the user in OPENCL_PROMETHEUS_URL, and "
                . 'OPENCL_PROMETHEUS_TENANT.',
            is_string($error) => "Prometheus refused the query: $error",
            default => "Prometheus did not give a query's result ($reply->statusLine). Check OPENCL_PROMETHEUS_URL.",
        }, PrometheusError::BAD_ANSWER);
    }
}
