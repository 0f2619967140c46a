<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Card;
use OpenCL\Health;
use OpenCL\Machine;
use OpenCL\Prometheus\Settings;
use OpenCL\Source\LocalSource;

/** The answers for programs. */
final class ApiRoute implements Route
{
    private const NAMES = ['inventory', 'status', 'health', 'recent', 'machine', 'fleet', 'history', 'usage'];

    /** @param string $parameter the one that names the answer */
    public function __construct(private readonly string $parameter, private readonly ?Settings $prometheus)
    {
    }

    public function answer(Query $query, \Closure $machine): Response
    {
        return match ($query->choice($this->parameter, self::NAMES)) {
            'inventory' => Response::json($machine()->jsonSerialize()),
            'status' => self::status($machine()),
            'health' => self::health($machine()),
            'recent' => self::recent($machine()),
            'machine' => Response::json(RemoteApi::part($machine(), $query)),
            'fleet' => FleetApi::fleet($query, $this->prometheus),
            'history' => FleetApi::history($query, $this->prometheus),
            'usage' => FleetApi::usage($query, $this->prometheus),
        };
    }

    public function refusal(HttpError $error): Response
    {
        return Response::json(['error' => $error->getMessage()], $error->getCode());
    }

    private static function status(Machine $machine): Response
    {
        // Programs poll this, so all of it but the time is encoded once for each of the monitor's samples.
        $rest = $machine->memoize('status', static function () use ($machine): string {
            // Making objects of the extension's arrays, only to encode them, would take three times as long.
            $cards = $machine->source instanceof LocalSource ? $machine->source->cards() : $machine->cards();
            $entry = static fn (mixed $id, mixed $status): array => ['id' => $id, 'status' => $status];
            return substr(Response::json([
                'cards' => array_map($entry, array_column($cards, 'id'), array_column($cards, 'status')),
                'finding_codes' => array_column($machine->findings(), 'code'),
                'notice' => $machine->notice(),
            ])->body, 1);
        });
        $time = json_encode($machine->time);
        return new Response(200, Response::JSON, "{\"time\":$time,$rest");
    }

    /** The verdict of `check`, which loads no OpenCL driver. A critical one makes the answer a 503. */
    private static function health(Machine $machine): Response
    {
        $verdict = $machine->health();
        $health = static fn (Card $card): array => ['id' => $card->id, 'health' => $card->status->health];
        return self::report($machine, [
            'health' => $verdict->state,
            'summary' => $verdict->summary,
            'cards' => array_map($health, $machine->cards()),
            'findings' => Severities::ranked($machine->findings(devices: false)),
        ], $verdict->state === Health::Critical ? 503 : 200);
    }

    /** The monitor's last five minutes. */
    private static function recent(Machine $machine): Response
    {
        return self::report($machine, ['cards' => (object) $machine->history()]);
    }

    /** @param array<string, mixed> $content */
    private static function report(Machine $machine, array $content, int $status = 200): Response
    {
        return Response::json(['time' => $machine->time, ...$content, 'notice' => $machine->notice()], $status);
    }
}
