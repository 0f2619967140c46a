<?php

// scripts/generate writes this file from src/core/gpu/units.def.

declare(strict_types=1);

namespace OpenCL;

/** The unit of a fact or a figure. */
enum Unit: string
{
    case Ratio = 'ratio';
    case Bytes = 'bytes';
    case ByteRate = 'byte_rate';
    case Celsius = 'celsius';
    case Watts = 'watts';
    case Joules = 'joules';
    case Hertz = 'hertz';
    case Time = 'time';
    case Count = 'count';
    case Number = 'number';
    case Bool = 'bool';
    case Text = 'text';
    case Throttles = 'throttles';
    case Repair = 'repair';
    case Activity = 'activity';
    case ComputeMode = 'compute_mode';
    case Recovery = 'recovery';
    case Fabric = 'fabric';

    /** @return list<\BackedEnum> the words that a value can be or list, where it is no number or text */
    public function words(): array
    {
        return match ($this) {
            self::Throttles => ThrottleReason::known(),
            self::Repair => MemoryRepair::known(),
            self::Activity => Activity::known(),
            self::ComputeMode => ComputeMode::known(),
            self::Recovery => RecoveryAction::known(),
            self::Fabric => FabricState::known(),
            default => [],
        };
    }
}
