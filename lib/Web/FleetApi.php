<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Format\Csv;
use OpenCL\Prometheus\FleetCard;

/** The fleet and its history for programs and spreadsheets. */
final class FleetApi
{
    public static function fleet(Query $query): string
    {
        $format = $query->choice('format', ['json', 'csv']);
        $filter = FleetFilter::from($query);
        $hosts = $filter->select(FleetSource::hosts());
        $cards = $filter->sortedCards($hosts);
        if ($format === 'json') {
            $totals = Totals::of(array_column($cards, 'figures'));
            return ApiRoute::encode(compact('totals', 'hosts', 'cards'));
        }
        header('Content-Type: text/csv; charset=utf-8; header=present');
        header('Content-Disposition: attachment; filename="fleet.csv"');
        $rows = array_map(static fn (FleetCard $card): array => $card->jsonSerialize(), $cards);
        return Csv::table(FleetCard::KEYS, $rows);
    }

    public static function history(Query $query): string
    {
        return ApiRoute::encode(FleetSource::history($query));
    }
}
