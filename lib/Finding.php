<?php

declare(strict_types=1);

namespace OpenCL;

use OpenCL\Data\Record;

/** Something that the diagnosis found, with its fix. */
final class Finding implements \JsonSerializable
{
    /** A stable word, which docs/troubleshooting.md explains. */
    public readonly string $code;
    public readonly Severity $severity;
    /** What it is about. For a card, that is the card's id. */
    public readonly string $subject;
    public readonly string $message;
    /** Commands and comments for a shell, or "". */
    public readonly string $fix;

    /** @internal */
    public function __construct(Record $record)
    {
        $this->code = $record->requiredText('code');
        $this->severity = $record->requiredWord('severity', Severity::tryFrom(...), fallback: 'warning');
        $this->subject = $record->text('subject') ?? '';
        $this->message = $record->longText('message') ?? '';
        $this->fix = $record->longText('fix') ?? '';
    }

    /** @return array<string, mixed> */
    public function jsonSerialize(): array
    {
        return [
            'code' => $this->code,
            'severity' => $this->severity,
            'subject' => $this->subject,
            'message' => $this->message,
            'fix' => $this->fix,
        ];
    }
}
