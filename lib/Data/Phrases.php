<?php

declare(strict_types=1);

namespace OpenCL\Data;

/**
 * Texts to replace in any letter case. The time that this takes does not grow with their number, as that of
 * str_ireplace() or a regular expression would.
 *
 * @internal
 */
final class Phrases
{
    /** @var array<true> by the phrase in lower case */
    private array $phrases = [];
    /** @var array<array<int, int>> by their first byte, the phrases' lengths, the longest first */
    private array $lengths = [];

    /** @param bool $areWords whether a phrase counts only where no letter or digit touches it */
    public function __construct(private readonly bool $areWords)
    {
    }

    public function add(string $phrase): void
    {
        $phrase = strtolower($phrase);
        $this->phrases[$phrase] = true;
        if ($phrase !== '' && !isset($this->lengths[$phrase[0]][strlen($phrase)])) {
            $this->lengths[$phrase[0]][strlen($phrase)] = strlen($phrase);
            krsort($this->lengths[$phrase[0]]);
        }
    }

    public function replace(string $text, string $replacement): string
    {
        $folded = strtolower($text);
        $result = '';
        for ($at = 0; $at < strlen($text); $at += max($length, 1)) {
            $length = isset($this->lengths[$folded[$at]]) ? $this->lengthAt($folded, $at) : 0;
            $result .= $length > 0 ? $replacement : $text[$at];
        }
        return $result;
    }

    /** The length of the longest phrase that starts there, or 0. */
    private function lengthAt(string $text, int $at): int
    {
        foreach ($at > 0 && $this->joins($text, $at - 1) ? [] : $this->lengths[$text[$at]] as $length) {
            if (isset($this->phrases[substr($text, $at, $length)]) && !$this->joins($text, $at + $length)) {
                return $length;
            }
        }
        return 0;
    }

    /** Whether the byte there would make a phrase beside it part of a longer word. */
    private function joins(string $text, int $at): bool
    {
        return $this->areWords && strspn($text, 'abcdefghijklmnopqrstuvwxyz0123456789', $at, 1) === 1;
    }
}
