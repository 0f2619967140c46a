<?php

declare(strict_types=1);

namespace OpenCL\Web;

use OpenCL\Card;
use OpenCL\Finding;
use OpenCL\Severity;

/** Counts and colours for the extension's verdicts and findings. Nothing here judges a figure. */
final class Severities
{
    /** The style sheet's tone for each health, the worst first. */
    public const TONES = ['critical' => 'error', 'warning' => 'warning', 'ok' => 'good', 'unknown' => 'quiet'];

    /** By a finding's code, the figures that it is about. They are shown in its colour. */
    private const FIGURES = [
        'card_hot' => ['temperature'],
        'card_throttled' => ['throttle_reasons'],
        'drain_needed' => ['recovery_action'],
        'ecc_uncorrected' => ['ecc_errors'],
        'fabric_failed' => ['fabric_state'],
        'fabric_not_ready' => ['fabric_state'],
        'inforom_damaged' => ['inforom_damaged'],
        'memory_hot' => ['memory_temperature'],
        'memory_repair_failed' => ['memory_repair'],
        'memory_repair_pending' => ['memory_repair'],
        'memory_spares_low' => ['retired_pages'],
        'nvlink_down' => ['nvlinks_down'],
        'nvlink_errors' => ['recent_link_errors'],
        'pcie_link_narrow' => ['pcie_width'],
        'pcie_replays' => ['recent_pcie_replays'],
        'reset_needed' => ['recovery_action'],
        'xid_hardware' => ['hardware_xid', 'hardware_xid_at'],
        'xid_warning' => ['warning_xid', 'warning_xid_at'],
    ];

    /**
     * @param list<Card> $cards
     * @return array<key-of<self::TONES>, int> how many cards have each health that occurs, the worst first
     */
    public static function counts(array $cards): array
    {
        $counts = array_fill_keys(array_keys(self::TONES), 0);
        foreach ($cards as $card) {
            $counts[$card->status->health->value]++;
        }
        return array_filter($counts);
    }

    /**
     * @param list<Card> $cards
     * @return array<string, string> "1 critical" and "2 warning" by tone, where there are such cards
     */
    public static function summary(array $cards): array
    {
        $summary = [];
        foreach (array_intersect_key(self::counts($cards), ['critical' => 1, 'warning' => 1]) as $health => $count) {
            $summary[self::TONES[$health]] = "$count $health";
        }
        return $summary;
    }

    /**
     * @param list<Finding> $findings
     * @return list<Finding> the worst first
     */
    public static function ranked(array $findings): array
    {
        return [...self::problems($findings), ...Severity::Info->among($findings)];
    }

    /**
     * @param list<Finding> $findings
     * @return list<Finding> the errors, and then the warnings
     */
    public static function problems(array $findings): array
    {
        return [...Severity::Error->among($findings), ...Severity::Warning->among($findings)];
    }

    /**
     * @param array<string, Severity> $severities by a finding's code
     * @return array<string, string> a tone by a figure's key
     */
    public static function tones(array $severities): array
    {
        $tones = [];
        foreach (array_intersect_key($severities, self::FIGURES) as $code => $severity) {
            $tones += array_fill_keys(self::FIGURES[$code], $severity->value);
        }
        return $tones;
    }

    /** @return array<string, string> a tone by a figure's key, from the findings of these cards */
    public static function tonesOf(Card ...$cards): array
    {
        $severities = [];
        foreach ($cards as $card) {
            $severities += array_column($card->findings(), 'severity', 'code');
        }
        return $severities === [] ? [] : self::tones($severities);
    }
}
