#include "src/api/objects.h"
#include "src/api/probe.h"
#include "params.h"

PHP_FUNCTION(cl_get_platform_ids)
{
	ZEND_PARSE_PARAMETERS_NONE();

	php_opencl_machine *machine = php_opencl_machine_get();
	array_init(return_value);
	for (size_t i = 0; i < machine->snapshot->platform_count; i++) {
		zval platform;
		php_opencl_object_resource(&platform, machine, &machine->snapshot->objects[i]);
		add_next_index_zval(return_value, &platform);
	}
}

PHP_FUNCTION(cl_get_platform_info)
{
	php_opencl_get_info(INTERNAL_FUNCTION_PARAM_PASSTHRU, php_opencl_le_platform, OPENCL_TABLE_PLATFORM);
}
