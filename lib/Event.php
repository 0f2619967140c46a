<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** Something that happened to a card, from the monitor's log. */
final class Event implements \JsonSerializable
{
    /** Unix time. */
    public readonly float $time;
    /** The card's present id. Null where another card has taken its slot. */
    public readonly ?string $cardId;
    /** "health", "xid", "cleared", "reset" or "reboot". A later release may add words. */
    public readonly string $kind;
    /** The card's health after the event. */
    public readonly Health $health;
    /** @var list<string> the codes of the card's errors and warnings after the event */
    public readonly array $codes;
    public readonly string $message;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->time = $record->float('time') ?? throw $record->missing('time');
        $this->cardId = $record->text('card');
        $this->kind = $record->requiredText('kind');
        $this->health = $record->word('health', Health::tryFrom(...)) ?? Health::Unknown;
        $this->codes = $record->texts('codes');
        $this->message = $record->longText('message') ?? '';
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'time' => $this->time,
            'card' => $this->cardId,
            'kind' => $this->kind,
            'health' => $this->health,
            'codes' => $this->codes,
            'message' => $this->message,
        ];
    }
}
