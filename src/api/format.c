/* cl_format_info(): values as people read them. */
#include "src/api/names.h"
#include "src/api/objects.h"

#include "zend_smart_str.h"

static void append_size(smart_str *out, double bytes)
{
	static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
	size_t unit = 0;

	/* From 1023.995 on, two decimals would round to 1024. */
	for (; bytes >= 1023.995 && unit < OPENCL_COUNT(units) - 1; unit++) {
		bytes /= 1024;
	}
	smart_str_append_printf(out, "%.2F", bytes);
	while (ZSTR_VAL(out->s)[ZSTR_LEN(out->s) - 1] == '0') {
		ZSTR_LEN(out->s)--;
	}
	ZSTR_LEN(out->s) -= ZSTR_VAL(out->s)[ZSTR_LEN(out->s) - 1] == '.';
	smart_str_append_printf(out, " %s", units[unit]);
}

static void append_hex(smart_str *out, zend_ulong value)
{
	smart_str_append_printf(out, "0x" ZEND_XLONG_FMT, value);
}

static void append_bits(smart_str *out, const char *group, zend_ulong bits)
{
	const char *separator = "";
	zend_ulong unnamed = 0;

	for (zend_ulong bit = 1; bit != 0; bit <<= 1) {
		const char *name = bits & bit ? opencl_constant_name(group, (int64_t) bit) : NULL;
		if (name) {
			smart_str_append_printf(out, "%s%s", separator, name);
			separator = " | ";
		}
		unnamed |= name ? 0 : bits & bit;
	}
	if (unnamed) {
		smart_str_appends(out, separator);
		append_hex(out, unnamed);
	} else if (!bits) {
		smart_str_appends(out, "none");
	}
}

static void append_number(smart_str *out, const opencl_type *type, opencl_unit unit, const zval *value)
{
	static const char *const suffixes[OPENCL_UNIT_HEX + 1] = {
		[OPENCL_UNIT_BITS] = " bits",
		[OPENCL_UNIT_MHZ] = " MHz",
		[OPENCL_UNIT_NS] = " ns",
		[OPENCL_UNIT_CELSIUS] = " \302\260C",
	};
	const bool is_int = Z_TYPE_P(value) == IS_LONG;
	const zend_ulong bits = is_int ? (zend_ulong) Z_LVAL_P(value) : 0;
	const double number = is_int ? (double) Z_LVAL_P(value) : Z_DVAL_P(value);
	const char *name = is_int && type->group ? opencl_constant_name(type->group, Z_LVAL_P(value)) : NULL;

	if (name) {
		smart_str_appends(out, name);
	} else if (is_int && type->group && type->shape == OPENCL_SHAPE_BITS) {
		append_bits(out, type->group, bits);
	} else if (is_int && unit == OPENCL_UNIT_HEX) {
		append_hex(out, bits);
	} else if (is_int && unit == OPENCL_UNIT_VERSION) {
		smart_str_append_printf(out, "%u.%u.%u", (unsigned) (bits >> 22 & 0x3FF), (unsigned) (bits >> 12 & 0x3FF),
			(unsigned) (bits & 0xFFF));
	} else if (unit == OPENCL_UNIT_BYTES || unit == OPENCL_UNIT_KIB) {
		append_size(out, number * (unit == OPENCL_UNIT_KIB ? 1024 : 1));
	} else {
		if (is_int) {
			smart_str_append_long(out, Z_LVAL_P(value));
		} else {
			smart_str_append_printf(out, "%.0F", number);
		}
		smart_str_appends(out, suffixes[unit] ? suffixes[unit] : "");
	}
}

static void append_resource(smart_str *out, zend_resource *resource)
{
	if (resource->type == php_opencl_le_platform || resource->type == php_opencl_le_device) {
		smart_str_appends(out, ((php_opencl_object *) resource->ptr)->entry->id);
		return;
	}
	const char *type = zend_rsrc_list_get_rsrc_type(resource);
	smart_str_append_printf(out, "%s #" ZEND_LONG_FMT, type ? type : "closed resource", (zend_long) resource->handle);
}

/* Fails if the value does not fit the type. A handle may also be an id, as in the inventory. */
static bool append_scalar(smart_str *out, const opencl_type *type, opencl_unit unit, const zval *value)
{
	const opencl_shape shape = type->shape;

	if (Z_TYPE_P(value) == IS_NULL) {
		smart_str_appends(out, "n/a");
	} else if (shape == OPENCL_SHAPE_BOOL && (Z_TYPE_P(value) == IS_TRUE || Z_TYPE_P(value) == IS_FALSE)) {
		smart_str_appends(out, Z_TYPE_P(value) == IS_TRUE ? "yes" : "no");
	} else if (shape > OPENCL_SHAPE_BOOL && shape < OPENCL_SHAPE_HANDLE &&
		(Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE)) {
		append_number(out, type, unit, value);
	} else if (shape == OPENCL_SHAPE_HANDLE && Z_TYPE_P(value) == IS_RESOURCE) {
		append_resource(out, Z_RES_P(value));
	} else if (shape == OPENCL_SHAPE_BINARIES && Z_TYPE_P(value) == IS_STRING) {
		append_size(out, (double) Z_STRLEN_P(value));
	} else if (shape >= OPENCL_SHAPE_HANDLE && Z_TYPE_P(value) == IS_STRING) {
		smart_str_append(out, Z_STR_P(value));
	} else {
		return false;
	}
	return true;
}

