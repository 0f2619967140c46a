#include "src/api/names.h"

#include "src/api/text.h"

/* This is filled at start-up and only read afterwards, so threads need no lock. */
static struct {
	php_opencl_name *rows;
	HashTable by_value;
	HashTable by_text; /* keys, and constants' names in lower case and as they are */
} names[OPENCL_TABLE_COUNT];

static php_opencl_name id_name;

static zend_string *key_of(const opencl_table *table, const char *constant)
{
	const bool has_prefix = strncmp(constant, table->prefix, strlen(table->prefix)) == 0;
	const char *rest = constant + strlen(has_prefix ? table->prefix : "CL_");
	char key[128];

	zend_str_tolower_copy(key, rest, strlen(rest));
	return zend_string_init_interned(key, strlen(key), true);
}

static void index_table(opencl_table_id id, int module_number)
{
	const opencl_table *table = &opencl_tables[id];
	HashTable *by_text = &names[id].by_text;
	php_opencl_name *name = NULL;
	char lower[128];

	names[id].rows = pecalloc(table->count, sizeof(php_opencl_name), true);
	zend_hash_init(&names[id].by_value, (uint32_t) table->count, NULL, NULL, true);
	zend_hash_real_init_mixed(&names[id].by_value);
	zend_hash_init(by_text, (uint32_t) table->count * 2, NULL, NULL, true);
	zend_hash_add_ptr(by_text, id_name.key, &id_name);

	for (size_t i = 0; i < table->count; i++) {
		const opencl_query *query = &table->queries[i];
		const size_t length = strlen(query->name);
		zend_string *key = key_of(table, query->name);
		if (!opencl_query_is_alias(table, query)) {
			name = &names[id].rows[i];
			*name = (php_opencl_name){query, key};
			zend_hash_index_add_ptr(&names[id].by_value, query->value, name);
		}
		zend_hash_add_ptr(by_text, key, name);
		zend_hash_str_add_ptr(by_text, zend_str_tolower_copy(lower, query->name, length), length, name);
		zend_register_long_constant(query->name, length, query->value, CONST_CS | CONST_PERSISTENT, module_number);
		zend_hash_add_ptr(by_text, zend_string_init_interned(query->name, length, true), name);
	}
}

void php_opencl_names_startup(int module_number)
{
	id_name.key = zend_string_init_interned(ZEND_STRL("id"), true);
	for (int id = 0; id < OPENCL_TABLE_COUNT; id++) {
		index_table(id, module_number);
	}
	for (const opencl_constant *constant = opencl_constants; constant < opencl_constants + opencl_constant_count;
		 constant++) {
		zend_register_long_constant(
			constant->name, strlen(constant->name), constant->value, CONST_CS | CONST_PERSISTENT, module_number);
	}
	REGISTER_LONG_CONSTANT("CL_DEVICE_TYPE_ALL", (zend_long) CL_DEVICE_TYPE_ALL, CONST_CS | CONST_PERSISTENT);
}

void php_opencl_names_shutdown(void)
{
	for (int id = 0; id < OPENCL_TABLE_COUNT; id++) {
		zend_hash_destroy(&names[id].by_value);
		zend_hash_destroy(&names[id].by_text);
		pefree(names[id].rows, true);
	}
}

const php_opencl_name *php_opencl_id_name(void)
{
	return &id_name;
}

const php_opencl_name *php_opencl_name_of_value(opencl_table_id table, zend_long value)
{
	return zend_hash_index_find_ptr(&names[table].by_value, (zend_ulong) value);
}

const php_opencl_name *php_opencl_name_of_text(opencl_table_id table, zend_string *text)
{
	const php_opencl_name *name = zend_hash_find_ptr(&names[table].by_text, text);

	if (name) {
		return name;
	}
	const opencl_bytes word = php_opencl_trimmed(text);
	return zend_hash_str_find_ptr_lc(&names[table].by_text, word.data, word.size);
}

const php_opencl_name *php_opencl_name_argument(
	opencl_table_id table, zend_string *text, zend_long value, uint32_t number)
{
	if (!text) {
		return php_opencl_name_of_value(table, value);
	}
	const php_opencl_name *name = php_opencl_name_of_text(table, text);
	if (!name) {
		zend_argument_value_error(number,
			"must be the key or name of a query of this function (see cl_get_info_names(\"%s\")), \"%.80s\" given",
			opencl_tables[table].name, ZSTR_VAL(text));
	}
	return name;
}

static void add_names(zval *result, opencl_table_id id)
{
	const opencl_table *table = &opencl_tables[id];

	for (const opencl_query *query = table->queries; query < table->queries + table->count; query++) {
		zval row;
		array_init(&row);
		add_assoc_str(&row, "key", php_opencl_name_of_value(id, query->value)->key);
		add_assoc_long(&row, "value", query->value);
		add_assoc_string(&row, "type", query->type->c_name);
		add_assoc_string(&row, "defined_by", query->defined_by);
		add_assoc_zval(result, query->name, &row);
	}
}

static int compare_keys(Bucket *a, Bucket *b)
{
	return strcmp(ZSTR_VAL(a->key), ZSTR_VAL(b->key));
}

PHP_FUNCTION(cl_get_info_names)
{
	zend_string *resource_type;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(resource_type)
	ZEND_PARSE_PARAMETERS_END();

	const opencl_bytes wanted = php_opencl_trimmed(resource_type);
	array_init(return_value);
	for (int id = 0; id < OPENCL_TABLE_COUNT; id++) {
		if (php_opencl_is_word(wanted, opencl_tables[id].resource_type) ||
			php_opencl_is_word(wanted, opencl_tables[id].name)) {
			add_names(return_value, id);
		}
	}
	if (zend_hash_num_elements(Z_ARRVAL_P(return_value)) == 0) {
		zend_argument_value_error(1,
			"must be a type of resource, such as \"cl_platform\" or \"cl_device\", \"%.80s\" given",
			ZSTR_VAL(resource_type));
		RETURN_THROWS();
	}
	zend_hash_sort(Z_ARRVAL_P(return_value), compare_keys, false);
}
