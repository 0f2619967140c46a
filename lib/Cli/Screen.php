<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/**
 * The whole of a terminal, with keys as they are pressed.
 *
 * Plain PHP can neither set a terminal's modes nor catch a signal, so a shell does both. It prints the terminal's size
 * whenever that changes, and puts the terminal back when its standard input closes, however this process ends.
 */
final class Screen
{
    /** Descriptor 3 is the terminal. After a signal, the user's shell may have set its own modes, which then stay. */
    private const KEEPER = <<<'SH'
        trap '' HUP INT PIPE QUIT TERM TTOU
        trap : WINCH
        exec 4<&0 <&3
        saved=$(stty -g) && stty -icanon -echo -isig min 1 && ours=$(stty -g) || exit
        printf '\033[?1049h\033[?25l\033[?7l' >&3
        cat <&4 >/dev/null &
        while stty size; wait $!; [ $? -gt 128 ]; do :; done
        printf '\033[?7h\033[?25h\033[?1049l' >&3
        [ "$(stty -g)" != "$ours" ] || stty "$saved"
        SH;

    public int $rows = 24;
    public int $columns = 80;

    /** @var list<string> keys that have come and were not asked for yet */
    private array $pressed = [];

    /**
     * @param resource $keyboard
     * @param resource $keeper
     * @param array<resource> $pipes the keeper's
     */
    private function __construct(
        private readonly mixed $keyboard,
        private readonly mixed $keeper,
        private readonly array $pipes,
    ) {
    }

    /** Null where this process has no terminal of its own. */
    public static function open(): ?self
    {
        $keyboard = @fopen('/dev/tty', 'r');
        if ($keyboard === false) {
            return null;
        }
        stream_set_blocking($keyboard, false);
        $streams = [['pipe', 'r'], ['pipe', 'w'], ['file', '/dev/null', 'w'], ['file', '/dev/tty', 'r+']];
        $keeper = proc_open(['sh', '-c', self::KEEPER], $streams, $pipes) ?: throw new Failure('cannot start sh');
        $screen = new self($keyboard, $keeper, $pipes);
        return $screen->readSize() ? $screen : null;
    }

    /** Returns once the terminal is as it was. */
    public function close(): void
    {
        proc_close($this->keeper);
    }

    /** The next key's bytes, or null once the time is up or the size has changed. A terminal that is gone gives "q". */
    public function nextKey(float $seconds): ?string
    {
        [$ready, $none] = [[$this->keyboard, $this->pipes[1]], null];
        if ($this->pressed === [] && @stream_select($ready, $none, $none, 0, (int) (max(0, $seconds) * 1e6)) > 0) {
            if (in_array($this->pipes[1], $ready, true)) {
                return $this->readSize() ? null : 'q';
            }
            preg_match_all('/\e[[O][\d;]*[A-Z~]|./s', (string) @fread($this->keyboard, 8192), $keys);
            $this->pressed = $keys[0] ?: ['q'];
        }
        return array_shift($this->pressed);
    }

    private function readSize(): bool
    {
        $line = fgets($this->pipes[1]);
        // A serial line, and a terminal that nobody has sized, report 0 by 0.
        if (preg_match('/^([1-9]\d*) ([1-9]\d*)$/', (string) $line, $size) === 1) {
            [$this->rows, $this->columns] = [(int) $size[1], (int) $size[2]];
        }
        return $line !== false;
    }
}
