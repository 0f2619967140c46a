<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/** Standard output and error. All text passes through Text, and has colour only on a terminal. */
final class Terminal
{
    private bool $showsProgress = false;

    /**
     * @param resource $output
     * @param resource $errors
     */
    public function __construct(private readonly mixed $output = STDOUT, private readonly mixed $errors = STDERR)
    {
    }

    /**
     * Prints for as long as someone reads. A health check may read only the first line, and still needs the exit code.
     *
     * @param callable(): mixed $print
     */
    public static function whileRead(callable $print): void
    {
        try {
            $print();
        } catch (OutputClosed $error) {
            if (!$error->isBrokenPipe()) {
                throw $error;
            }
        }
    }

    public function isInteractive(): bool
    {
        return self::takesEscapes($this->output);
    }

    /** One line of results: `line('Found ', Style::Bold->of($name))`. */
    public function line(Text|string ...$parts): void
    {
        $this->write($this->output, self::render($this->output, $parts) . "\n");
    }

    /** One line on standard error. */
    public function note(Text|string ...$parts): void
    {
        $this->write($this->errors, self::render($this->errors, $parts) . "\n");
    }

    /** A passing line on standard error, which the next output replaces. Only a terminal gets it. */
    public function progress(Text|string ...$parts): void
    {
        if (self::takesEscapes($this->errors)) {
            // Wrapping is off meanwhile, since only the last row of a wrapped line could be erased.
            $this->write($this->errors, "\e[?7l" . self::render($this->errors, $parts) . "\e[?7h");
            $this->showsProgress = true;
        }
    }

    /** @param list<list<Text|string>> $lines */
    public function lines(array $lines): void
    {
        foreach ($lines as $parts) {
            $this->line(...$parts);
        }
    }

    /**
     * @param list<list<Text|string>> $rows
     * @param list<int> $rightAligned
     */
    public function table(array $rows, array $rightAligned = [], string $indent = ''): void
    {
        $this->lines(Table::layOut($rows, $rightAligned, $indent));
    }

    /** All but ASCII is escaped, so no control character reaches the terminal. */
    public function json(mixed $value, bool $pretty = true): void
    {
        $flags = JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE;
        $json = json_encode($value, $flags | ($pretty ? JSON_PRETTY_PRINT : 0));
        $this->raw(str_replace("\x7F", '\u007f', $json) . "\n");
    }

    /** Output in a format that has escaped its text already. */
    public function raw(string $bytes): void
    {
        $this->write($this->output, $bytes);
    }

    /**
     * Replaces what the screen shows, in one write so that it does not flicker.
     *
     * @param list<list<Text|string>> $lines
     */
    public function draw(array $lines): void
    {
        $rows = array_map(fn (array $parts): string => "\e[2K" . self::render($this->output, $parts), $lines);
        $this->raw("\e[H" . implode("\r\n", $rows));
    }

    /** @param resource $stream */
    private function write(mixed $stream, string $bytes): void
    {
        if ($this->showsProgress) {
            $this->showsProgress = false;
            $this->write($this->errors, "\r\e[K");
        }
        while ($bytes !== '') {
            $written = @fwrite($stream, $bytes);
            if ($written === false) {
                // PHP ignores SIGPIPE, so `php-opencl status --watch | head` would otherwise never end.
                $stream === $this->errors || throw new OutputClosed(error_get_last()['message'] ?? 'unknown error');
                return;
            }
            $bytes = substr($bytes, $written);
            if ($bytes !== '') {
                // A non-blocking pipe is full.
                [$none, $writable] = [null, [$stream]];
                @stream_select($none, $writable, $none, null);
            }
        }
    }

    /**
     * @param resource $stream
     * @param array<Text|string> $parts
     */
    private static function render(mixed $stream, array $parts): string
    {
        $coloured = self::takesEscapes($stream) && (string) getenv('NO_COLOR') === '';
        $line = '';
        foreach (array_map(Text::from(...), $parts) as $text) {
            $styled = $coloured && $text->style !== Style::Plain;
            $line .= $styled ? "\e[{$text->style->value}m$text->content\e[0m" : $text->content;
        }
        return $line;
    }

    /** @param resource $stream */
    private static function takesEscapes(mixed $stream): bool
    {
        // A message about a disabled function must get through without these two.
        return function_exists('stream_isatty') && function_exists('getenv')
            && stream_isatty($stream) && getenv('TERM') !== 'dumb';
    }
}
