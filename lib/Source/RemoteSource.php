<?php

declare(strict_types=1);

namespace OpenCL\Source;

use OpenCL\Exception\InvalidInventory;
use OpenCL\Exception\RemoteFailed;
use OpenCL\Http\Client;
use OpenCL\Http\Request;
use OpenCL\Http\Response;
use OpenCL\Http\Token;

/**
 * Another server, through its dashboard's API. Nothing throws before a part is read, so that no stack trace holds the
 * token as an argument.
 *
 * @internal
 * @phpstan-type Part key-of<RemoteAnswer::PARTS>
 */
final class RemoteSource implements Source
{
    /** The most that a message quotes of what the server said. */
    private const QUOTED_BYTES = 300;

    /** The address without what could be a secret. Of its query it keeps the name of one of the dashboard's servers. */
    public readonly string $url;
    private readonly bool $hadSecretInAddress;

    /** @var array<string, array<mixed>> by the request's query */
    private array $answers = [];
    /** It is kept, so that a page with several widgets waits for a dead server only once. */
    private ?RemoteFailed $failure = null;

    /** @param \Closure(array<mixed>): mixed $check reads all of an answer, so that nothing throws later */
    public function __construct(
        string $address,
        private readonly Token $token,
        private readonly float $timeout,
        private readonly \Closure $check,
    ) {
        $server = preg_match('/[?&](server=[^&#\s]+)/', $address, $match) === 1 ? "?$match[1]" : '';
        $this->url = preg_replace('~(?<=//)[^/]*@|(?<=/)api\.php(?![^?#])|[?#].*~s', '', trim($address)) . $server;
        $this->hadSecretInAddress = preg_match('~//[^/]*@|[?&#]token=~i', $address) === 1;
    }

    /**
     * Asks the servers for their cards side by side. Each keeps its answer or its failure.
     *
     * @param array<self> $sources
     */
    public static function askForCards(array $sources): void
    {
        self::ask($sources, 'cards', 'cards');
    }

    public function header(): array
    {
        return reset($this->answers) ?: $this->answer('cards');
    }

    public function inventory(bool $status): array
    {
        return $this->answer($status ? 'inventory' : 'devices');
    }

    public function cards(): array
    {
        return (array) $this->answer('cards')['cards'];
    }

    public function findings(bool $status, bool $devices): array
    {
        $part = $status ? ($devices ? 'findings' : 'cards') : 'devices';
        return $status || $devices ? (array) $this->answer($part)['findings'] : [];
    }

    public function history(int $seconds): array
    {
        return (array) $this->answer('history', "&seconds=$seconds")['history'];
    }

    public function events(): array
    {
        return (array) $this->answer('events')['events'];
    }

    public function sampling(): array
    {
        return (array) $this->answer('cards')['sampling'];
    }

    public function renewed(): self
    {
        $renewed = clone $this;
        [$renewed->answers, $renewed->failure] = [[], null];
        return $renewed;
    }

    /**
     * @param Part $part
     * @return array<mixed>
     */
    private function answer(string $part, string $parameters = ''): array
    {
        self::ask([$this], $part, $part . $parameters);
        return $this->answers[$part . $parameters] ?? throw $this->failure ?? new \LogicException('No answer was kept');
    }

    /**
     * @param array<self> $sources
     * @param Part $part
     */
    private static function ask(array $sources, string $part, string $query): void
    {
        $sources = array_filter($sources, static fn (self $one) => !isset($one->answers[$query]) && !$one->failure);
        $requests = array_filter(array_map(static fn (self $one): ?Request => $one->request($query), $sources));
        if ($requests === []) {
            return;
        }
        $seconds = max([0.0, ...array_map(static fn (self $one): float => $one->timeout, array_values($sources))]);
        $sentAt = microtime(true);
        $client = new Client($seconds, InventoryFile::MAX_MEBIBYTES);
        foreach ($client->send($requests) as $key => $result) {
            $source = $sources[$key];
            match (true) {
                !$result instanceof Response => $source->fail($result->getMessage()),
                $result->status !== 200 => $source->fail($source->withoutToken(self::refusal($result))),
                default => $source->keep($result, $part, $query, $sentAt),
            };
        }
    }

    /** @param Part $part */
    private function keep(Response $response, string $part, string $query, float $sentAt): void
    {
        try {
            $answer = RemoteAnswer::read($response->body, $part, $sentAt, $response->receivedAt);
            ($this->check)($answer);
            $this->answers[$query] = $answer;
        } catch (InvalidInventory $error) {
            $fault = $this->withoutToken($error->getMessage());
            $this->fail("did not answer as a dashboard of release 1.2 or later does: $fault");
        }
    }

    private function request(string $query): ?Request
    {
        $headers = ['Accept' => 'application/json'];
        try {
            if ($this->hadSecretInAddress) {
                throw new \InvalidArgumentException('must not hold the token or a password: give the token by itself');
            }
            $headers += $this->token->text() === '' ? [] : ['Authorization' => "Bearer {$this->token->text()}"];
            $separator = str_contains($this->url, '?') ? '&' : '?';
            return new Request("$this->url{$separator}api=machine&part=$query", $headers);
        } catch (\InvalidArgumentException $error) {
            $this->fail("cannot be asked, because its address {$error->getMessage()}");
            return null;
        }
    }

    private static function refusal(Response $response): string
    {
        $body = json_decode(substr($response->body, 0, 1 << 16), true);
        $said = is_array($body) && is_string($body['error'] ?? null) ? ": {$body['error']}" : '';
        $target = $response->headers['location'] ?? null;
        return match (true) {
            $response->status === 401, $response->status === 403 => "wants its token ($response->statusLine)",
            $target !== null => "redirects to $target, and no redirect is followed",
            default => "answered $response->statusLine$said",
        };
    }

    /** A server can repeat the token in its answer. */
    private function withoutToken(string $text): string
    {
        return str_replace(array_unique([$this->token->text(), rawurlencode($this->token->text())]), '(token)', $text);
    }

    private function fail(string $cause): void
    {
        $message = "The server $this->url " . rtrim(substr($cause, 0, self::QUOTED_BYTES), '. ');
        $this->failure = new RemoteFailed((string) preg_replace('/[^ -~]+/', '?', $message));
    }
}
