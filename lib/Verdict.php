<?php

declare(strict_types=1);

namespace OpenCL;

/** The verdicts on a machine's cards and on its monitor, summed up as one. Nothing here judges a figure. */
final class Verdict implements \JsonSerializable
{
    /** A card in this state is on the bus, but no program can use it or nothing can watch it. */
    private const UNUSABLE = [Reason::NoKernelDriver, Reason::LibraryMissing];

    public readonly Health $state;
    /** Names the worst problem, or counts the healthy cards. */
    public readonly string $summary;
    /** @var list<string> every problem and note, the worst first */
    public readonly array $details;
    /** The number of cards that count towards the expected ones. */
    public readonly int $found;

    /** @var array<value-of<Health>, list<string>> the most urgent first */
    private array $lines = ['critical' => [], 'warning' => [], 'unknown' => [], 'ok' => []];

    /** @internal */
    public function __construct(private readonly Machine $machine, public readonly ?int $expected)
    {
        $ours = array_filter($machine->cards(), static fn ($card) => $card->status->reason !== Reason::NotAssigned);
        $this->found = count(array_filter($ours, self::isUsable(...)));
        if ($this->found < ($expected ?? 0)) {
            $this->lines['critical'][] = "Found $this->found of $expected expected cards.";
        } elseif ($ours === []) {
            $this->lines['unknown'][] = $machine->cards() === []
                ? 'No GPU or accelerator was found.'
                : 'The driver shows none of the cards to this container or service.';
        }
        foreach ($machine->cards() as $card) {
            $this->addCard($card);
        }
        foreach ($machine->findings(devices: false) as $finding) {
            if ($machine->card($finding->subject) === null) {
                // An error that is not about one card, such as child_not_started, means that the figures are old.
                $this->addFinding($finding, '', Health::Unknown);
            }
        }
        $this->state = Health::from(array_key_first(array_filter($this->lines)) ?? 'ok');
        $this->details = array_merge(...array_values($this->lines));
        $this->summary = ($machine->notice() === null ? '' : "{$machine->notice()}. ") . $this->summarize();
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        $brief = static fn (Card $card): array => [
            'id' => $card->id,
            'name' => $card->specs->name,
            'state' => $card->status->state,
            'health' => $card->status->health,
        ];
        return [
            'state' => $this->state,
            'summary' => $this->summary,
            'expected' => $this->expected,
            'cards' => array_map($brief, $this->machine->cards()),
            'findings' => $this->machine->findings(devices: false),
        ];
    }

    private static function isUsable(Card $card): bool
    {
        return !in_array($card->status->reason, self::UNUSABLE, true);
    }

    private function addCard(Card $card): void
    {
        foreach ($card->findings() as $finding) {
            $this->addFinding($finding, "$card->id: ", Health::Critical);
        }
        $status = $card->status;
        $isWell = $status->health === Health::Ok
            || ($status->health === Health::Unknown && $status->hasVerdict() && self::isUsable($card));
        // The card's health counts also where no finding explains it.
        if (!$isWell && in_array(Severity::worst($card->findings()), [null, Severity::Info], true)) {
            $line = "$card->id: Its health is {$status->health->value}. {$status->reason?->meaning()}";
            $this->lines[$status->health->value][] = rtrim($line);
        }
    }

    private function addFinding(Finding $finding, string $prefix, Health $ofError): void
    {
        $state = match ($finding->severity) {
            Severity::Error => $ofError,
            Severity::Warning => Health::Warning,
            Severity::Info => Health::Ok,
        };
        $this->lines[$state->value][] = "$prefix$finding->message [$finding->code]";
    }

    private function summarize(): string
    {
        $others = count($this->details) - count($this->lines['ok']) - 1;
        if ($others >= 0) {
            return $this->details[0] . ($others > 0 ? " ($others more problem" . ($others > 1 ? 's)' : ')') : '');
        }
        $cards = $this->machine->cards();
        $healthy = count(array_filter($cards, static fn (Card $card): bool => $card->status->health === Health::Ok));
        $silent = count($cards) - $healthy;
        return "$healthy healthy card" . ($healthy === 1 ? '' : 's')
            . ($silent > 0 ? ", $silent asleep or without figures" : '');
    }
}
