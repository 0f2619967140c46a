/* Xid errors, which NVML tells only to a process that has subscribed to them. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

/* A storm of errors is counted over several rounds, so that it cannot hold one up. */
#define MAX_EVENTS_PER_ROUND 1000

void opencl_nvml_subscribe_to_xids(opencl_readout *readout)
{
	double *count = &readout->gpu.reading.figures[OPENCL_FIGURE_XID_ERRORS];

	if (!opencl_nvml.create_events || !opencl_nvml.register_events || !opencl_nvml.wait_for_event ||
		opencl_nvml.create_events(&readout->subscription) != NVML_SUCCESS) {
		readout->subscription = NULL;
		return;
	}
	if (opencl_nvml.register_events(readout->handle, NVML_EVENT_TYPE_XID, readout->subscription) == NVML_SUCCESS) {
		*count = isnan(*count) ? 0 : *count;
	}
}

/* A new code takes the slot that has gone unused for longest. */
static opencl_xid *slot_for(opencl_reading *reading, double code)
{
	opencl_xid *oldest = reading->xids;

	for (opencl_xid *slot = reading->xids; slot < reading->xids + OPENCL_XID_SLOTS; slot++) {
		if (slot->code == code) {
			return slot;
		}
		oldest = slot->at < oldest->at ? slot : oldest;
	}
	return oldest;
}

bool opencl_nvml_collect_xids(opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;
	nvml_event event = {0};
	int count = 0;

	while (
		count < MAX_EVENTS_PER_ROUND && opencl_nvml.wait_for_event(readout->subscription, &event, 0) == NVML_SUCCESS) {
		if (event.type == NVML_EVENT_TYPE_XID) {
			*slot_for(reading, (double) event.data) = (opencl_xid){(double) event.data, opencl_unix_time()};
			reading->figures[OPENCL_FIGURE_XID_ERRORS]++;
		}
		count++;
	}
	return count > 0;
}
