/* Making a program from source. */
#include "src/api/compute/resources.h"

#include "zend_smart_str.h"

/* Returns NULL after throwing. */
static zend_string *join_sources(HashTable *sources)
{
	smart_str joined = {0};
	zval *source;

	ZEND_HASH_FOREACH_VAL (sources, source) {
		ZVAL_DEREF(source);
		if (Z_TYPE_P(source) != IS_STRING) {
			zend_argument_type_error(2, "must contain only strings, %s found", zend_zval_type_name(source));
			smart_str_free(&joined);
			return NULL;
		}
		smart_str_append(&joined, Z_STR_P(source));
	}
	ZEND_HASH_FOREACH_END();
	return smart_str_extract(&joined);
}

static void create(zval *result, php_opencl_node *context, zend_string *source)
{
	const char *text = ZSTR_VAL(source);
	if (ZSTR_LEN(source) == 0) {
		zend_argument_value_error(2, "must not be empty");
		return;
	}
	if (strlen(text) != ZSTR_LEN(source)) {
		zend_argument_value_error(2, "must not contain any null bytes");
		return;
	}

	cl_int error = CL_SUCCESS;
	cl_program handle = php_opencl_calls(context)->clCreateProgramWithSource(context->handle, 1, &text, NULL, &error);
	if (php_opencl_check(error, "clCreateProgramWithSource") == FAILURE) {
		return;
	}

	php_opencl_program *program = php_opencl_node_create(result, PHP_OPENCL_PROGRAM, sizeof(*program), handle, context);
	program->source = zend_string_copy(source);
	program->options = ZSTR_EMPTY_ALLOC();
	zend_hash_init(&program->type_sizes, 0, NULL, NULL, false);
}

PHP_FUNCTION(cl_create_program_with_source)
{
	zval *argument;
	HashTable *sources;
	zend_string *source;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_ARRAY_HT_OR_STR(sources, source)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_node *context = php_opencl_node_fetch(argument, 1, PHP_OPENCL_CONTEXT);
	if (!context) {
		RETURN_THROWS();
	}
	source = sources ? join_sources(sources) : zend_string_copy(source);
	if (!source) {
		RETURN_THROWS();
	}
	create(return_value, context, source);
	zend_string_release(source);
}
