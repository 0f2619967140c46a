#include "src/core/opencl/probe/probe.h"

#include "src/core/base/records.h"
#include "src/core/opencl/snapshot/format.h"

#include <math.h>

#define FIRST_RETRY 30.0
#define MAX_DOUBLINGS 20

double opencl_probe_schedule(opencl_bytes previous, bool worth_retrying, double max_age, opencl_buffer *snapshot)
{
	const double longest = max_age > 0 ? max_age : INFINITY;
	opencl_record last;

	if (!worth_retrying) {
		return longest;
	}
	const uint32_t retries = opencl_record_take(&previous, OPENCL_TAG_RETRIES, &last) ? last.number + 1 : 0;
	const double delay = FIRST_RETRY * (1U << (retries < MAX_DOUBLINGS ? retries : MAX_DOUBLINGS));
	opencl_record_append(snapshot, OPENCL_TAG_RETRIES, retries, NULL, 0);
	return delay < longest ? delay : longest;
}
