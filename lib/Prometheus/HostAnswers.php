<?php

declare(strict_types=1);

namespace OpenCL\Prometheus;

/** What the fleet's queries have said of one host, by their keys. It holds plain values, to stay small. */
final class HostAnswers
{
    /** @var array<array<string, string|null>> by card, with '' for the host itself */
    public array $words = [];
    /** @var array<array<string, float|null>> likewise */
    public array $numbers = [];
    /** @var array<list<string>> by card */
    public array $throttleReasons = [];
    /** @var array<bool> for each card of the last day, whether the host still lists it */
    public array $isListed = [];
    /** @var array<string, array<string, string|null>> by code and subject */
    public array $findings = [];

    public function __construct(public readonly string $instance)
    {
    }

    public function add(string $key, Series $series): void
    {
        $card = $series->labels['card'] ?? '';
        if ($key === 'card' || $key === 'card_last_day' || $key === 'card_alert') {
            if (!($this->isListed[$card] ?? false)) {
                $this->isListed[$card] = $key === 'card';
                $this->addWords($card, FleetQueries::IDENTITY, $series);
            }
        } elseif (isset(FleetQueries::WORDS[$key])) {
            $this->addWords($card, FleetQueries::WORDS[$key][2], $series);
        } elseif ($key === 'findings' || $key === 'fixes') {
            foreach (['code', 'severity', 'subject', 'fix'] as $label) {
                $this->findings["{$series->label('code')} {$series->label('subject')}"][$label]
                    ??= $series->label($label);
            }
        } elseif ($key === 'throttle_reasons') {
            $reasons = $series->value() === 1.0 ? [(string) $series->label('reason')] : [];
            $this->throttleReasons[$card] = [...$this->throttleReasons[$card] ?? [], ...$reasons];
        } else {
            $this->numbers[$card][$key] = $series->value();
        }
    }

    /** @param array<string, string> $labels by key */
    private function addWords(string $card, array $labels, Series $series): void
    {
        foreach ($labels as $key => $label) {
            $this->words[$card][$key] = $series->label($label);
        }
    }
}
