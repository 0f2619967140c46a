/* cl_get_device_status(), and the status arrays. */
#include "api/status.h"
#include "api/objects.h"
#include "core/sensors/source.h"
#include "params.h"

#include <math.h>

/* Interned at start-up, since a dashboard asks for these arrays all the time. */
static struct {
	zend_string *state, *source, *sampled_at, *processes;
	zend_string *gauges[OPENCL_GAUGE_COUNT];
	zend_string *states[OPENCL_STATE_COUNT];
	zend_string *sources[OPENCL_SOURCE_COUNT];
	zend_string *throttles[OPENCL_THROTTLE_COUNT];
} words;

static void number_value(zval *result, double number, bool is_whole)
{
	if (isnan(number)) {
		ZVAL_NULL(result);
	} else if (is_whole) {
		php_opencl_quantity(result, (uint64_t) number);
	} else {
		ZVAL_DOUBLE(result, number);
	}
}

static void throttle_list(zval *result, unsigned reasons)
{
	if (!reasons) {
		ZVAL_EMPTY_ARRAY(result);
		return;
	}
	array_init(result);
	for (size_t i = 0; i < OPENCL_THROTTLE_COUNT; i++) {
		if (reasons >> i & 1) {
			add_next_index_str(result, words.throttles[i]);
		}
	}
}

static void process_list(zval *result, const opencl_sample *sample, const opencl_place *place)
{
	array_init(result);
	for (size_t i = 0; i < sample->process_count; i++) {
		const opencl_process *process = &sample->processes[i];
		if (opencl_place_compare(&process->place, place) != 0) {
			continue;
		}
		zval entry, value;
		array_init(&entry);
		php_opencl_quantity(&value, process->pid);
		add_assoc_zval(&entry, "pid", &value);
		php_opencl_text(&value, process->name[0] ? opencl_string_bytes(process->name) : (opencl_bytes){0});
		add_assoc_zval(&entry, "name", &value);
		number_value(&value, process->memory_used, true);
		add_assoc_zval(&entry, "memory_used", &value);
		add_next_index_zval(result, &entry);
	}
}

static void status_array(zval *result, const opencl_sample *sample, const opencl_reading *reading)
{
	zend_array *status = zend_new_array(OPENCL_GAUGE_COUNT + 4);
	zval value;

	zend_hash_real_init_mixed(status);
	ZVAL_STR(&value, words.states[reading->state]);
	_zend_hash_append(status, words.state, &value);
	ZVAL_NULL(&value);
	if (reading->source != OPENCL_SOURCE_NONE) {
		ZVAL_STR(&value, words.sources[reading->source]);
	}
	_zend_hash_append(status, words.source, &value);
	number_value(&value, reading->sampled_at, false);
	_zend_hash_append(status, words.sampled_at, &value);

	for (size_t i = 0; i < OPENCL_GAUGE_COUNT; i++) {
		if (i == OPENCL_GAUGE_THROTTLE && !isnan(reading->figures[i])) {
			throttle_list(&value, (unsigned) reading->figures[i]);
		} else {
			number_value(&value, reading->figures[i], opencl_gauge_kinds[i].is_whole);
		}
		_zend_hash_append(status, words.gauges[i], &value);
	}

	ZVAL_NULL(&value);
	if (reading->lists_processes) {
		process_list(&value, sample, &reading->place);
	}
	_zend_hash_append(status, words.processes, &value);
	ZVAL_ARR(result, status);
}

static void blank_status(zval *result, opencl_state state)
{
	opencl_reading reading = {.source = OPENCL_SOURCE_NONE};

	opencl_reading_reset(&reading, state);
	status_array(result, &(opencl_sample){0}, &reading);
}

static void status_at(zval *result, const opencl_sample *sample, const opencl_card *card, opencl_state otherwise)
{
	const opencl_reading *reading = opencl_reading_find(sample->readings, sample->count, &card->place);

	if (card->is_placed && reading) {
		status_array(result, sample, reading);
	} else {
		blank_status(result, otherwise);
	}
}

void php_opencl_card_status(zval *result, const php_opencl_cards *cards, const opencl_card *card)
{
	/* A placed card lacks a reading only while another worker is held up in the very first sample. */
	status_at(result, &cards->sample, card, card->is_placed ? OPENCL_STATE_UNRESPONSIVE : OPENCL_STATE_UNSUPPORTED);
}

static const opencl_card *card_of(const php_opencl_object *device)
{
	const php_opencl_cards *cards = php_opencl_cards_get(device->machine, PHP_OPENCL_CARDS_AS_KNOWN);
	return cards->list.of_device[device->entry - device->machine->snapshot->devices];
}

PHP_FUNCTION(cl_get_device_status)
{
	zval *argument;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(argument)
	ZEND_PARSE_PARAMETERS_END();

	const php_opencl_object *device = php_opencl_fetch_device(argument, 1);
	if (!device) {
		RETURN_THROWS();
	}
	php_opencl_machine *machine = php_opencl_machine_get();
	if (!card_of(device)) {
		blank_status(return_value, OPENCL_STATE_UNSUPPORTED);
		return;
	}

	const php_opencl_cards *cards = php_opencl_cards_get(machine, PHP_OPENCL_CARDS_LIVE);
	if (device->machine == machine) {
		php_opencl_card_status(return_value, cards, card_of(device));
	} else {
		/* No driver lists the device any more, but its card may still be there. */
		status_at(return_value, &cards->sample, card_of(device), OPENCL_STATE_LOST);
	}
}

static zend_string *word(const char *text)
{
	return zend_string_init_interned(text, strlen(text), true);
}

void php_opencl_status_startup(void)
{
	words.state = word("state");
	words.source = word("source");
	words.sampled_at = word("sampled_at");
	words.processes = word("processes");
	for (size_t i = 0; i < OPENCL_GAUGE_COUNT; i++) {
		words.gauges[i] = word(opencl_gauge_kinds[i].key);
	}
	for (size_t i = 0; i < OPENCL_STATE_COUNT; i++) {
		words.states[i] = word(opencl_state_names[i]);
	}
	for (size_t i = OPENCL_SOURCE_NONE + 1; i < OPENCL_SOURCE_COUNT; i++) {
		words.sources[i] = word(opencl_sources[i]->name);
	}
	for (size_t i = 0; i < OPENCL_THROTTLE_COUNT; i++) {
		words.throttles[i] = word(opencl_throttle_names[i]);
	}
}
