<?php

// scripts/generate writes this file from src/core/gpu/words/reasons.def.

declare(strict_types=1);

namespace OpenCL;

/** Why a status's state is not "ok". */
enum Reason: string
{
    case Suspended = 'suspended';
    case NoSensors = 'no_sensors';
    case NoKernelDriver = 'no_kernel_driver';
    case PassedThrough = 'passed_through';
    case NotAssigned = 'not_assigned';
    case NotPlaced = 'not_placed';
    case LibraryMissing = 'library_missing';
    case NvmlMismatch = 'nvml_mismatch';
    case NotSampled = 'not_sampled';
    case PermissionDenied = 'permission_denied';
    case CgroupDenied = 'cgroup_denied';
    case Timeout = 'timeout';
    case Crashed = 'crashed';
    case DriverError = 'driver_error';
    case OffTheBus = 'off_the_bus';
    case ResetRequired = 'reset_required';
    case Removed = 'removed';
    case Unknown = 'unknown';

    /** @return list<self> the words that this release's extension gives */
    public static function known(): array
    {
        return array_slice(self::cases(), 0, -1);
    }

    public function meaning(): string
    {
        return match ($this) {
            self::Suspended => 'The kernel has suspended the card.',
            self::NoSensors => 'No source reads this device or its kernel driver, or the driver gives no figure.',
            self::NoKernelDriver => 'No kernel driver is bound to the card.',
            self::PassedThrough => 'The card is set aside for a virtual machine.',
            self::NotAssigned => 'The driver does not show the card to this container.',
            self::NotPlaced => 'Nothing tells which of several cards the device is.',
            self::LibraryMissing => 'The vendor\'s management library is not installed.',
            self::NvmlMismatch =>
                'NVML is of another version than the kernel\'s driver, as after an upgrade without a reboot.',
            self::NotSampled => 'No sample has reached the card yet: its source is starting, time ran out or no child '
                . 'started.',
            self::PermissionDenied => 'This user may not open the card or its files.',
            self::CgroupDenied =>
                'The card\'s device file is there, but the container\'s or service\'s cgroup forbids it.',
            self::Timeout => 'The card or its source did not answer in time.',
            self::Crashed => 'The child that read the card crashed or exited.',
            self::DriverError => 'The driver answered with errors, as it does during a reset.',
            self::OffTheBus => 'The card no longer answers on the bus.',
            self::ResetRequired => 'The driver has given up on the card until it is reset.',
            self::Removed => 'The card was here, and is no longer listed.',
            self::Unknown => 'A saved machine does not say, or has a word of a later release.',
        };
    }
}
