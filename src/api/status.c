/* cl_get_device_status(), and the status arrays. */
#include "src/api/status.h"

#include "src/api/convert.h"
#include "src/api/fields.h"
#include "src/api/intern.h"
#include "src/api/objects.h"
#include "src/core/health/health.h"
#include "src/core/sources/source.h"

#include <math.h>

/* The places of a status's keys. */
enum {
	KEY_STATE,
	KEY_REASON,
	KEY_HEALTH,
	KEY_SOURCE,
	KEY_SAMPLED_AT,
	KEY_FIRST_FIGURE,
	KEY_PROCESSES = KEY_FIRST_FIGURE + OPENCL_FIGURE_COUNT,
	KEY_PROCESSES_COMPLETE,
	KEY_COUNT
};

/* Every key with null. To copy it and fill in what is known costs half as much as to add each key. */
static HashTable *blank_status;

static zend_string *states[OPENCL_STATE_COUNT], *reasons[OPENCL_REASON_COUNT], *verdicts[OPENCL_HEALTH_COUNT],
	*sources[OPENCL_SOURCE_COUNT];

static void process_list(zval *result, const opencl_gpu *gpu)
{
	const opencl_process *processes = (const opencl_process *) gpu->processes.data;

	array_init(result);
	for (size_t i = 0; i < OPENCL_ITEMS(gpu->processes, opencl_process); i++) {
		zval entry, pid;
		array_init(&entry);
		php_opencl_quantity(&pid, processes[i].pid);
		add_assoc_zval(&entry, "pid", &pid);
		php_opencl_add_text(&entry, "name", processes[i].name);
		php_opencl_add_figure(&entry, "memory_used", OPENCL_FIGURE_MEMORY_USED, processes[i].memory_used);
		php_opencl_add_text(&entry, "user", processes[i].user);
		php_opencl_add_text(&entry, "command", processes[i].command);
		php_opencl_add_text(&entry, "container", processes[i].container);
		php_opencl_add_figure(&entry, "utilization", OPENCL_FIGURE_UTILIZATION, processes[i].utilization);
		php_opencl_add_text(&entry, "job", processes[i].job);
		php_opencl_add_text(&entry, "pod", processes[i].pod);
		php_opencl_add_text(&entry, "unit", processes[i].unit);
		php_opencl_add_figure(&entry, "started_at", OPENCL_FIGURE_HELD_IDLE_SINCE, processes[i].started_at);
		if (processes[i].partition > 0 && processes[i].partition <= OPENCL_ITEMS(gpu->partitions, opencl_partition)) {
			add_assoc_long(&entry, "partition", (zend_long) processes[i].partition - 1);
		} else {
			add_assoc_null(&entry, "partition");
		}
		add_next_index_zval(result, &entry);
	}
}

static void set_word(Bucket *place, zend_string *word)
{
	if (word) {
		ZVAL_INTERNED_STR(&place->val, word);
	}
}

static void status_array(zval *result, const opencl_gpu *gpu, opencl_assignment assigned, double sampled_at)
{
	ZVAL_ARR(result, zend_array_dup(blank_status));

	Bucket *places = Z_ARRVAL_P(result)->arData;
	set_word(&places[KEY_STATE], states[opencl_state_of(gpu->reading.reason)]);
	set_word(&places[KEY_REASON], reasons[gpu->reading.reason]);
	set_word(&places[KEY_HEALTH], verdicts[opencl_judge(gpu, assigned).health]);
	set_word(&places[KEY_SOURCE], sources[gpu->facts.source]);
	ZVAL_DOUBLE(&places[KEY_SAMPLED_AT].val, sampled_at);
	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		if (!isnan(gpu->reading.figures[i])) {
			php_opencl_field_value(&places[KEY_FIRST_FIGURE + i].val, &opencl_figures[i], gpu->reading.figures[i]);
		}
	}
	if (gpu->listing == OPENCL_PROCESSES_COMPLETE || gpu->listing == OPENCL_PROCESSES_VISIBLE) {
		process_list(&places[KEY_PROCESSES].val, gpu);
		ZVAL_BOOL(&places[KEY_PROCESSES_COMPLETE].val, gpu->listing == OPENCL_PROCESSES_COMPLETE);
	}
}

void php_opencl_card_status(zval *result, const opencl_card *card, const opencl_sample *sample)
{
	const opencl_gpu *gpu = opencl_card_gpu(card, sample);

	/* A placeholder lasts as long as the list, and what it says is true of every sample. */
	status_array(result, gpu, card->assigned, card->placeholder ? opencl_unix_time() : gpu->reading.sampled_at);
}

static void status_without_card(zval *result, opencl_reason reason)
{
	opencl_gpu gpu;

	opencl_gpu_init(&gpu, &(opencl_location){0});
	gpu.reading.reason = reason;
	status_array(result, &gpu, OPENCL_ASSIGNED_UNKNOWN, gpu.reading.sampled_at);
}

static void device_status(zval *result, const php_opencl_object *device, const php_opencl_cards *cards)
{
	const bool is_listed = device->machine == cards->machine;
	opencl_card_inputs inputs = cards->inputs;

	/* A device that no driver lists any more is placed among today's cards, since its card may still be there. */
	inputs.snapshot = device->machine->snapshot;
	opencl_cards list = is_listed ? cards->list : opencl_cards_list(&inputs);
	const opencl_placement *placement = &list.placements[device->entry - inputs.snapshot->devices];

	if (!placement->card) {
		status_without_card(result, placement->candidates ? OPENCL_REASON_NOT_PLACED : OPENCL_REASON_NO_SENSORS);
	} else if (!is_listed && placement->card->placeholder) {
		status_without_card(result, OPENCL_REASON_REMOVED);
	} else {
		php_opencl_card_status(result, placement->card, inputs.sample);
	}
	if (!is_listed) {
		opencl_cards_free(&list);
	}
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
	if (opencl_count_devices(device->entry, 1, CL_DEVICE_TYPE_CPU)) {
		status_without_card(return_value, OPENCL_REASON_NO_SENSORS);
		return;
	}
	device_status(return_value, device, php_opencl_cards_get(PHP_OPENCL_WITH_DEVICES | PHP_OPENCL_WITH_STATUS));
}

void php_opencl_status_startup(void)
{
	static const char *const names[KEY_COUNT] = {
		"state", "reason", "health", "source", "sampled_at", [KEY_PROCESSES] = "processes", "processes_complete"};
	HashTable blank;
	zend_string *key;

	zend_hash_init(&blank, KEY_COUNT, NULL, NULL, true);
	for (size_t i = 0; i < KEY_COUNT; i++) {
		php_opencl_intern_words(&key, names[i] ? &names[i] : &opencl_figures[i - KEY_FIRST_FIGURE].key, 1);
		zend_hash_add_empty_element(&blank, key);
	}
	blank_status = php_opencl_template_create(&blank);
	zend_hash_destroy(&blank);
	php_opencl_intern_words(states, opencl_state_names, OPENCL_STATE_COUNT);
	php_opencl_intern_words(reasons, opencl_reason_names, OPENCL_REASON_COUNT);
	php_opencl_intern_words(verdicts, opencl_health_names, OPENCL_HEALTH_COUNT);
	for (size_t i = 0; i < OPENCL_SOURCE_COUNT; i++) {
		php_opencl_intern_words(&sources[i], &opencl_sources[i]->name, 1);
	}
}

void php_opencl_status_shutdown(void)
{
	php_opencl_template_free(blank_status);
}
