--TEST--
Working cards without an OpenCL driver get a note with its fix, and no banner
--EXTENSIONS--
opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/harness.inc';
require_no_nvidia_driver();
?>
--FILE--
<?php
require __DIR__ . '/machines.inc';

$page = serve(machine([], nvidia_card('0000:01:00.0'), by_bus([[]])))->get('/')['body'];
show_as('tones', array_values(array_unique(texts('data-tone="(\w+)"', $page))));
show_as('banners', substr_count($page, 'class="banner"'));
show_as('the note leads to', ...texts('<p class="quiet">.*?href="[^"]*\#([a-z_]+)', $page));
?>
--EXPECT--
tones: ["info","good"]
banners: 0
the note leads to: "gpu_not_served"
