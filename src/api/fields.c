#include "src/api/fields.h"

#include "src/api/convert.h"

#include <math.h>

zend_string *php_opencl_figure_keys[OPENCL_FIGURE_COUNT];
static zend_string *throttles[OPENCL_THROTTLE_COUNT], *repairs[OPENCL_REPAIR_COUNT];

static void throttle_list(zval *result, unsigned reasons)
{
	if (!reasons) {
		ZVAL_EMPTY_ARRAY(result);
		return;
	}
	array_init(result);
	for (size_t i = 0; i < OPENCL_THROTTLE_COUNT; i++) {
		if (reasons >> i & 1) {
			add_next_index_str(result, throttles[i]);
		}
	}
}

void php_opencl_field_value(zval *result, const opencl_field *field, double number)
{
	if (isnan(number)) {
		ZVAL_NULL(result);
		return;
	}
	switch (opencl_field_type_of(field)) {
		case OPENCL_AS_INT:
			php_opencl_quantity(result, (uint64_t) number);
			break;
		case OPENCL_AS_BOOL:
			ZVAL_BOOL(result, number != 0);
			break;
		case OPENCL_AS_THROTTLES:
			throttle_list(result, (unsigned) number);
			break;
		case OPENCL_AS_REPAIR:
			ZVAL_INTERNED_STR(result, repairs[(size_t) number]);
			break;
		default:
			ZVAL_DOUBLE(result, number);
	}
}

void php_opencl_add_text(zval *array, const char *key, const char *text)
{
	zval value;

	php_opencl_text(&value, *text ? opencl_string_bytes(text) : (opencl_bytes){NULL, 0});
	add_assoc_zval(array, key, &value);
}

void php_opencl_intern_words(zend_string **words, const char *const *texts, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		words[i] = texts[i] ? zend_string_init_interned(texts[i], strlen(texts[i]), true) : NULL;
	}
}

void php_opencl_fields_startup(void)
{
	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		php_opencl_intern_words(&php_opencl_figure_keys[i], &opencl_figures[i].key, 1);
	}
	php_opencl_intern_words(throttles, opencl_throttle_names, OPENCL_THROTTLE_COUNT);
	php_opencl_intern_words(repairs, opencl_repair_names, OPENCL_REPAIR_COUNT);
}
