/* cl_get_device_specs(), cl_device_is() and the OPENCL_CLASS_* constants. */
#include "src/api/specs.h"
#include "src/api/fields.h"
#include "src/api/intern.h"
#include "src/api/objects.h"
#include "src/api/convert.h"

static const struct {
	const char *name;
	zend_long bit;
} classes[] = {
	{"OPENCL_CLASS_CPU", OPENCL_CLASS_CPU},
	{"OPENCL_CLASS_GPU", OPENCL_CLASS_GPU},
	{"OPENCL_CLASS_ACCELERATOR", OPENCL_CLASS_ACCELERATOR},
	{"OPENCL_CLASS_AMD", OPENCL_CLASS_AMD},
	{"OPENCL_CLASS_NVIDIA", OPENCL_CLASS_NVIDIA},
	{"OPENCL_CLASS_INTEL", OPENCL_CLASS_INTEL},
	{"OPENCL_CLASS_PLATFORM_APPLE", OPENCL_CLASS_PLATFORM_APPLE},
	{"OPENCL_CLASS_AMD_GCN_10", OPENCL_CLASS_AMD_GCN_10},
	{"OPENCL_CLASS_AMD_GCN_11", OPENCL_CLASS_AMD_GCN_11},
	{"OPENCL_CLASS_AMD_GCN_12", OPENCL_CLASS_AMD_GCN_12},
	{"OPENCL_CLASS_AMD_GCN", OPENCL_CLASS_AMD_GCN},
	{"OPENCL_CLASS_NV_KEPLER", OPENCL_CLASS_NV_KEPLER},
	{"OPENCL_CLASS_AMD_VLIW4", OPENCL_CLASS_AMD_VLIW4},
	{"OPENCL_CLASS_AMD_VLIW5", OPENCL_CLASS_AMD_VLIW5},
	{"OPENCL_CLASS_NV_C2X", OPENCL_CLASS_NV_C2X},
	{"OPENCL_CLASS_NV_C30", OPENCL_CLASS_NV_C30},
	{"OPENCL_CLASS_NV_C32", OPENCL_CLASS_NV_C32},
	{"OPENCL_CLASS_NV_C35", OPENCL_CLASS_NV_C35},
	{"OPENCL_CLASS_NV_MAXWELL", OPENCL_CLASS_NV_MAXWELL},
	{"OPENCL_CLASS_NV_PASCAL", OPENCL_CLASS_NV_PASCAL},
	{"OPENCL_CLASS_NV_VOLTA", OPENCL_CLASS_NV_VOLTA},
	{"OPENCL_CLASS_USE_LOCAL", OPENCL_CLASS_USE_LOCAL},
	{"OPENCL_CLASS_NO_BYTE_ADDRESSABLE", OPENCL_CLASS_NO_BYTE_ADDRESSABLE},
	{"OPENCL_CLASS_PLATFORM_MESA", OPENCL_CLASS_PLATFORM_MESA},
	{"OPENCL_CLASS_PLATFORM_BEIGNET", OPENCL_CLASS_PLATFORM_BEIGNET},
	{"OPENCL_CLASS_PLATFORM_POCL", OPENCL_CLASS_PLATFORM_POCL},
};

static const char *const origin_names[] = {
	[OPENCL_FROM_DRIVER] = "driver",
	[OPENCL_FROM_TABLE] = "table",
	[OPENCL_FROM_COMPUTATION] = "computed",
};

static void add_figure(zval *array, zval *sources, const char *key, opencl_figure figure)
{
	zval value;

	ZVAL_NULL(&value);
	if (figure.origin != OPENCL_FROM_NOWHERE) {
		php_opencl_quantity(&value, figure.value);
		add_assoc_string(sources, key, origin_names[figure.origin]);
	}
	add_assoc_zval(array, key, &value);
}

static void add_version(zval *array, const opencl_specs *specs)
{
	zval version;

	ZVAL_NULL(&version);
	if (specs->opencl_major) {
		array_init(&version);
		add_next_index_long(&version, (zend_long) specs->opencl_major);
		add_next_index_long(&version, (zend_long) specs->opencl_minor);
	}
	add_assoc_zval(array, "opencl_version", &version);
}

