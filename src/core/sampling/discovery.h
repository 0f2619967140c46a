/* Finds the cards that the kernel shows. Those that only a library knows are found when its cards are read. */
#ifndef OPENCL_DISCOVERY_H
#define OPENCL_DISCOVERY_H

#include "src/core/runner/runner.h"
#include "src/core/gpu/sample.h"

/* Work for a child: reports each card's facts, partitions and first reading, and then the end of a round. */
void opencl_report_discovery(opencl_report *report, const opencl_settings *settings);

/* Brings the sample's cards in line with those that were found, and makes their facts due. The monitor also gives what
 * it found the last time, and then a card that has left the bus stays as lost. Returns a bit for each source that has
 * gained a card. */
unsigned opencl_merge_discovery(opencl_sample *sample, const opencl_sample *found, const opencl_sample *found_before);

#endif