static bool append_field(smart_str *out, const zval *array, const char *key, opencl_type type, opencl_unit unit)
{
	const zval *field = zend_hash_str_find_deref(Z_ARRVAL_P(array), key, strlen(key));

	return field && append_scalar(out, &type, unit, field);
}

static bool append_address(smart_str *out, const zval *array, const char *const keys[4])
{
	uint64_t numbers[4] = {0};
	opencl_pci_address address;
	char text[OPENCL_PCI_TEXT_SIZE];

	for (int i = keys[0] ? 0 : 1; i < 4; i++) {
		const zval *field = zend_hash_str_find_deref(Z_ARRVAL_P(array), keys[i], strlen(keys[i]));
		if (!field || (Z_TYPE_P(field) != IS_LONG && Z_TYPE_P(field) != IS_DOUBLE)) {
			return false;
		}
		numbers[i] = Z_TYPE_P(field) == IS_LONG ? (uint64_t) Z_LVAL_P(field) : UINT64_MAX;
	}
	if (opencl_pci_make(numbers[0], numbers[1], numbers[2], numbers[3], &address)) {
		address.has_domain = keys[0] != NULL;
		smart_str_appends(out, opencl_pci_format(&address, text));
	} else {
		smart_str_appends(out, "not a PCI address");
	}
	return true;
}

static bool append_flags(smart_str *out, const zval *array)
{
	const char *separator = "";
	zend_string *key;
	zval *flag;

	ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARRVAL_P(array), key, flag) {
		ZVAL_DEREF(flag);
		if (key && Z_TYPE_P(flag) == IS_TRUE) {
			smart_str_append_printf(out, "%s%s", separator, ZSTR_VAL(key));
			separator = ", ";
		}
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appends(out, *separator ? "" : "none");
	return true;
}

static bool append_struct(smart_str *out, opencl_shape shape, const zval *value)
{
	const opencl_type text = {.shape = OPENCL_SHAPE_STRING}, number = {.shape = OPENCL_SHAPE_UNSIGNED};

	switch (shape) {
		case OPENCL_SHAPE_PCI_BUS_INFO:
			return append_address(out, value, (const char *[]){"pci_domain", "pci_bus", "pci_device", "pci_function"});
		case OPENCL_SHAPE_TOPOLOGY_AMD:
			return append_address(out, value, (const char *[]){NULL, "bus", "device", "function"});
		case OPENCL_SHAPE_DOT_PRODUCT:
			return append_flags(out, value);
		default:
			if (!append_field(out, value, "name", text, OPENCL_UNIT_NONE)) {
				return false;
			}
			smart_str_appends(out, shape == OPENCL_SHAPE_NAME_VERSION ? " " : " x");
			return shape == OPENCL_SHAPE_NAME_VERSION ? append_field(out, value, "version", number, OPENCL_UNIT_VERSION)
													  : append_field(out, value, "count", number, OPENCL_UNIT_NONE);
	}
}

static bool append_element(smart_str *out, const opencl_query *query, const zval *value)
{
	if (query->type->shape < OPENCL_SHAPE_NAME_VERSION || Z_TYPE_P(value) == IS_NULL) {
		return append_scalar(out, query->type, query->unit, value);
	}
	return Z_TYPE_P(value) == IS_ARRAY && append_struct(out, query->type->shape, value);
}

/* One element of a list may be given alone. */
static bool append_value(smart_str *out, const opencl_query *query, const zval *value)
{
	const char *separator = "";
	zval *element;

	if (Z_TYPE_P(value) != IS_ARRAY || !zend_array_is_list(Z_ARRVAL_P(value))) {
		return append_element(out, query, value);
	}
	ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(value), element) {
		ZVAL_DEREF(element);
		smart_str_appends(out, separator);
		separator = ", ";
		if (!append_element(out, query, element)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appends(out, *separator ? "" : "none");
	return true;
}

PHP_FUNCTION(cl_format_info)
{
	static const opencl_type id_type = {.c_name = "char[]", .shape = OPENCL_SHAPE_STRING};
	static const opencl_query id_query = {.name = "id", .type = &id_type};
	const php_opencl_name *name = NULL;
	zend_string *text;
	zend_long number = 0;
	zval *value;
	smart_str out = {0};

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR_OR_LONG(text, number)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	for (int table = 0; !name && table < OPENCL_TABLE_COUNT; table++) {
		name = text ? php_opencl_name_of_text(table, text) : php_opencl_name_of_value(table, number);
	}
	if (!name) {
		zend_argument_value_error(1, "must be the constant, key or name of a query");
		RETURN_THROWS();
	}
	const opencl_query *query = name->query ? name->query : &id_query;
	if (!append_value(&out, query, value)) {
		smart_str_free(&out);
		zend_argument_type_error(
			2, "must be a value of %s (%s), %s given", query->name, query->type->c_name, zend_zval_type_name(value));
		RETURN_THROWS();
	}
	RETURN_STR(smart_str_extract(&out));
}
