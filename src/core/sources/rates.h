/* Rates from counters. Sources call opencl_readout_rate(). */
#ifndef OPENCL_RATES_H
#define OPENCL_RATES_H

#include "src/core/sources/source.h"

/* A rate is taken over at least this many seconds, because some counters tick in milliseconds. */
#define OPENCL_SHORTEST_SPAN 0.1

/* Sets the card's counters aside as the earlier ones. Those that the next read does not ask for are forgotten. */
void opencl_rates_begin(opencl_readout *readout);

#endif
