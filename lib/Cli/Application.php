<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Exception\ExtensionMissing;
use OpenCL\Machine;
use OpenCL\System\Php;

/** Picks the command, and turns what it throws into a message and an exit code. */
final class Application
{
    private const EXIT_FAILURE = 1;
    private const EXIT_USAGE = 2;
    private const EXIT_NO_EXTENSION = 3;

    private const DEFAULT_COMMAND = 'list';

    public function __construct(private readonly Terminal $terminal)
    {
    }

    /** @param list<string> $words the command line, without the program's name */
    public static function main(array $words): never
    {
        // A warning must never end up inside the JSON or the metrics.
        if (function_exists('ini_set')) {
            ini_set('display_errors', 'stderr');
        }
        exit((new self(new Terminal()))->run($words));
    }

    /**
     * The command line, for proc_open(), that runs php-opencl with these words in another process.
     *
     * @param list<string> $words
     * @param array<string, string> $settings
     * @return non-empty-list<string>
     */
    public static function command(array $words, array $settings = []): array
    {
        $code = 'require $argv[1]; OpenCL\Cli\Application::main(array_slice($argv, 2));';
        return Php::command(['-r', $code, '--', dirname(__DIR__) . '/autoload.php', ...$words], $settings);
    }

    /** @param list<string> $words */
    public function run(array $words): int
    {
        // What follows "--" can be another program's command line, and stays as it is.
        $rest = array_splice($words, (int) array_search('--', [...$words, '--'], true));
        $words = array_map(trim(...), $words);
        $name = null;
        try {
            $name = self::takeName($words);
            return $this->dispatch($name, $words, $rest);
        } catch (OutputClosed $error) {
            if ($error->isBrokenPipe()) {
                return 0;
            }
            $this->complain('cannot write the output: ' . $error->getMessage());
            return $name === 'check' ? CheckState::Unknown->value : self::EXIT_FAILURE;
        } catch (\RuntimeException | \Error $error) {
            $error = $error instanceof \Error ? self::disabledFunction($error) : $error;
            return $name === 'check'
                ? CheckCommand::refuse($error->getMessage(), self::has($words, '--json'), $this->terminal)
                : $this->explain($error, $name);
        }
    }

    /**
     * Options and their values may stand before the command: `php-opencl --expect 8 check`.
     *
     * @param list<string> $words loses the command's name
     */
    private static function takeName(array &$words): ?string
    {
        $folded = array_map(strtolower(...), $words);
        $unknown = null;
        foreach ($folded as $position => $word) {
            $previous = $folded[$position - 1] ?? '';
            if (Input::isOption($word) || $word === 'help' || $previous === '--from') {
                continue;
            }
            if (isset(self::commands()[$word])) {
                array_splice($words, $position, 1);
                return $word;
            }
            $unknown ??= $word;
            if (!Input::isOption($previous)) {
                break;
            }
        }
        return $unknown === null ? null : throw UsageError::unknown('command', $unknown, self::commands());
    }

    /**
     * @param list<string> $words
     * @param list<string> $rest
     */
    private function dispatch(?string $name, array $words, array $rest): int
    {
        if (self::has($words, '--help') || self::has($words, '-h') || strtolower($words[0] ?? '') === 'help') {
            return $this->help($name);
        }
        if (self::has($words, '--version')) {
            $this->terminal->line('php-opencl ' . Machine::local()->version . ' (PHP ' . PHP_VERSION . ')');
            return 0;
        }
        $command = self::commands()[$name ?? self::DEFAULT_COMMAND]();
        return $command->run(Input::parse($command->usage(), [...$words, ...$rest]), $this->terminal);
    }

    /** @param list<string> $words */
    private static function has(array $words, string $option): bool
    {
        return in_array($option, array_map(strtolower(...), $words), true);
    }

    /** @return array<string, \Closure(): Command> by name; a command is loaded only when it is run, to start faster */
    private static function commands(): array
    {
        return [
            'list' => static fn () => new ListCommand(),
            'info' => static fn () => new InfoCommand(),
            'status' => static fn () => new StatusCommand(),
            'doctor' => static fn () => new DoctorCommand(),
            'check' => static fn () => new CheckCommand(),
            'events' => static fn () => new EventsCommand(),
            'clear' => static fn () => new ClearCommand(),
            'pick' => static fn () => new PickCommand(),
            'run' => static fn () => new RunCommand(),
            'inventory' => static fn () => new InventoryCommand(),
            'bench' => static fn () => new BenchCommand(),
            'metrics' => static fn () => new MetricsCommand(),
            'serve' => static fn () => new ServeCommand(),
            'monitor' => static fn () => new MonitorCommand(),
        ];
    }

    private function help(?string $name): int
    {
        $help = new Help($this->terminal);
        if ($name !== null) {
            $help->command($name, self::commands()[$name]()->usage());
            return 0;
        }
        $help->overview(array_map(static fn (\Closure $create): Usage => $create()->usage(), self::commands()));
        return 0;
    }

    /** Turns the call of a disabled function into advice. Any other error is a bug, and is thrown again. */
    private static function disabledFunction(\Error $error): Failure
    {
        if (preg_match('/^Call to undefined function (?:.*\\\\)?(\w+)\(\)$/', $error->getMessage(), $match) !== 1) {
            throw $error;
        }
        return new Failure("this needs the function $match[1](); take it out of disable_functions in php.ini");
    }

    private function explain(\RuntimeException $error, ?string $name): int
    {
        // The library's messages start with a capital, as PHP's own exceptions do.
        $fromLibrary = str_starts_with(get_class($error), 'OpenCL\Exception');
        $this->complain($fromLibrary ? lcfirst($error->getMessage()) : $error->getMessage());
        if ($error instanceof UsageError) {
            $this->terminal->note('Try `php-opencl ' . ltrim("$name --help") . '`.');
            return self::EXIT_USAGE;
        }
        if (!$error instanceof ExtensionMissing) {
            return self::EXIT_FAILURE;
        }
        if (!extension_loaded('opencl')) {
            $this->explainLoading();
        }
        return self::EXIT_NO_EXTENSION;
    }

    private function explainLoading(): void
    {
        $file = PHP_CONFIG_FILE_SCAN_DIR === '' ? php_ini_loaded_file() : PHP_CONFIG_FILE_SCAN_DIR . '/20-opencl.ini';
        $this->terminal->note('Once it is installed, put this line into ' . ($file ?: 'php.ini') . ':');
        $this->terminal->note('    extension=opencl');
        $this->terminal->note('In a checkout, scripts/run builds it and runs this command with it.');
        $this->terminal->note('--demo and --from FILE work without it.');
    }

    private function complain(string $message): void
    {
        $this->terminal->note(Style::Red->of('php-opencl:'), " $message");
    }
}
