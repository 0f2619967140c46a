<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Format\Csv;
use OpenCL\Prometheus\FleetCard;
use OpenCL\Prometheus\Settings;

/** The fleet and its history for programs and spreadsheets. */
final class FleetApi
{
    public static function fleet(Query $query, ?Settings $settings): Response
    {
        $format = $query->choice('format', ['json', 'csv']);
        $filter = FleetFilter::from($query);
        $hosts = $filter->select(FleetSource::hosts($settings));
        $cards = $filter->sortedCards($hosts);
        if ($format === 'json') {
            $totals = Totals::of(array_column($cards, 'figures'));
            return Response::json(compact('totals', 'hosts', 'cards'));
        }
        $rows = array_map(static fn (FleetCard $card): array => $card->jsonSerialize(), $cards);
        return new Response(200, [
            'Content-Type' => 'text/csv; charset=utf-8; header=present',
            'Content-Disposition' => 'attachment; filename="fleet.csv"',
        ], Csv::table(FleetCard::KEYS, $rows));
    }

    public static function history(Query $query, ?Settings $settings): Response
    {
        return Response::json(FleetSource::history($query, $settings));
    }
}
