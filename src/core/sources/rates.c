#include "src/core/sources/rates.h"

#include <math.h>

/* A rate over more than this many seconds beyond the samples' interval is no longer "now". */
#define LONGEST_SPAN 5.0

void opencl_rates_begin(opencl_readout *readout)
{
	const opencl_buffer spare = readout->earlier_counters;

	readout->earlier_counters = readout->gpu.counters;
	readout->gpu.counters = spare;
	readout->gpu.counters.size = 0;
	readout->lacks_rate = false;
}

static const opencl_counter *find(const opencl_buffer *counters, uint64_t key)
{
	const opencl_counter *items = (const opencl_counter *) counters->data;

	for (size_t i = 0; i < OPENCL_ITEMS(*counters, opencl_counter); i++) {
		if (items[i].key == key) {
			return &items[i];
		}
	}
	return NULL;
}

double opencl_readout_known_rate(opencl_readout *readout, uint64_t key, double value)
{
	const opencl_counter *again = find(&readout->gpu.counters, key), *earlier = find(&readout->earlier_counters, key);
	opencl_counter counter = {key, value, opencl_now(), NAN};

	if (again || isnan(value)) {
		return again ? again->rate : NAN;
	}
	const double span = earlier ? counter.read_at - earlier->read_at : INFINITY;
	if (earlier && span <= readout->settings->status_max_age + LONGEST_SPAN && value >= earlier->value) {
		counter.rate = (value - earlier->value) / span;
		counter = span < OPENCL_SHORTEST_SPAN ? *earlier : counter;
	}
	opencl_buffer_append(&readout->gpu.counters, &counter, sizeof(counter));
	return counter.rate;
}

double opencl_readout_rate(opencl_readout *readout, uint64_t key, double value)
{
	const double rate = opencl_readout_known_rate(readout, key, value);

	readout->lacks_rate |= isnan(rate) && !isnan(value);
	return rate;
}
