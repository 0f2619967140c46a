<?php

declare(strict_types=1);

// Prints package.xml with a list made from the files that are named on standard input.

// The first pattern that matches gives a file's attributes. A file that matches none stays out of the package.
const ROLES = [
    '~^bin/~' => 'role="script" baseinstalldir="/"',
    '~^(lib|web|deploy|stubs)/|^opencl\.stub\.php$~' => 'role="php" baseinstalldir="opencl"',
    '~^src/|^[^/]+\.[ch]$|^config\.(m4|w32)$~' => 'role="src"',
    '~^(docs|examples)/|^[^/]+\.md$|^LICENSE$~' => 'role="doc"',
    '~^tests/(?!browser/)~' => 'role="test"',
];

const SCRIPT_TASKS = <<<'XML'
        <tasks:replace from="/usr/bin/env php" to="php_bin" type="pear-config"/>
        <tasks:replace from="@php_dir@" to="php_dir" type="pear-config"/>
    XML;

$list = '';
foreach (file('php://stdin', FILE_IGNORE_NEW_LINES) ?: [] as $name) {
    foreach (ROLES as $pattern => $attributes) {
        if (preg_match($pattern, $name) === 1) {
            $end = str_starts_with($name, 'bin/') ? ">\n" . SCRIPT_TASKS . "\n   </file>" : '/>';
            $list .= '   <file name="' . htmlspecialchars($name) . "\" $attributes$end\n";
            break;
        }
    }
}
$manifest = (string) file_get_contents(__DIR__ . '/../../package.xml');
echo preg_replace_callback('~(?<=<dir name="/">\n).*(?=^  </dir>)~ms', static fn (): string => $list, $manifest);
