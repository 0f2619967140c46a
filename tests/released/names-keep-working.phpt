--TEST--
Every name that the last release's docs showed is still there, and still in the docs
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_programs('prometheus', 'promtool');
file_exists(PROJECT_ROOT . '/docs/library.md') || exit('skip needs the docs');
?>
--FILE--
<?php
require __DIR__ . '/offered.inc';

$released = file(__DIR__ . '/offered.txt', FILE_IGNORE_NEW_LINES);
show(released: count($released) > 0, gone: array_values(array_diff($released, offered())));
?>
--EXPECT--
released=true gone=[]
