#include "params.h"

#include "src/api/info.h"
#include "src/api/names.h"

void php_opencl_get_info(INTERNAL_FUNCTION_PARAMETERS, int resource_type, opencl_table_id table)
{
	zval *resource;
	zend_string *text = NULL;
	zend_long value = 0;
	bool wants_all = true;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_LONG_OR_NULL(text, value, wants_all)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_object *object = php_opencl_fetch(resource, 1, resource_type, opencl_tables[table].resource_type);
	if (!object) {
		RETURN_THROWS();
	}
	if (UNEXPECTED(!object->info)) {
		object->info = php_opencl_info_with_resources(object);
	}
	if (wants_all) {
		GC_ADDREF(object->info);
		RETURN_ARR(object->info);
	}

	const php_opencl_name *name = php_opencl_name_argument(table, text, value, 2);
	const zval *answer = name ? zend_hash_find_known_hash(object->info, name->key) : NULL;
	if (answer) {
		RETURN_COPY(answer);
	}
}
