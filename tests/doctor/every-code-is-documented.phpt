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
$page = file_get_contents(PROJECT_ROOT . '/docs/troubleshooting.md');
preg_match_all('/^(?:###|\|) `(\w+)`/m', $page, $entries);
preg_match_all('/RULE\("(\w+)",\s+(\w+)/', $source, $rules, PREG_SET_ORDER);
show_as('codes', count(array_unique($codes[1])));
show_as('without an entry', array_diff($codes[1], $entries[1]));
show_as('entries without a code', array_diff($entries[1], $codes[1]));
show_as('with another severity', array_column(array_filter($rules, fn ($rule) => !stripos($page, "`$rule[1]` | $rule[2] |")), 1));
?>
--EXPECT--
codes: 62
without an entry: []
entries without a code: []
with another severity: []
