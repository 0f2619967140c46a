<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Format\Csv;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\Settings;
use OpenCL\Prometheus\Usage;
use OpenCL\Web\View\Layout;
use OpenCL\Web\View\Page;

/**
 * The fleet, its history and its usage, for programs and spreadsheets.
 *
 * @phpstan-import-type Cell from Csv
 */
final class FleetApi
{
    public static function fleet(Query $query, ?Settings $settings): Response
    {
        $read = static fn (): FleetSelection => FleetSource::fleet(FleetFilter::from($query), $settings);
        if (self::wantsCsv($query)) {
            return self::download('fleet', static function () use ($read): array {
                $fleet = $read();
                return [Csv::table(FleetCard::KEYS, self::rows($fleet)), $fleet->warnings];
            });
        }
        $fleet = $read();
        return Response::json([
            'totals' => $fleet->totals(),
            'hosts' => $fleet->hosts,
            'cards' => $fleet->cards,
            'warnings' => $fleet->warnings,
        ]);
    }

    public static function history(Query $query, ?Settings $settings): Response
    {
        $history = FleetSource::history($query, $settings);
        return $history->absence === null
            ? Response::json($history->jsonSerialize())
            : throw new HttpError($history->absence, 404);
    }

    public static function usage(Query $query, ?Settings $settings): Response
    {
        if (!self::wantsCsv($query)) {
            return Response::json(FleetSource::usage($query, $settings)->jsonSerialize());
        }
        return self::download('usage', static function () use ($query, $settings): array {
            $usage = FleetSource::usage($query, $settings);
            return [Csv::table([...$usage->labels(), ...Usage::AMOUNTS], $usage->rows), $usage->warnings];
        });
    }

    private static function wantsCsv(Query $query): bool
    {
        return $query->choice('format', ['json', 'csv']) === 'csv';
    }

    /** @return \Generator<array<string, Cell>> */
    private static function rows(FleetSelection $fleet): \Generator
    {
        foreach ($fleet->cards as $card) {
            yield $card->jsonSerialize();
        }
        yield from array_filter(array_map(static fn ($host): ?array => $host->ownRow(), $fleet->hosts));
    }

    /** @param \Closure(): array{string, list<string>} $read gives the CSV, and Prometheus's warnings */
    private static function download(string $name, \Closure $read): Response
    {
        try {
            [$csv, $warnings] = $read();
        } catch (HttpError $error) {
            // A person has followed a link, and would otherwise be shown JSON.
            return Response::html(Layout::bare(Page::ofError($error)), $error->getCode())->with($error->headers);
        }
        return new Response(200, [
            'Content-Type' => 'text/csv; charset=utf-8; header=present',
            'Content-Disposition' => "attachment; filename=\"$name" . ($warnings === [] ? '' : '-partial') . '.csv"',
        ], $csv);
    }
}
