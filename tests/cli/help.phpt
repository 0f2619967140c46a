--TEST--
--help describes every command, also without the extension, and --version gives the version
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

$help = command('--help');
preg_match_all('/^  ([a-z]+)/m', $help['out'], $commands);
show_as('exit', $help['status']);
show_as('commands', $commands[1]);
show_as('same for -h and help', command('-h') === $help, command('help') === $help);
show_as('same without the extension', run([PHP_BINARY, '-n', COMMAND, '--help']) === $help);
foreach ($commands[1] as $name) {
    echo strtok(command("$name --help")['out'], "\n"), "\n";
}
show_command('help status');
show_as('version is right', command('--version')['out'] === 'php-opencl ' . phpversion('opencl') . ' (PHP ' . PHP_VERSION . ")\n");
?>
--EXPECT--
exit: 0
commands: ["list","info","status","doctor","check","events","clear","pick","run","inventory","bench","metrics","serve","monitor"]
same for -h and help: true true
same without the extension: true
Usage: php-opencl list [OPTION...]
Usage: php-opencl info [OPTION...] [DEVICE] [KEY...]
Usage: php-opencl status [OPTION...]
Usage: php-opencl doctor [OPTION...]
Usage: php-opencl check [OPTION...]
Usage: php-opencl events [OPTION...] [CARD]
Usage: php-opencl clear [OPTION...] CARD
Usage: php-opencl pick [OPTION...]
Usage: php-opencl run [OPTION...] -- COMMAND [ARGUMENT...]
Usage: php-opencl inventory [OPTION...]
Usage: php-opencl bench [OPTION...] [DEVICE]
Usage: php-opencl metrics [OPTION...]
Usage: php-opencl serve [OPTION...]
Usage: php-opencl monitor [OPTION...]
$ php-opencl help status
Usage: php-opencl status [OPTION...]

Show each card's health, temperature, load, memory and power.

Options:
  --watch [SECONDS]  Repeat (default: every second); q quits
  --processes        List the processes that use each card
  --all              Show every figure, the hardware and the partitions
  --query KEYS       Print only these keys, in base units: id,temperature,utilization
  --csv              Print CSV
  --json             Print JSON
  --from FILE        Use what `inventory --status` saved (- is standard input), or a URL
  --demo             Use a simulated machine
  --help             Print this help

A dash, or in CSV an empty cell, marks a figure that the card does not report.
On a terminal --watch fills the screen: s sorts, and the arrow keys scroll.
With --json, --watch prints each sample as one line.
version is right: true
