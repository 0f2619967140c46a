<?php

declare(strict_types=1);

namespace OpenCL\Http;

/**
 * Sends requests side by side. All requests of one client end by one deadline, and none follows a redirect.
 *
 * This speaks HTTP on sockets because PHP's http:// wrapper starts its time-out anew for each read, so that slow
 * headers hold it for ever, and because many installations lack curl. Only the look-up of a name blocks.
 *
 * @internal
 */
final class Client
{
    private readonly float $deadline;

    /** @param int $maxMebibytes for each answer. Decoded JSON takes ten times its size, of PHP's default 128 MiB */
    public function __construct(private readonly float $seconds, private readonly int $maxMebibytes = 8)
    {
        $this->deadline = hrtime(true) / 1e9 + $seconds;
    }

    /**
     * @template Key of array-key
     * @param array<Key, Request> $requests
     * @return array<Key, Response|RequestFailed> in the same order
     */
    public function send(array $requests): array
    {
        $unit = $this->seconds === 1.0 ? 'second' : 'seconds';
        $late = new RequestFailed("did not answer within $this->seconds $unit", isTimeout: true);
        $results = array_fill_keys(array_keys($requests), $late);
        $exchanges = [];
        foreach ($requests as $key => $request) {
            $exchanges[$key] = Exchange::start($request, $this->maxMebibytes);
        }
        $waits = ['read' => [], 'write' => []];
        $ready = $exchanges;
        while ($exchanges !== [] && hrtime(true) / 1e9 < $this->deadline) {
            foreach (array_keys($ready) as $key) {
                $isStarted = isset($waits['read'][$key]) || isset($waits['write'][$key]);
                unset($waits['read'][$key], $waits['write'][$key]);
                try {
                    $isStarted ? $exchanges[$key]->next() : $exchanges[$key]->rewind();
                    if ($exchanges[$key]->valid()) {
                        $waits[$exchanges[$key]->key()][$key] = $exchanges[$key]->current();
                        continue;
                    }
                    $results[$key] = $exchanges[$key]->getReturn();
                } catch (RequestFailed $failure) {
                    $results[$key] = $failure;
                }
                unset($exchanges[$key]);
            }
            $ready = $exchanges === [] ? [] : $this->await($waits['read'], $waits['write']);
        }
        return $results;
    }

    /**
     * @template Key of array-key
     * @param array<Key, resource> $readable
     * @param array<Key, resource> $writable
     * @return array<Key, resource> those that are ready; none after a signal or at the deadline
     */
    private function await(array $readable, array $writable): array
    {
        $failed = null;
        $microseconds = max(0, (int) ceil($this->deadline * 1e6 - hrtime(true) / 1e3));
        return @stream_select($readable, $writable, $failed, 0, $microseconds) > 0 ? $readable + $writable : [];
    }
}
