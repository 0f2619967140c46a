/* Kernels, and their arguments. */
#include "src/api/compute/devices.h"

static zend_result describe_parameters(php_opencl_kernel *kernel)
{
	for (uint32_t i = 0; i < kernel->argument_count; i++) {
		opencl_parameter *parameter = &kernel->arguments[i].parameter;
		cl_int error = opencl_parameter_describe(php_opencl_calls(&kernel->node), kernel->node.handle, i, parameter);
		if (php_opencl_check(error, "clGetKernelArgInfo") == FAILURE) {
			return FAILURE;
		}
	}
	return SUCCESS;
}

PHP_FUNCTION(cl_create_kernel)
{
	zval *argument;
	zend_string *name;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_PATH_STR(name)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_program *program = php_opencl_node_fetch(argument, 1, PHP_OPENCL_PROGRAM);
	if (!program) {
		RETURN_THROWS();
	}
	if (program->built_for.count == 0) {
		php_opencl_throw_argument(CL_INVALID_PROGRAM_EXECUTABLE, 1, "must first be built by cl_build_program()");
		RETURN_THROWS();
	}

	const opencl_calls *calls = php_opencl_calls(&program->node);
	cl_int error = CL_SUCCESS;
	cl_kernel handle = calls->clCreateKernel(program->node.handle, ZSTR_VAL(name), &error);
	if (error == CL_INVALID_KERNEL_NAME) {
		php_opencl_throw_argument(error, 2, "must name a kernel of the program, \"%.200s\" given", ZSTR_VAL(name));
		RETURN_THROWS();
	}
	if (php_opencl_check(error, "clCreateKernel") == FAILURE) {
		RETURN_THROWS();
	}

	opencl_live_object object = {calls, OPENCL_TABLE_KERNEL, handle, NULL};
	uint32_t count = (uint32_t) opencl_live_object_uint(&object, CL_KERNEL_NUM_ARGS, 0);
	size_t size = zend_safe_address_guarded(count, sizeof(php_opencl_argument), sizeof(php_opencl_kernel));
	php_opencl_kernel *kernel = php_opencl_node_create(return_value, PHP_OPENCL_KERNEL, size, handle, &program->node);
	kernel->argument_count = count;
	program->kernel_count++;
	if (program->has_parameter_info && describe_parameters(kernel) == FAILURE) {
		RETURN_THROWS();
	}
}

/* Returns the kernel argument at `index` if its parameter takes the given kind of value, or NULL after throwing. */
static php_opencl_argument *find_slot(php_opencl_kernel *kernel, zend_long index, opencl_parameter_kind given)
{
	static const char *const needs[] = {
		[OPENCL_PARAMETER_VALUE] = "a string of bytes",
		[OPENCL_PARAMETER_BUFFER] = "a cl_mem",
		[OPENCL_PARAMETER_LOCAL] = "a size from cl_set_kernel_local_arg()",
		[OPENCL_PARAMETER_SAMPLER] = "a cl_sampler",
		[OPENCL_PARAMETER_UNSUPPORTED] = "an image, a pipe or a device queue, which this extension cannot make",
	};

	if (index < 0) {
		zend_argument_value_error(2, "must be greater than or equal to 0");
		return NULL;
	}
	if ((zend_ulong) index >= kernel->argument_count) {
		php_opencl_throw_argument(
			CL_INVALID_ARG_INDEX, 2, "must be less than %u, the kernel's number of parameters", kernel->argument_count);
		return NULL;
	}

	const opencl_parameter *parameter = &kernel->arguments[index].parameter;
	if (parameter->kind != given && parameter->kind != OPENCL_PARAMETER_UNKNOWN) {
		php_opencl_throw(CL_INVALID_ARG_VALUE, "Parameter " ZEND_LONG_FMT " (%s %s) takes %s", index, parameter->type,
			parameter->name, needs[parameter->kind]);
		return NULL;
	}
	return &kernel->arguments[index];
}

/* `object` is the buffer or sampler that `value` stands for, if any. A NULL value asks for local memory. */
static void fill_slot(
	php_opencl_kernel *kernel, php_opencl_argument *slot, size_t size, const void *value, php_opencl_node *object)
{
	cl_uint index = (cl_uint) (slot - kernel->arguments);
	cl_int error = php_opencl_calls(&kernel->node)->clSetKernelArg(kernel->node.handle, index, size, value);

	/* A driver that fails may or may not have kept the old value. */
	slot->is_set = error == CL_SUCCESS;
	if (php_opencl_check(error, "clSetKernelArg") == FAILURE) {
		return;
	}

	zend_resource *replaced = slot->held;
	slot->local_size = value ? 0 : size;
	slot->held = object ? object->resource : NULL;
	if (slot->held) {
		GC_ADDREF(slot->held);
	}
	if (replaced) {
		zend_list_delete(replaced);
	}
}

static size_t value_size(php_opencl_program *program, const opencl_parameter *parameter)
{
	if (parameter->size != 0) {
		return parameter->size;
	}

	zval *known = zend_hash_str_find(&program->type_sizes, parameter->type, strlen(parameter->type));
	if (known) {
		return Z_LVAL_P(known);
	}

	opencl_build_input input = {
		.context = program->node.context->node.handle,
		.device = php_opencl_device_handle(program->node.context, program->built_for.items[0]),
		.source = ZSTR_VAL(program->source),
		.options = ZSTR_VAL(program->options),
	};
	zval measured;
	ZVAL_LONG(&measured, (zend_long) opencl_measure_type(php_opencl_calls(&program->node), &input, parameter->type));
	zend_hash_str_add_new(&program->type_sizes, parameter->type, strlen(parameter->type), &measured);
	return Z_LVAL(measured);
}

