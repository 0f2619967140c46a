--TEST--
status --all shows every known figure and fact of a card, with its findings and partitions
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/command.inc';

[$ini] = use_cards(['temperature' => 85, 'mig' => ['3g.40gb 42949672960 1073741824 60']]);
show_command('status --all', $ini);
?>
--EXPECT--
$ php-opencl status --all
Card 0: NVIDIA H100 80GB HBM3  pci-01-00-0
  Status
    Health                warning
    State                 ok
    Load                  87%
    Memory                30 GiB
    Total memory          79.65 GiB
    Temperature           85 °C
    Power                 413 W
    Power limit           700 W
    Clock                 1980 MHz
    Memory clock          2619 MHz
    Encoder               0%
    Decoder               12%
    PCIe generation       5
    PCIe lanes            16
    Throttling            none
    ECC errors            0
    Corrected ECC errors  2
    Memory repair         none
    Free memory           49.18 GiB
    Memory load           3%
    Memory temperature    68 °C
    Energy                24 Wh
    PCIe replays          0
    Active NVLinks        18
    NVLinks               18
    Compute mode          default
    Recovery action       none
    Retired pages         0
    Most retired pages    512
    InfoROM damaged       no

  Findings
    card_hot  The NVIDIA H100 80GB HBM3 at 0000:01:00.0 is at 85 °C. It slows itself at 89 °C.

  Hardware
    PCI id                   10de:2330
    Serial number            1650000000001
    Part number              692-2G520-0200-000
    Firmware                 96.00.99.00.01
    Kernel driver            nvidia
    Driver version           580.95.05
    CUDA version             13.0
    Index                    0
    Highest PCIe generation  5
    Most PCIe lanes          16
    Temperature limit        89 °C
    Partition mode           MIG
    Persistence mode         yes

  Partitions
    mig  3g.40gb  1 GiB / 40 GiB  CUDA_VISIBLE_DEVICES=MIG-00112233-4455-4677-8899-aabbccde0001
