#include "src/core/sources/rates.h"

#include <math.h>

/* A rate over more than this many seconds beyond the samples' interval is no longer "now". */
#define LONGEST_SPAN 5.0

void opencl_rates_begin(opencl_sensor *sensor)
{
	const opencl_buffer spare = sensor->earlier_counters;

	sensor->earlier_counters = sensor->gpu.counters;
	sensor->gpu.counters = spare;
	sensor->gpu.counters.size = 0;
	sensor->lacks_rate = false;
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

double opencl_sensor_known_rate(opencl_sensor *sensor, uint64_t key, double value)
{
	const opencl_counter *again = find(&sensor->gpu.counters, key), *earlier = find(&sensor->earlier_counters, key);
	opencl_counter counter = {key, value, opencl_now(), NAN};

	if (again || isnan(value)) {
		return again ? again->rate : NAN;
	}
	const double span = earlier ? counter.read_at - earlier->read_at : INFINITY;
	if (earlier && span <= sensor->settings->status_max_age + LONGEST_SPAN && value >= earlier->value) {
		counter.rate = (value - earlier->value) / span;
		counter = span < OPENCL_SHORTEST_SPAN ? *earlier : counter;
	}
	opencl_buffer_append(&sensor->gpu.counters, &counter, sizeof(counter));
	return counter.rate;
}

double opencl_sensor_rate(opencl_sensor *sensor, uint64_t key, double value)
{
	const double rate = opencl_sensor_known_rate(sensor, key, value);

	sensor->lacks_rate |= isnan(rate) && !isnan(value);
	return rate;
}
