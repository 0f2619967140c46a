#include "src/api/card_arrays.h"

#include "src/api/convert.h"
#include "src/api/fields.h"
#include "src/api/intern.h"
#include "src/api/specs.h"
#include "src/api/status.h"

#include <math.h>

static void add_hardware(zval *array, const opencl_facts *facts)
{
	zval hardware, value;

	array_init_size(&hardware, OPENCL_FACT_COUNT);
	for (size_t i = 0; i < OPENCL_FACT_COUNT; i++) {
		const opencl_field *field = &opencl_facts_table[i];
		if (opencl_field_type_of(field) == OPENCL_AS_STRING) {
			php_opencl_add_text(&hardware, field->key, facts->hardware[i].text);
		} else {
			php_opencl_field_value(&value, field, facts->hardware[i].number);
			add_assoc_zval(&hardware, field->key, &value);
		}
	}
	add_assoc_zval(array, "hardware", &hardware);
}

/* These variables go into a job's environment, so only a plain name and a plain value pass. */
static void add_environment(zval *array, const char *variables)
{
	opencl_bytes rest = opencl_string_bytes(variables), pair;
	zval environment;

	array_init(&environment);
	while (opencl_next_word(&rest, " ", &pair)) {
		const size_t name_size = strspn(pair.data, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
		if (name_size > 0 && pair.data[name_size] == '=') {
			zval value;
			php_opencl_text(&value, (opencl_bytes){pair.data + name_size + 1, pair.size - name_size - 1});
			add_assoc_zval_ex(&environment, pair.data, name_size, &value);
		}
	}
	add_assoc_zval(array, "environment", &environment);
}

static void add_partitions(zval *array, const opencl_gpu *gpu, bool with_figures)
{
	static const opencl_partition_figures unknown = {false, NAN, NAN, NAN};
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;
	char address[OPENCL_PCI_TEXT_SIZE];
	zval list, entry;

	array_init(&list);
	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		const opencl_partition *partition = &partitions[i];
		const opencl_partition_figures *figures =
			with_figures && partition->figures.are_read ? &partition->figures : &unknown;
		array_init(&entry);
		add_assoc_string(&entry, "kind", opencl_partition_names[partition->kind]);
		php_opencl_add_text(&entry, "name", partition->name);
		php_opencl_add_text(&entry, "uuid", partition->uuid);
		php_opencl_add_text(&entry, "pci_address",
			partition->address.has_domain ? opencl_pci_format(&partition->address, address) : "");
		add_environment(&entry, partition->environment);
		php_opencl_add_figure(&entry, "memory", OPENCL_FIGURE_MEMORY_TOTAL, (double) partition->memory);
		php_opencl_add_figure(&entry, "memory_used", OPENCL_FIGURE_MEMORY_USED, figures->memory_used);
		php_opencl_add_figure(&entry, "memory_free", OPENCL_FIGURE_MEMORY_FREE, figures->memory_free);
		php_opencl_add_figure(&entry, "utilization", OPENCL_FIGURE_UTILIZATION, figures->utilization);
		add_next_index_zval(&list, &entry);
	}
	add_assoc_zval(array, "partitions", &list);
}

static void card_array(zval *result, const opencl_card *card, const opencl_gpu *gpu, bool with_devices)
{
	zval devices, specs;

	array_init(&devices);
	for (size_t i = 0; with_devices && i < card->device_count; i++) {
		add_next_index_string(&devices, card->devices[i]->id);
	}
	php_opencl_specs_array(&specs, &card->specs);

	array_init(result);
	add_assoc_string(result, "id", card->id);
	add_assoc_zval(result, "devices", &devices);
	add_assoc_zval(result, "specs", &specs);
	add_hardware(result, &gpu->facts);
	add_environment(result, card->environment);
	add_partitions(result, gpu, false);
	if (card->assigned == OPENCL_ASSIGNED_UNKNOWN) {
		add_assoc_null(result, "assigned");
	} else {
		add_assoc_bool(result, "assigned", card->assigned == OPENCL_ASSIGNED_YES);
	}
}

static void cards_without_status(zval *result, php_opencl_cards *cards, bool with_devices)
{
	zval *kept = &cards->arrays[with_devices], entry;

	if (!Z_ISUNDEF_P(kept)) {
		ZVAL_COPY_VALUE(result, kept);
		return;
	}
	array_init(result);
	for (const opencl_card *card = cards->list.items; card < cards->list.items + cards->list.count; card++) {
		card_array(&entry, card, opencl_card_gpu(card, cards->inputs.sample), with_devices);
		add_next_index_zval(result, &entry);
	}
	if (php_opencl_intern(result)) {
		ZVAL_COPY_VALUE(kept, result);
	}
}

void php_opencl_cards_array(zval *result, php_opencl_cards *cards, unsigned needs)
{
	cards_without_status(result, cards, needs & PHP_OPENCL_WITH_DEVICES);
	if (!(needs & PHP_OPENCL_WITH_STATUS)) {
		return;
	}
	SEPARATE_ARRAY(result);
	for (size_t i = 0; i < cards->list.count; i++) {
		zval *card = zend_hash_index_find(Z_ARRVAL_P(result), i), status;
		const opencl_gpu *gpu = opencl_card_gpu(&cards->list.items[i], cards->inputs.sample);
		SEPARATE_ARRAY(card);
		if (gpu->partitions.size > 0 && gpu->reading.reason == OPENCL_REASON_NONE) {
			add_partitions(card, gpu, true);
		}
		php_opencl_card_status(&status, &cards->list.items[i], cards->inputs.sample);
		add_assoc_zval(card, "status", &status);
	}
}

PHP_FUNCTION(cl_get_cards)
{
	bool with_status = false, with_devices = true;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(with_status)
		Z_PARAM_BOOL(with_devices)
	ZEND_PARSE_PARAMETERS_END();

	const unsigned needs = php_opencl_needs(with_status, with_devices);
	php_opencl_cards_array(return_value, php_opencl_cards_get(needs), needs);
}
