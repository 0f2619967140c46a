<?php

declare(strict_types=1);

namespace OpenCL\Cli;

/** The pages of --help. */
final class Help
{
    public function __construct(private readonly Terminal $terminal)
    {
    }

    /** @param array<string, Usage> $usages by the command's name */
    public function overview(array $usages): void
    {
        $this->introduce('[COMMAND] [OPTION...]', "Shows this machine's OpenCL devices and GPUs");
        $commands = [];
        foreach ($usages as $name => $usage) {
            $commands[] = [Style::Cyan->of(trim("$name $usage->arguments")), $usage->summary];
        }
        $this->section('Commands', $commands);
        $this->options([
            new Option('json', 'Print JSON (list, info, status, doctor, check, events, pick, bench)'),
            ...MachineOptions::all(),
            new Option('version', 'Print the version'),
        ]);
        $this->section('Exit codes', [
            ['0', 'Success'],
            ['1', 'No such device, an error among the findings, or another failure'],
            ['2', 'A wrong command line'],
            ['3', 'The opencl extension is not loaded'],
            ['', '`check` has the codes of a monitoring plugin instead'],
        ]);
        $this->terminal->line();
        $this->terminal->line('`php-opencl COMMAND --help` says more about each.');
    }

    public function command(string $name, Usage $usage): void
    {
        $this->introduce(trim("$name [OPTION...] $usage->arguments"), $usage->summary);
        $this->options($usage->options);
        if ($usage->details !== '') {
            foreach (['', ...explode("\n", rtrim($usage->details))] as $line) {
                $this->terminal->line($line);
            }
        }
    }

    private function introduce(string $synopsis, string $summary): void
    {
        $this->terminal->line(Style::Bold->of('Usage:'), " php-opencl $synopsis");
        $this->terminal->line();
        $this->terminal->line("$summary.");
    }

    /** @param list<Option> $options */
    private function options(array $options): void
    {
        $row = static fn (Option $option): array => [Style::Cyan->of($option->synopsis()), $option->description];
        $this->section('Options', array_map($row, [...$options, new Option('help', 'Print this help')]));
    }

    /** @param list<list<Text|string>> $rows */
    private function section(string $title, array $rows): void
    {
        $this->terminal->line();
        $this->terminal->line(Style::Bold->of("$title:"));
        $this->terminal->table($rows, indent: '  ');
    }
}
