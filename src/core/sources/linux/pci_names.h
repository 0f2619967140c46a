/* Cards' names from the system's list of PCI ids. */
#ifndef OPENCL_PCI_NAMES_H
#define OPENCL_PCI_NAMES_H

#include "src/core/gpu/sample.h"

/* Sets the `bus_name` of each card that the list knows. */
void opencl_name_gpus(opencl_sample *sample);

#endif
