--TEST--
docs/troubleshooting.md has an entry for each code, and no other
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
is_dir(PROJECT_ROOT . '/src') && is_dir(PROJECT_ROOT . '/docs') || exit('skip needs the sources and the docs');
?>
--INI--
opencl.system_root=/nonexistent
--FILE--
<?php
require __DIR__ . '/../support/harness.inc';

$source = implode(array_map('file_get_contents', glob(PROJECT_ROOT . '/src/core/health/*.c')));
preg_match_all('/(?:\.code = |\[OPENCL_FAILURE_\w+\] = |RULE\()"(\w+)"/m', $source, $codes);
preg_match_all('/^### `(\w+)`/m', file_get_contents(PROJECT_ROOT . '/docs/troubleshooting.md'), $entries);
show_as('codes', count(array_unique($codes[1])));
show_as('without an entry', array_diff($codes[1], $entries[1]));
show_as('entries without a code', array_diff($entries[1], $codes[1]));
?>
--EXPECT--
codes: 44
without an entry: []
entries without a code: []