static void add_non_uniform(zval *array, const char *options)
{
	if (options) {
		add_assoc_bool(array, "non_uniform_work_groups", *options != '\0');
		add_assoc_string(array, "non_uniform_build_options", options);
	} else {
		add_assoc_null(array, "non_uniform_work_groups");
		add_assoc_null(array, "non_uniform_build_options");
	}
}

void php_opencl_specs_array(zval *result, const opencl_specs *specs)
{
	zval sources;

	array_init_size(result, 32);
	array_init(&sources);
	php_opencl_add_text(result, "name", specs->name);
	php_opencl_add_text(result, "vendor", specs->vendor);
	php_opencl_add_text(result, "kind", specs->kind);
	php_opencl_add_text(result, "architecture", specs->architecture);
	php_opencl_add_text(result, "target", specs->target);
	add_figure(result, &sources, "core_count", specs->core_count);
	add_figure(result, &sources, "shader_count", specs->shader_count);
	add_figure(result, &sources, "clock_frequency", specs->clock_frequency);
	add_figure(result, &sources, "flops", specs->flops);
	add_figure(result, &sources, "flops_fp64", specs->flops_fp64);
	add_figure(result, &sources, "ips", specs->ips);
	add_figure(result, &sources, "bandwidth", specs->bandwidth);
	add_figure(result, &sources, "memory", specs->memory);
	if (specs->memory_kind == OPENCL_MEMORY_UNKNOWN) {
		add_assoc_null(result, "unified_memory");
	} else {
		add_assoc_bool(result, "unified_memory", specs->memory_kind == OPENCL_MEMORY_UNIFIED);
	}
	add_figure(result, &sources, "system_level_cache", specs->system_level_cache);
	add_figure(result, &sources, "metal_family", specs->metal_family);
	add_version(result, specs);
	add_non_uniform(result, specs->non_uniform_build_options);
	php_opencl_add_text(result, "pci_address", specs->pci_address);
	php_opencl_add_text(result, "uuid", specs->uuid);
	add_assoc_long(result, "classes", (zend_long) specs->classes);
	add_assoc_zval(result, "sources", &sources);
}

void php_opencl_device_specs(zval *result, php_opencl_machine *machine, const opencl_object *device)
{
	zval *kept = &php_opencl_machine_cache(machine, device)->specs;
	opencl_specs specs;

	if (!Z_ISUNDEF_P(kept)) {
		ZVAL_COPY_VALUE(result, kept);
		return;
	}
	opencl_specs_derive(device, &specs);
	php_opencl_specs_array(result, &specs);
	if (php_opencl_intern(result)) {
		ZVAL_COPY_VALUE(kept, result);
	}
}

PHP_FUNCTION(cl_get_device_specs)
{
	zval *argument;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(argument)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_object *device = php_opencl_fetch_device(argument, 1);
	if (!device) {
		RETURN_THROWS();
	}
	php_opencl_device_specs(return_value, device->machine, device->entry);
}

PHP_FUNCTION(cl_device_is)
{
	zval *argument, specs;
	zend_long wanted;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_LONG(wanted)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_object *device = php_opencl_fetch_device(argument, 1);
	if (!device) {
		RETURN_THROWS();
	}
	if (wanted & ~(zend_long) OPENCL_CLASSES_ALL) {
		zend_argument_value_error(2, "must be a combination of OPENCL_CLASS_* constants");
		RETURN_THROWS();
	}
	php_opencl_device_specs(&specs, device->machine, device->entry);
	RETVAL_BOOL((Z_LVAL_P(zend_hash_str_find(Z_ARRVAL(specs), ZEND_STRL("classes"))) & wanted) == wanted);
	zval_ptr_dtor(&specs);
}

void php_opencl_specs_startup(int module_number)
{
	for (size_t i = 0; i < OPENCL_COUNT(classes); i++) {
		zend_register_long_constant(
			classes[i].name, strlen(classes[i].name), classes[i].bit, CONST_CS | CONST_PERSISTENT, module_number);
	}
}
