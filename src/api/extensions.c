/* The lists that drivers give as one string: extensions and built-in kernels. */
#include "src/api/objects.h"
#include "src/api/text.h"
#include "src/core/specs/specs.h"

static void add_words(zval *list, HashTable *seen, opencl_bytes text, const char *separators)
{
	opencl_bytes word;

	while (opencl_next_word(&text, separators, &word)) {
		zend_string *name = php_opencl_utf8(word);
		if (zend_hash_add_empty_element(seen, name)) {
			add_next_index_str(list, zend_string_copy(name));
		}
		zend_string_release(name);
	}
}

static void split(zval *list, opencl_bytes text, opencl_bytes more, const char *separators)
{
	HashTable seen;

	array_init(list);
	zend_hash_init(&seen, 0, NULL, NULL, false);
	add_words(list, &seen, text, separators);
	add_words(list, &seen, more, separators);
	zend_hash_destroy(&seen);
}

static const opencl_object *fetch_platform_or_device(const zval *argument)
{
	if (Z_TYPE_P(argument) != IS_RESOURCE ||
		(Z_RES_TYPE_P(argument) != php_opencl_le_platform && Z_RES_TYPE_P(argument) != php_opencl_le_device)) {
		php_opencl_resource_error(argument, 1, "cl_platform or cl_device");
		return NULL;
	}
	return ((php_opencl_object *) Z_RES_VAL_P(argument))->entry;
}

static opencl_bytes reported_extensions(const opencl_object *entry)
{
	return opencl_answer_text(entry, entry->platform ? CL_DEVICE_EXTENSIONS : CL_PLATFORM_EXTENSIONS);
}

static opencl_bytes implied_extension(const opencl_object *entry)
{
	return opencl_string_bytes(entry->platform ? opencl_specs_implied_extension(entry) : NULL);
}

PHP_FUNCTION(cl_get_extensions)
{
	zval *resource;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(resource)
	ZEND_PARSE_PARAMETERS_END();

	const opencl_object *entry = fetch_platform_or_device(resource);
	if (!entry) {
		RETURN_THROWS();
	}
	split(return_value, reported_extensions(entry), implied_extension(entry), OPENCL_WHITE_SPACE);
}

static bool list_contains(opencl_bytes extensions, opencl_bytes wanted)
{
	opencl_bytes word;

	while (opencl_next_word(&extensions, OPENCL_WHITE_SPACE, &word)) {
		if (word.size == wanted.size && zend_binary_strcasecmp(word.data, word.size, wanted.data, wanted.size) == 0) {
			return true;
		}
	}
	return false;
}

PHP_FUNCTION(cl_has_extension)
{
	zval *resource;
	zend_string *extension;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(resource)
		Z_PARAM_STR(extension)
	ZEND_PARSE_PARAMETERS_END();

	const opencl_object *entry = fetch_platform_or_device(resource);
	if (!entry) {
		RETURN_THROWS();
	}
	const opencl_bytes wanted = php_opencl_trimmed(extension);
	RETURN_BOOL(list_contains(reported_extensions(entry), wanted) || list_contains(implied_extension(entry), wanted));
}

PHP_FUNCTION(cl_get_built_in_kernels)
{
	zval *resource;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(resource)
	ZEND_PARSE_PARAMETERS_END();

	const php_opencl_object *device = php_opencl_fetch_device(resource, 1);
	if (!device) {
		RETURN_THROWS();
	}
	split(return_value, opencl_answer_text(device->entry, CL_DEVICE_BUILT_IN_KERNELS), (opencl_bytes){0}, ";");
}
