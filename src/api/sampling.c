/* cl_get_sampling(). */
#include "src/api/sample.h"
#include "src/core/sources/source.h"

static void add_seconds(zval *array, const char *key, double seconds)
{
	if (seconds > 0) {
		add_assoc_double(array, key, seconds);
	} else {
		add_assoc_null(array, key);
	}
}

static void sources_array(zval *result, const opencl_sample *sample)
{
	opencl_reason failure;
	zval entry;

	array_init(result);
	for (opencl_source_id id = OPENCL_SOURCE_NONE + 1; id < OPENCL_SOURCE_COUNT; id++) {
		if (!opencl_sample_uses_source(sample, id, &failure)) {
			continue;
		}
		array_init(&entry);
		add_assoc_bool(&entry, "success", !failure);
		if (failure) {
			add_assoc_string(&entry, "reason", opencl_reason_names[failure]);
		} else {
			add_assoc_null(&entry, "reason");
		}
		add_assoc_double(&entry, "duration", sample->summary.sources[id].seconds);
		add_assoc_zval(result, opencl_sources[id]->name, &entry);
	}
}

PHP_FUNCTION(cl_get_sampling)
{
	ZEND_PARSE_PARAMETERS_NONE();

	const opencl_sample *sample = php_opencl_observe(PHP_OPENCL_WITH_STATUS).sample;
	const opencl_feed *feed = &OPENCL_G(feed);
	zval sources;

	sources_array(&sources, sample);
	array_init(return_value);
	add_assoc_string(return_value, "monitor",
		opencl_monitor_is_up(feed)         ? "up"
			: opencl_monitor_is_down(feed) ? "down"
										   : "none");
	add_seconds(return_value, "published_at", feed->last_seen_at);
	add_seconds(return_value, "probe_duration", sample->summary.probe_seconds);
	add_assoc_zval(return_value, "sources", &sources);
}