/* Even a driver that describes no parameters accepts NULL only for a pointer. Trying that unsets the argument. */
static bool accepts_null(const php_opencl_kernel *kernel, php_opencl_argument *slot)
{
	cl_uint index = (cl_uint) (slot - kernel->arguments);

	slot->is_set = false;
	return php_opencl_calls(&kernel->node)->clSetKernelArg(kernel->node.handle, index, sizeof(cl_mem), NULL) ==
		CL_SUCCESS;
}

static void set_bytes(php_opencl_kernel *kernel, zend_long index, const zend_string *bytes)
{
	php_opencl_argument *slot = find_slot(kernel, index, OPENCL_PARAMETER_VALUE);
	if (!slot) {
		return;
	}

	const opencl_parameter *parameter = &slot->parameter;
	if (parameter->kind == OPENCL_PARAMETER_VALUE) {
		size_t size = value_size(php_opencl_kernel_program(kernel), parameter);
		if (size == 0) {
			php_opencl_throw(CL_INVALID_ARG_VALUE, "Parameter " ZEND_LONG_FMT " (%s %s) is not known to be plain data",
				index, parameter->type, parameter->name);
			return;
		}
		if (size != ZSTR_LEN(bytes)) {
			php_opencl_throw(CL_INVALID_ARG_SIZE, "Parameter " ZEND_LONG_FMT " (%s %s) takes %zu bytes, %zu given",
				index, parameter->type, parameter->name, size, ZSTR_LEN(bytes));
			return;
		}
	} else if (ZSTR_LEN(bytes) == sizeof(cl_mem) && accepts_null(kernel, slot)) {
		php_opencl_throw(CL_INVALID_ARG_VALUE, "Parameter " ZEND_LONG_FMT " is a pointer, and takes no bytes", index);
		return;
	}
	fill_slot(kernel, slot, ZSTR_LEN(bytes), ZSTR_VAL(bytes), NULL);
}

static void set_object(php_opencl_kernel *kernel, zend_long index, const zval *value, php_opencl_kind kind)
{
	php_opencl_node *object = php_opencl_node_fetch_related(value, 3, kind, &kernel->node);
	opencl_parameter_kind given = kind == PHP_OPENCL_BUFFER ? OPENCL_PARAMETER_BUFFER : OPENCL_PARAMETER_SAMPLER;
	php_opencl_argument *slot = object ? find_slot(kernel, index, given) : NULL;

	if (slot) {
		fill_slot(kernel, slot, sizeof(object->handle), &object->handle, object);
	}
}

PHP_FUNCTION(cl_set_kernel_arg)
{
	zval *argument;
	zend_long index;
	zval *value;

	ZEND_PARSE_PARAMETERS_START(3, 3)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_LONG(index)
		Z_PARAM_ZVAL(value)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_kernel *kernel = php_opencl_node_fetch(argument, 1, PHP_OPENCL_KERNEL);
	if (!kernel) {
		RETURN_THROWS();
	}
	if (Z_TYPE_P(value) == IS_STRING) {
		set_bytes(kernel, index, Z_STR_P(value));
	} else if (php_opencl_node_of(value, PHP_OPENCL_BUFFER)) {
		set_object(kernel, index, value, PHP_OPENCL_BUFFER);
	} else if (php_opencl_node_of(value, PHP_OPENCL_SAMPLER)) {
		set_object(kernel, index, value, PHP_OPENCL_SAMPLER);
	} else if (Z_TYPE_P(value) == IS_RESOURCE) {
		php_opencl_resource_error(value, 3, "cl_mem or cl_sampler");
	} else {
		zend_argument_type_error(
			3, "must be a cl_mem, a cl_sampler or a string of bytes from pack(), %s given", zend_zval_type_name(value));
	}
}

PHP_FUNCTION(cl_set_kernel_local_arg)
{
	zval *argument;
	zend_long index;
	zend_long size;

	ZEND_PARSE_PARAMETERS_START(3, 3)
		Z_PARAM_ZVAL(argument)
		Z_PARAM_LONG(index)
		Z_PARAM_LONG(size)
	ZEND_PARSE_PARAMETERS_END();

	php_opencl_kernel *kernel = php_opencl_node_fetch(argument, 1, PHP_OPENCL_KERNEL);
	php_opencl_argument *slot = kernel ? find_slot(kernel, index, OPENCL_PARAMETER_LOCAL) : NULL;
	if (!slot) {
		RETURN_THROWS();
	}
	if (size <= 0) {
		zend_argument_value_error(3, "must be greater than 0");
		RETURN_THROWS();
	}
	uint64_t limit = php_opencl_devices_limit(&php_opencl_kernel_program(kernel)->built_for, CL_DEVICE_LOCAL_MEM_SIZE);
	if ((uint64_t) size > limit) {
		php_opencl_throw_argument(
			CL_INVALID_ARG_SIZE, 3, "must be at most %" PRIu64 ", the device's local_mem_size", limit);
		RETURN_THROWS();
	}
	fill_slot(kernel, slot, size, NULL, NULL);
}
