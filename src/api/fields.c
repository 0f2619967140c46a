#include "src/api/fields.h"

#include "src/api/convert.h"

#include <math.h>

zend_string *php_opencl_figure_keys[OPENCL_FIGURE_COUNT];
static zend_string *unit_words[OPENCL_UNIT_COUNT][OPENCL_MOST_WORDS];

static void word_list(zval *result, zend_string *const *words, unsigned bits)
{
	if (!bits) {
		ZVAL_EMPTY_ARRAY(result);
		return;
	}
	array_init(result);
	for (size_t i = 0; i < OPENCL_MOST_WORDS; i++) {
		if (bits >> i & 1) {
			add_next_index_str(result, words[i]);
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
		case OPENCL_AS_WORDS:
			word_list(result, unit_words[field->unit], (unsigned) number);
			break;
		case OPENCL_AS_WORD:
			ZVAL_INTERNED_STR(result, unit_words[field->unit][(size_t) number]);
			break;
		default:
			ZVAL_DOUBLE(result, number);
	}
}

void php_opencl_add_figure(zval *array, const char *key, opencl_figure_id like, double number)
{
	zval value;

	php_opencl_field_value(&value, &opencl_figures[like], opencl_field_check(&opencl_figures[like], number));
	add_assoc_zval(array, key, &value);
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
	for (size_t unit = 0; unit < OPENCL_UNIT_COUNT; unit++) {
		php_opencl_intern_words(unit_words[unit], opencl_unit_words[unit], OPENCL_MOST_WORDS);
	}
}
