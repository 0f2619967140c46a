/* cl_get_inventory(). */
#include "src/api/card_arrays.h"
#include "src/api/diagnose.h"
#include "src/api/info.h"
#include "src/api/specs.h"

static void device_array(
	zval *result, php_opencl_machine *machine, const opencl_object *device, const opencl_card *card)
{
	zval info, specs;

	php_opencl_info_with_ids(&info, machine, device);
	php_opencl_device_specs(&specs, machine, device);

	array_init(result);
	add_assoc_string(result, "platform", device->platform->id);
	if (card) {
		add_assoc_string(result, "card", card->id);
	} else {
		add_assoc_null(result, "card");
	}
	add_assoc_zval(result, "info", &info);
	add_assoc_zval(result, "specs", &specs);
}

PHP_FUNCTION(cl_get_inventory)
{
	bool with_status = false;
	zval platforms, devices, cards, findings, entry;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(with_status)
	ZEND_PARSE_PARAMETERS_END();

	const unsigned needs = php_opencl_needs(with_status, true);
	php_opencl_cards *known = php_opencl_cards_get(needs);
	php_opencl_machine *machine = known->machine;
	const opencl_snapshot *snapshot = machine->snapshot;

	array_init(&platforms);
	for (size_t i = 0; i < snapshot->platform_count; i++) {
		php_opencl_info_with_ids(&entry, machine, &snapshot->objects[i]);
		add_next_index_zval(&platforms, &entry);
	}
	array_init(&devices);
	for (size_t i = 0; i < snapshot->device_count; i++) {
		device_array(&entry, machine, &snapshot->devices[i], known->list.placements[i].card);
		add_next_index_zval(&devices, &entry);
	}
	php_opencl_cards_array(&cards, known, needs);
	php_opencl_findings_array(&findings, known, needs);

	array_init(return_value);
	add_assoc_zval(return_value, "platforms", &platforms);
	add_assoc_zval(return_value, "devices", &devices);
	add_assoc_zval(return_value, "cards", &cards);
	add_assoc_zval(return_value, "findings", &findings);
}
