/* Scripts may keep an interned value for as long as they run, and nothing counts its references. So none is freed
 * before the thread ends. To bound the memory, equal values share a copy and the total has a limit. */
#include "src/api/intern.h"

/* The limit is in bytes, roughly. The first device takes about 30 KiB, and each further one of its model 20 KiB. */
#define MAX_INTERNED_SIZE ((size_t) 16 << 20)

/* Once their keys and values are interned, two arrays are equal if the bytes of their elements are. */
typedef struct {
	zend_string *key;
	zend_ulong index;
	zval value;
} element;

static bool can_intern(const zval *value)
{
	const zval *inner;

	if (Z_TYPE_P(value) != IS_ARRAY) {
		return Z_TYPE_P(value) <= IS_STRING;
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), inner) {
		if (!can_intern(inner)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static HashTable *persistent_array(uint32_t size)
{
	HashTable *array = pemalloc(sizeof(*array), true);

	zend_hash_init(array, size, NULL, NULL, true);
	return array;
}

/* These are the flags that opcache gives the arrays in its shared memory. */
static HashTable *make_immutable(HashTable *array)
{
	GC_SET_REFCOUNT(array, 2);
	GC_ADD_FLAGS(array, IS_ARRAY_IMMUTABLE);
	return array;
}

void php_opencl_template_free(HashTable *template)
{
	GC_DEL_FLAGS(template, IS_ARRAY_IMMUTABLE);
	GC_SET_REFCOUNT(template, 1);
	zend_hash_destroy(template);
	pefree(template, true);
}

static zend_string *intern_string(zend_string *string)
{
	/* Only a permanent string outlasts the request. One that the engine interned for this request is copied like any
	 * other. */
	if (GC_FLAGS(string) & IS_STR_PERMANENT) {
		return string;
	}
	zend_string *persistent = zend_hash_find_ptr(&OPENCL_G(interned_strings), string);
	if (!persistent) {
		persistent = zend_string_init(ZSTR_VAL(string), ZSTR_LEN(string), true);
		zend_string_hash_val(persistent);
		GC_ADD_FLAGS(persistent, IS_STR_INTERNED);
		zend_hash_add_new_ptr(&OPENCL_G(interned_strings), persistent, persistent);
		OPENCL_G(interned_size) += _ZSTR_STRUCT_SIZE(ZSTR_LEN(persistent)) + sizeof(Bucket);
	}
	return persistent;
}

static HashTable *array_of(element *elements, uint32_t count)
{
	HashTable *array = persistent_array(count);

	for (uint32_t i = 0; i < count; i++) {
		if (elements[i].key) {
			zend_hash_add_new(array, elements[i].key, &elements[i].value);
		} else {
			zend_hash_index_add_new(array, elements[i].index, &elements[i].value);
		}
	}
	OPENCL_G(interned_size) += sizeof(*array) + array->nTableSize * sizeof(Bucket) + count * sizeof(*elements);
	return make_immutable(array);
}

static void intern(zval *result, const zval *value);

static HashTable *intern_array(zend_array *array)
{
	const uint32_t count = zend_hash_num_elements(array);
	element *elements = ecalloc(count, sizeof(*elements)), *next = elements;
	zend_string *key;
	zend_ulong index;
	zval *value;

	ZEND_HASH_FOREACH_KEY_VAL (array, index, key, value) {
		next->key = key ? intern_string(key) : NULL;
		next->index = index;
		intern(&next++->value, value);
	}
	ZEND_HASH_FOREACH_END();

	HashTable *known = &OPENCL_G(interned_arrays);
	HashTable *persistent = zend_hash_str_find_ptr(known, (char *) elements, count * sizeof(*elements));
	if (!persistent) {
		persistent =
			zend_hash_str_add_new_ptr(known, (char *) elements, count * sizeof(*elements), array_of(elements, count));
	}
	efree(elements);
	return persistent;
}

static void intern(zval *result, const zval *value)
{
	if (Z_TYPE_P(value) < IS_LONG) {
		/* Null and the booleans leave the rest of a zval undefined. */
		Z_TYPE_INFO_P(result) = Z_TYPE_P(value);
	} else if (Z_TYPE_P(value) < IS_STRING) {
		ZVAL_COPY_VALUE(result, value);
	} else if (Z_TYPE_P(value) == IS_STRING) {
		ZVAL_INTERNED_STR(result, intern_string(Z_STR_P(value)));
	} else if (zend_hash_num_elements(Z_ARRVAL_P(value)) == 0) {
		ZVAL_EMPTY_ARRAY(result);
	} else {
		ZVAL_ARR(result, intern_array(Z_ARRVAL_P(value)));
		Z_TYPE_FLAGS_P(result) = 0;
	}
}

bool php_opencl_intern(zval *value)
{
	zval persistent = {0};

	if (Z_TYPE_P(value) >= IS_STRING && (OPENCL_G(interned_size) > MAX_INTERNED_SIZE || !can_intern(value))) {
		return false;
	}
	intern(&persistent, value);
	zval_ptr_dtor(value);
	ZVAL_COPY_VALUE(value, &persistent);
	return true;
}

HashTable *php_opencl_template_create(zend_array *array)
{
	HashTable *template = persistent_array(zend_hash_num_elements(array));
	zend_string *key;
	zval *value;

	ZEND_HASH_FOREACH_STR_KEY_VAL (array, key, value) {
		if (!php_opencl_intern(value)) {
			php_opencl_template_free(template);
			return NULL;
		}
		zend_hash_add_new(template, key, value);
	}
	ZEND_HASH_FOREACH_END();
	return make_immutable(template);
}

static void free_string(zval *entry)
{
	pefree(Z_PTR_P(entry), true);
}

static void free_array(zval *entry)
{
	php_opencl_template_free(Z_PTR_P(entry));
}

void php_opencl_intern_init(zend_opencl_globals *globals)
{
	zend_hash_init(&globals->interned_strings, 0, NULL, free_string, true);
	zend_hash_init(&globals->interned_arrays, 0, NULL, free_array, true);
}

void php_opencl_intern_free(zend_opencl_globals *globals)
{
	zend_hash_destroy(&globals->interned_arrays);
	zend_hash_destroy(&globals->interned_strings);
}
