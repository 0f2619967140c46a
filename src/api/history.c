/* cl_get_history(). */
#include "src/api/cards.h"
#include "src/api/fields.h"
#include "src/core/sampling/monitor/history.h"

static void series_array(zval *result, opencl_bytes points, double since)
{
	zval times, lists[OPENCL_CHARTED_COUNT], value;
	opencl_figure_id ids[OPENCL_CHARTED_COUNT];
	size_t count = 0;

	array_init(&times);
	for (opencl_figure_id id = 0; id < OPENCL_FIGURE_COUNT; id++) {
		if (opencl_figures[id].use == OPENCL_USE_CHARTED) {
			array_init(&lists[count]);
			ids[count++] = id;
		}
	}
	for (opencl_point point = {.time = since}; opencl_history_next_point(&points, &point);) {
		add_next_index_double(&times, point.time);
		for (size_t i = 0; i < count; i++) {
			php_opencl_field_value(&value, &opencl_figures[ids[i]], point.figures[i]);
			add_next_index_zval(&lists[i], &value);
		}
	}
	array_init(result);
	add_assoc_zval(result, "times", &times);
	for (size_t i = 0; i < count; i++) {
		zend_hash_add_new(Z_ARRVAL_P(result), php_opencl_figure_keys[ids[i]], &lists[i]);
	}
}

static void add_series(zval *result, opencl_bytes records, const opencl_cards *cards, double since)
{
	opencl_location location;
	opencl_bytes points;
	zval series;

	while (opencl_history_next_series(&records, &location, &points)) {
		for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
			if (card->is_found && opencl_location_compare(&card->location, &location) == 0) {
				series_array(&series, points, since);
				add_assoc_zval(result, card->id, &series);
			}
		}
	}
}

PHP_FUNCTION(cl_get_history)
{
	zend_long seconds = 300;
	opencl_file_header header;
	opencl_bytes records;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(seconds)
	ZEND_PARSE_PARAMETERS_END();

	if (seconds < 1) {
		zend_argument_value_error(1, "must be greater than 0");
		RETURN_THROWS();
	}
	if (!php_opencl_update_feed()) {
		RETURN_EMPTY_ARRAY();
	}
	const opencl_cards *cards = &php_opencl_cards_get(0)->list;
	char *path = opencl_format("%s" OPENCL_HISTORY_SUFFIX, OPENCL_G(feed).path);
	/* The feed's own buffer, so that nothing leaks where the arrays run into the memory limit. */
	opencl_buffer *file = &OPENCL_G(feed).bytes;
	const opencl_file_fault fault = opencl_file_load(path, OPENCL_MAX_HISTORY_SIZE, file);

	free(path);
	array_init(return_value);
	if (fault.kind == OPENCL_FILE_GOOD &&
		opencl_file_open(opencl_buffer_bytes(file), &header, &records) == OPENCL_FILE_GOOD) {
		add_series(return_value, records, cards, opencl_unix_time() - (double) seconds);
	}
	opencl_buffer_free(file);
}
