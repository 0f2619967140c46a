/* Building a program. */
#include "src/api/compute/devices.h"
#include "src/api/convert.h"

#include "zend_smart_str.h"

static bool all_have_arg_info(const php_opencl_devices *devices)
{
	for (uint32_t i = 0; i < devices->count; i++) {
		unsigned major = 0;
		unsigned minor = 0;
		if (opencl_parse_version(opencl_answer_text(devices->items[i]->entry, CL_DEVICE_VERSION), &major, &minor) &&
			major == 1 && minor < 2) {
			return false;
		}
	}
	return true;
}

static ZEND_COLD void throw_with_logs(cl_int error, const php_opencl_node *program, const php_opencl_devices *devices)
{
	smart_str logs = {0};
	opencl_buffer answer = {0};

	for (uint32_t i = 0; i < devices->count; i++) {
		const php_opencl_object *device = devices->items[i];
		opencl_live_object build = {php_opencl_calls(program), OPENCL_TABLE_PROGRAM_BUILD, program->handle,
			php_opencl_device_handle(program->context, device)};
		if (opencl_live_object_ask(&build, CL_PROGRAM_BUILD_LOG, &answer) != CL_SUCCESS) {
			continue;
		}
		zval log;
		php_opencl_text(&log, opencl_buffer_bytes(&answer));
		if (Z_TYPE(log) == IS_STRING && Z_STRLEN(log) > 0) {
			smart_str_append_printf(&logs, "\nBuild log of %s:\n%s", device->entry->id, Z_STRVAL(log));
		}
		zval_ptr_dtor(&log);
	}
	opencl_buffer_free(&answer);

	zend_string *text = smart_str_extract(&logs);
	php_opencl_throw(error, "The program did not build%s", ZSTR_VAL(text));
	zend_string_release(text);
}

/* A driver refuses to build again while a queue still holds a kernel, which a script cannot see. So each build starts
 * from a new handle. */
static cl_int renew_handle(php_opencl_program *program)
{
	const php_opencl_context *context = program->node.context;
	const char *source = ZSTR_VAL(program->source);
	cl_int error = CL_SUCCESS;
	cl_program handle = context->calls.clCreateProgramWithSource(context->node.handle, 1, &source, NULL, &error);

	if (error == CL_SUCCESS) {
		context->calls.clReleaseProgram(program->node.handle);
		program->node.handle = handle;
	}
	return error;
}

/* Our option goes first, where an unfinished option of the script's cannot take it as its value. Line ends become
 * spaces, because NVIDIA's driver drops whatever follows one. */
static void set_options(php_opencl_program *program, const char *options)
{
	zend_string_release(program->options);
	program->options = zend_strpprintf(0, "%s%s", program->has_parameter_info ? "-cl-kernel-arg-info " : "", options);
	for (char *at = ZSTR_VAL(program->options); (at = strpbrk(at, OPENCL_WHITE_SPACE)); at++) {
		*at = ' ';
	}
}

static cl_int try_build(php_opencl_program *program, const php_opencl_devices *devices, const char *options)
{
	cl_int error = program->was_tried ? renew_handle(program) : CL_SUCCESS;
	if (error != CL_SUCCESS) {
		return error;
	}
	program->was_tried = true;
	set_options(program, options);

	const php_opencl_context *context = program->node.context;
	cl_device_id *handles = safe_emalloc(devices->count, sizeof(cl_device_id), 0);
	for (uint32_t i = 0; i < devices->count; i++) {
		handles[i] = php_opencl_device_handle(context, devices->items[i]);
	}
	error = context->calls.clBuildProgram(
		program->node.handle, devices->count, handles, ZSTR_VAL(program->options), NULL, NULL);
	efree(handles);
	return error;
}

/* Takes ownership of `devices`. */
static void build(php_opencl_program *program, php_opencl_devices *devices, const char *options)
{
	php_opencl_devices_free(&program->built_for);
	zend_hash_clean(&program->type_sizes);
	program->has_parameter_info = all_have_arg_info(devices);

	cl_int error = try_build(program, devices, options);
	/* With -cl-kernel-arg-info, NVIDIA's compiler fails on any program that has a kernel without parameters. */
	if (error == CL_BUILD_PROGRAM_FAILURE && program->has_parameter_info &&
		opencl_answer_uint(devices->items[0]->entry, CL_DEVICE_VENDOR_ID, 0) == OPENCL_PCI_NVIDIA) {
		program->has_parameter_info = false;
		error = try_build(program, devices, options);
	}

	if (error == CL_SUCCESS) {
		program->built_for = *devices;
	} else {
		throw_with_logs(error, &program->node, devices);
		php_opencl_devices_free(devices);
	}
}

/* PoCL dereferences NULL if -D or -I has no value. */
static bool ends_without_value(const char *options)
{
	opencl_bytes rest = opencl_string_bytes(options);
	opencl_bytes last = rest;

	for (opencl_bytes word; opencl_next_word(&rest, OPENCL_WHITE_SPACE, &word);) {
		last = word;
	}
	return opencl_has_word(opencl_string_bytes("-D -I"), last);
}

PHP_FUNCTION(cl_build_program)
{
	zval *program_argument;
	zval *devices_argument = NULL;
	zend_string *options = ZSTR_EMPTY_ALLOC();

	ZEND_PARSE_PARAMETERS_START(1, 3)
		Z_PARAM_ZVAL(program_argument)
		Z_PARAM_OPTIONAL
		Z_PARAM_ZVAL_OR_NULL(devices_argument)
		Z_PARAM_PATH_STR(options)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_program *program = php_opencl_node_fetch(program_argument, 1, PHP_OPENCL_PROGRAM);
	if (!program) {
		RETURN_THROWS();
	}
	if (ends_without_value(ZSTR_VAL(options))) {
		zend_argument_value_error(3, "must not end in -D or -I without a value");
		RETURN_THROWS();
	}
	if (program->kernel_count > 0) {
		php_opencl_throw_argument(CL_INVALID_OPERATION, 1, "cannot be built again while it has kernels");
		RETURN_THROWS();
	}

	const php_opencl_context *context = program->node.context;
	php_opencl_devices devices = {0};
	if (!devices_argument) {
		for (uint32_t i = 0; i < context->devices.count; i++) {
			php_opencl_devices_add(&devices, context->devices.items[i]);
		}
	} else if (php_opencl_devices_argument(&devices, devices_argument, 2, context) == FAILURE) {
		RETURN_THROWS();
	}
	build(program, &devices, ZSTR_VAL(options));
}
