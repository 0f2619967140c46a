<?php

declare(strict_types=1);

namespace OpenCL\Cli;

use OpenCL\Machine;
use OpenCL\System\Php;
use OpenCL\System\Tether;
use OpenCL\Web\LoginLinks;
use OpenCL\Web\Standalone;

/** PHP's built-in web server, running the dashboard as a child of this process. */
final class DashboardServer
{
    /** A hung driver or a slow Prometheus holds one worker, and the others go on. */
    private const WORKERS = '4';

    private const STARTED = '/Development Server \((\S+)\) started/';
    private const CANNOT_LISTEN = '/Failed to listen on .* \(reason: (.*)\)/';
    private const ROUTINE_REQUEST = '/\] \S+:\d+ (Accepted|Closing|Closed without|\[[23]\d\d\]:)/';

    private readonly string $folder;
    private readonly LoginLinks $links;
    /** Null where the dashboard is open, or its token was set. */
    private readonly ?string $madeToken;

    /**
     * @param Machine|null $machine null for this one
     * @param array<string, string> $settings for the server's PHP, on top of this one's
     */
    public function __construct(
        private readonly ?Machine $machine,
        private readonly string $address,
        private readonly array $settings,
        private readonly Terminal $terminal,
    ) {
        $this->folder = PrivateFolder::create();
        $this->links = new LoginLinks($this->folder);
        $isDemo = $machine !== null && $machine->url === null && !$machine->isSaved;
        $needsNone = Standalone::token() !== null || Standalone::mayBeOpen($isDemo);
        $this->madeToken = $needsNone ? null : bin2hex(random_bytes(16));
    }

    /** Serves the machine until this process is ended, and passes on the errors that the server logs. */
    public function run(): never
    {
        [$server, $log] = $this->start();
        [$url, $code] = [null, null];
        while (($line = fgets($log)) !== false) {
            if (preg_match(self::STARTED, $line, $match) === 1) {
                // Every worker logs that line.
                $code = $url === null ? $this->announce("$match[1]/") : $code;
                $url = "$match[1]/";
            } elseif (preg_match(self::CANNOT_LISTEN, $line, $match) === 1) {
                throw new Failure("cannot listen on $this->address: $match[1]; pick another address with --listen");
            } elseif (preg_match(self::ROUTINE_REQUEST, $line) !== 1) {
                $this->terminal->note(rtrim($line));
            }
            if ($code !== null && !$this->links->isUnused($code)) {
                $code = $this->links->create();
                $this->terminal->line('A browser has logged in. For another: ', Style::Bold->of("$url?login=$code"));
            }
        }
        throw new Failure('the server ended with status ' . proc_close($server));
    }

    /** @return array{resource, resource} the process and its log */
    private function start(): array
    {
        $root = dirname(__DIR__, 2);
        $arguments = ['-S', $this->address, '-t', "$root/web", "$root/lib/Web/router.php"];
        $command = Php::command($arguments, $this->settings + self::productionSettings());
        $streams = [['pipe', 'r'], STDOUT, ['pipe', 'w']];
        $server = proc_open(Tether::command($command, $this->folder), $streams, $pipes, null, $this->environment())
            ?: throw new Failure('cannot start PHP\'s server');
        return [$server, $pipes[2]];
    }

    /** @return array<string, string> which, unlike a command line, other users cannot read */
    private function environment(): array
    {
        $own = ['OPENCL_DASHBOARD_LOGIN_LINKS' => $this->folder, 'OPENCL_DASHBOARD_TOKEN' => $this->madeToken];
        if ($this->machine?->url !== null) {
            $own['OPENCL_DASHBOARD_FROM'] = $this->machine->url;
        } elseif ($this->machine?->isSaved) {
            // The server gets a copy, because the original may be a pipe, which can be read only once.
            $own['OPENCL_DASHBOARD_FROM'] = "$this->folder/machine.json";
            file_put_contents($own['OPENCL_DASHBOARD_FROM'], json_encode($this->machine, JSON_THROW_ON_ERROR));
        } elseif ($this->machine !== null) {
            $own += ['OPENCL_DASHBOARD_DEMO' => '1', 'OPENCL_DASHBOARD_FROM' => ''];
        }
        $workers = PHP_OS_FAMILY === 'Linux' ? ['PHP_CLI_SERVER_WORKERS' => self::WORKERS] : [];
        return array_filter($own, is_string(...)) + getenv() + $workers;
    }

    /** @return array<string, string> */
    private static function productionSettings(): array
    {
        $opcache = PHP_EXTENSION_DIR . '/opcache.so';
        return ['display_errors' => '0', 'log_errors' => '1', 'expose_php' => '0']
            + (!extension_loaded('Zend OPcache') && is_file($opcache) ? ['zend_extension' => $opcache] : []);
    }

    /**
     * Output that no terminal shows may be a log. That gets no token, and a link only where there is no other way in.
     *
     * @return string|null the code of the link, if it printed one
     */
    private function announce(string $url): ?string
    {
        [$isSet, $isShown] = [Standalone::token() !== null, $this->terminal->isInteractive()];
        $code = $this->madeToken !== null || ($isSet && $isShown) ? $this->links->create() : null;
        $link = $code === null ? $url : "$url?login=$code";
        $this->terminal->line('The dashboard is at ', Style::Bold->of($link), ' (Ctrl-C stops it)');
        $this->terminal->note(match (true) {
            $isSet => 'Its token is OPENCL_DASHBOARD_TOKEN, which a browser gives as the password.',
            $this->madeToken === null => 'It has no token: anyone who can reach it can read it.',
            $isShown => "That link logs in one browser. Programs send \"Authorization: Bearer $this->madeToken\".",
            default => 'That link logs in one browser. For programs, set OPENCL_DASHBOARD_TOKEN.',
        });
        return $code;
    }
}
