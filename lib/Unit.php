<?php

// scripts/generate writes this file from src/core/gpu/units.def.

declare(strict_types=1);

namespace OpenCL;

/** The unit of a fact or a figure. */
enum Unit: string
{
    case Ratio = 'ratio';
    case Bytes = 'bytes';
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
}
