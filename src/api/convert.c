/* The generic converter, and the handlers of the types that are structs. The tables are in src/core/opencl/queries. */
#include "src/api/convert.h"

#include "src/api/text.h"
#include "src/core/opencl/snapshot/snapshot.h"

void php_opencl_text(zval *result, opencl_bytes bytes)
{
	if (bytes.data) {
		ZVAL_STR(result, php_opencl_utf8(opencl_text(bytes)));
	} else {
		ZVAL_NULL(result);
	}
}

void php_opencl_quantity(zval *result, uint64_t value)
{
	if (value > (uint64_t) ZEND_LONG_MAX) {
		ZVAL_DOUBLE(result, (double) value);
	} else {
		ZVAL_LONG(result, (zend_long) value);
	}
}

static void convert_number(zval *result, opencl_shape shape, uint64_t value, size_t size)
{
	const uint64_t sign = UINT64_C(1) << (8 * size - 1);

	if (shape == OPENCL_SHAPE_BOOL) {
		ZVAL_BOOL(result, value != 0);
	} else if (shape == OPENCL_SHAPE_SIGNED) {
		/* This extends the sign of a number that is narrower than 64 bits. */
		ZVAL_LONG(result, (zend_long) ((value ^ sign) - sign));
	} else if (shape == OPENCL_SHAPE_BITS && value == (zend_ulong) value) {
		/* The top bit becomes the sign, so that & still works. */
		ZVAL_LONG(result, (zend_long) value);
	} else {
		php_opencl_quantity(result, value);
	}
}

typedef struct {
	const char *name;
	opencl_shape shape;
	size_t offset;
	size_t size;
} struct_field;

static const struct_field name_version[] = {
	{"name", OPENCL_SHAPE_STRING, 4, 64},
	{"version", OPENCL_SHAPE_UNSIGNED, 0, 4},
	{0},
};

static const struct_field pci_bus_info[] = {
	{"pci_domain", OPENCL_SHAPE_UNSIGNED, 0, 4},
	{"pci_bus", OPENCL_SHAPE_UNSIGNED, 4, 4},
	{"pci_device", OPENCL_SHAPE_UNSIGNED, 8, 4},
	{"pci_function", OPENCL_SHAPE_UNSIGNED, 12, 4},
	{0},
};

static const struct_field topology_amd[] = {
	{"type", OPENCL_SHAPE_UNSIGNED, offsetof(opencl_topology_amd, type), 4},
	{"bus", OPENCL_SHAPE_UNSIGNED, offsetof(opencl_topology_amd, bus), 1},
	{"device", OPENCL_SHAPE_UNSIGNED, offsetof(opencl_topology_amd, device), 1},
	{"function", OPENCL_SHAPE_UNSIGNED, offsetof(opencl_topology_amd, function), 1},
	{0},
};

static const struct_field dot_product[] = {
	{"signed_accelerated", OPENCL_SHAPE_BOOL, 0, 4},
	{"unsigned_accelerated", OPENCL_SHAPE_BOOL, 4, 4},
	{"mixed_signedness_accelerated", OPENCL_SHAPE_BOOL, 8, 4},
	{"accumulating_saturating_signed_accelerated", OPENCL_SHAPE_BOOL, 12, 4},
	{"accumulating_saturating_unsigned_accelerated", OPENCL_SHAPE_BOOL, 16, 4},
	{"accumulating_saturating_mixed_signedness_accelerated", OPENCL_SHAPE_BOOL, 20, 4},
	{0},
};

static const struct_field queue_family[] = {
	{"properties", OPENCL_SHAPE_BITS, 0, 8},
	{"capabilities", OPENCL_SHAPE_BITS, 8, 8},
	{"count", OPENCL_SHAPE_UNSIGNED, 16, 4},
	{"name", OPENCL_SHAPE_STRING, 20, 64},
	{0},
};

static void convert_struct(zval *result, const struct_field *field, const char *bytes)
{
	array_init(result);
	for (; field->name; field++) {
		zval value;
		php_opencl_convert(
			&value, &(opencl_type){.shape = field->shape}, (opencl_bytes){bytes + field->offset, field->size}, NULL);
		add_assoc_zval(result, field->name, &value);
	}
}

