--TEST--
status and doctor show a file of release 1.0.0, and claim no health for it
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../library/library.inc';

foreach (['status', 'doctor'] as $name) {
    echo "\$ php-opencl $name\n", command_alone("$name --from -", file_get_contents(RELEASED_FILE))['out'];
}
?>
--EXPECT--
$ php-opencl status
Saved at 2026-12-25 17:37:05 UTC: no figure is live.
#  Address       Name                    Temp  Load              Memory          Power  Health   Users      Notes
0  0000:01:00.0  NVIDIA H100 80GB HBM3  61 °C   87%  30 GiB / 79.65 GiB  413 W / 700 W  unknown  ?(28 GiB)
1  0000:43:00.0  Radeon RX 7900 XTX     55 °C   42%   6 GiB / 23.98 GiB  187 W / 303 W  unknown
2  0000:83:00.0  Arc A770                   -     -                   -              -  unknown             asleep

#   PID  User  Load  Memory  Command
0  4242  -        -  28 GiB  python3
No list of processes for #1, #2.
$ php-opencl doctor
Saved at 2026-12-25 17:37:05 UTC: no figure is live.
warning gpu_not_served: 0000:83:00.0
  No OpenCL driver lists the Intel DG2 [Arc A770] (8086:56a0) at 0000:83:00.0. Its kernel driver is i915.
  Fix:
    # On Debian:
    apt-get install intel-opencl-icd

1 warning.
The health of 2 cards is not known.
