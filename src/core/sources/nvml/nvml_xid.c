/* Xid errors, which NVML tells only to a process that has subscribed to them. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>

/* A storm of errors is counted over several rounds, so that it cannot hold one up. */
#define MAX_EVENTS_PER_ROUND 1000

/* Those that NVIDIA's Xid catalogue puts down to the hardware alone, or answers with a reset or a check of the board.
 * Left out is 63, a row that was remapped, which memory_repair reports. docs/health.md repeats the list. */
static const unsigned hardware_xids[] = {
	46, 48, 54, 62, 64, 74, 79, 92, 94, 95, 110, 119, 120, 136, 140, 143, 156, 158};

void opencl_nvml_subscribe_to_xids(opencl_sensor *sensor)
{
	double *count = &sensor->gpu.reading.figures[OPENCL_FIGURE_XID_ERRORS];

	if (!opencl_nvml.create_events || !opencl_nvml.register_events || !opencl_nvml.wait_for_event ||
		opencl_nvml.create_events(&sensor->subscription) != NVML_SUCCESS) {
		sensor->subscription = NULL;
		return;
	}
	if (opencl_nvml.register_events(sensor->handle, NVML_EVENT_TYPE_XID, sensor->subscription) == NVML_SUCCESS) {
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

static void note_xid(opencl_reading *reading, double code)
{
	double *figures = reading->figures;

	*slot_for(reading, code) = (opencl_xid){code, opencl_unix_time()};
	figures[OPENCL_FIGURE_XID_ERRORS]++;
	figures[OPENCL_FIGURE_XID] = code;
	figures[OPENCL_FIGURE_XID_AT] = opencl_unix_time();
	for (size_t i = 0; i < OPENCL_COUNT(hardware_xids); i++) {
		if (code == hardware_xids[i]) {
			figures[OPENCL_FIGURE_HARDWARE_XID] = code;
			figures[OPENCL_FIGURE_HARDWARE_XID_AT] = figures[OPENCL_FIGURE_XID_AT];
		}
	}
}

bool opencl_nvml_collect_xids(opencl_sensor *sensor)
{
	nvml_event event = {0};
	int count = 0;

	while (
		count < MAX_EVENTS_PER_ROUND && opencl_nvml.wait_for_event(sensor->subscription, &event, 0) == NVML_SUCCESS) {
		if (event.type == NVML_EVENT_TYPE_XID) {
			note_xid(&sensor->gpu.reading, (double) event.data);
		}
		count++;
	}
	return count > 0;
}