static void convert_uuid(zval *result, const char *bytes)
{
	char text[OPENCL_UUID_TEXT_SIZE];

	opencl_uuid_format(bytes, text);
	ZVAL_STRING(result, text);
}

static void convert_luid(zval *result, const unsigned char *bytes)
{
	ZVAL_STR(result,
		strpprintf(0, "%02x%02x%02x%02x%02x%02x%02x%02x", bytes[0], bytes[1], bytes[2], bytes[3], bytes[4], bytes[5],
			bytes[6], bytes[7]));
}

static void convert_strings(zval *result, opencl_bytes texts)
{
	array_init(result);
	for (size_t at = 0; at < texts.size; at += strnlen(texts.data + at, texts.size - at) + 1) {
		zval text;
		php_opencl_text(&text, (opencl_bytes){texts.data + at, texts.size - at});
		add_next_index_zval(result, &text);
	}
}

static bool is_number(opencl_shape shape)
{
	return shape <= OPENCL_SHAPE_HANDLE;
}

static zend_result convert_fixed(zval *result, const opencl_type *type, opencl_bytes bytes)
{
	static const struct_field *const structs[] = {
		[OPENCL_SHAPE_NAME_VERSION] = name_version,
		[OPENCL_SHAPE_PCI_BUS_INFO] = pci_bus_info,
		[OPENCL_SHAPE_TOPOLOGY_AMD] = topology_amd,
		[OPENCL_SHAPE_DOT_PRODUCT] = dot_product,
		[OPENCL_SHAPE_QUEUE_FAMILY] = queue_family,
	};

	if (bytes.size != type->size || type->shape == OPENCL_SHAPE_BINARIES) {
		return FAILURE;
	}
	if (type->shape == OPENCL_SHAPE_UUID) {
		convert_uuid(result, bytes.data);
	} else if (type->shape == OPENCL_SHAPE_LUID) {
		convert_luid(result, (const unsigned char *) bytes.data);
	} else {
		convert_struct(result, structs[type->shape], bytes.data);
	}
	return SUCCESS;
}

static zend_result convert_one(
	zval *result, const opencl_type *type, opencl_bytes bytes, const php_opencl_resolver *resolver)
{
	uint64_t value;

	ZVAL_NULL(result);
	if (!is_number(type->shape)) {
		return convert_fixed(result, type, bytes);
	}
	if (!opencl_bytes_uint(bytes, &value)) {
		return FAILURE;
	}
	if (type->shape != OPENCL_SHAPE_HANDLE) {
		convert_number(result, type->shape, value, bytes.size);
	} else if (value != 0 && resolver) {
		resolver->resolve(result, type, value, resolver->context);
	}
	return SUCCESS;
}

static zend_result convert_list(
	zval *result, const opencl_type *type, opencl_bytes bytes, const php_opencl_resolver *resolver)
{
	/* Some drivers give 4 bytes where 8 are due. */
	const size_t size = is_number(type->shape) && bytes.size % type->size != 0 ? 4 : type->size;

	if (bytes.size % size != 0) {
		return FAILURE;
	}
	array_init(result);
	for (size_t at = 0; at < bytes.size; at += size) {
		zval element;
		if (type->plurality == OPENCL_LIST_TO_ZERO && memcmp(bytes.data + at, &(uint64_t){0}, size) == 0) {
			break;
		}
		convert_one(&element, type, (opencl_bytes){bytes.data + at, size}, resolver);
		add_next_index_zval(result, &element);
	}
	return SUCCESS;
}

zend_result php_opencl_convert(
	zval *result, const opencl_type *type, opencl_bytes answer, const php_opencl_resolver *resolver)
{
	ZVAL_NULL(result);
	if (!answer.data) {
		return FAILURE;
	}
	if (type->shape == OPENCL_SHAPE_STRING) {
		php_opencl_text(result, answer);
		return SUCCESS;
	}
	if (type->shape == OPENCL_SHAPE_STRINGS) {
		convert_strings(result, answer);
		return SUCCESS;
	}
	return (type->plurality == OPENCL_SINGLE ? convert_one : convert_list)(result, type, answer, resolver);
}
