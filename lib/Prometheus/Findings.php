<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

use OpenCL\Data\Record;
use OpenCL\Finding;
use OpenCL\Format\Units;
use OpenCL\Severity;

/** The fleet's findings: those that a host reports, and those that only Prometheus can see. */
final class Findings
{
    /**
     * @param array<array<string, string|null>> $rows the labels of each
     * @return list<Finding> the worst first
     */
    public static function reported(array $rows): array
    {
        ksort($rows);
        return self::worstFirst(array_map(static fn (array $labels): Finding => self::make(
            $labels['code'] ?? 'unknown',
            Severity::tryFrom((string) $labels['severity']) ?? Severity::Warning,
            (string) $labels['subject'],
            'The details are on the host: see its own dashboard, or run php-opencl doctor there.',
            (string) $labels['fix'],
        ), array_values($rows)));
    }

    public static function hostDown(string $instance): Finding
    {
        $message = 'Prometheus gets no metrics from this host, so its cards are not watched. Either the scrape fails, '
            . 'and Prometheus\'s list of targets says why, or it gives no opencl_ metrics, as when a textfile is gone.';
        return self::make('host_down', Severity::Error, $instance, $message);
    }

    /** @param int $age in seconds */
    public static function stale(string $subject, int $age): Finding
    {
        $message = 'The last figures are ' . Units::duration($age) . ' old, and are not shown. The job that writes '
            . 'the textfile has stopped, the host cannot take a sample, or its clock is behind Prometheus\'s.';
        return self::make('figures_stale', Severity::Warning, $subject, $message, 'php-opencl status; date');
    }

    public static function cardMissing(string $card): Finding
    {
        $message = 'The host listed this card within the last day, and no longer does. One that was taken out on '
            . 'purpose leaves the fleet a day later.';
        return self::make('card_missing', Severity::Error, $card, $message, 'lspci; sudo dmesg');
    }

    private static function make(
        string $code,
        Severity $severity,
        string $subject,
        string $message,
        string $fix = '',
    ): Finding {
        return new Finding(new Record(compact('code', 'subject', 'message', 'fix') + ['severity' => $severity->value]));
    }

    /**
     * @param list<Finding> $findings
     * @return list<Finding>
     */
    public static function worstFirst(array $findings): array
    {
        return array_merge(...array_map(static fn ($severity) => $severity->among($findings), Severity::cases()));
    }
}
