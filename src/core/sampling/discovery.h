/* Which cards there are: those that the kernel shows, and those that only OpenCL's probe has seen. Those that only a
 * library knows are found in its round. */
#ifndef OPENCL_DISCOVERY_H
#define OPENCL_DISCOVERY_H

#include "src/core/gpu/sample.h"
#include "src/core/opencl/snapshot/snapshot.h"
#include "src/core/runner/runner.h"

/* Work for a child: reports each card's facts, partitions and first reading. */
void opencl_report_discovery(opencl_report *report, const opencl_settings *settings);

/* Brings the sample's cards in line with those in the records of a discovery, and makes their facts due. */
void opencl_merge_discovery(opencl_sample *sample, opencl_bytes records);

/* Adds as lost each opencl_pci_gpu that a probe saw and that has left the bus since. */
void opencl_add_removed_gpus(opencl_sample *sample, const opencl_buffer *probed);

/* A library can count a card whose address it cannot tell. These take it from a device. The snapshot may be NULL. */
bool opencl_find_hidden_gpu(const opencl_sample *sample, const opencl_snapshot *snapshot, opencl_location *location);
void opencl_add_hidden_gpus(opencl_sample *sample, const opencl_snapshot *snapshot);

#endif
