#include "src/api/compute/resources.h"
#include "src/api/compute/compute.h"
#include "src/core/opencl/probe/in_process.h"

static const char *const type_names[PHP_OPENCL_KIND_COUNT] = {
	[PHP_OPENCL_CONTEXT] = "cl_context",
	[PHP_OPENCL_QUEUE] = "cl_command_queue",
	[PHP_OPENCL_BUFFER] = "cl_mem",
	[PHP_OPENCL_PROGRAM] = "cl_program",
	[PHP_OPENCL_KERNEL] = "cl_kernel",
	[PHP_OPENCL_SAMPLER] = "cl_sampler",
	[PHP_OPENCL_EVENT] = "cl_event",
};

static int types[PHP_OPENCL_KIND_COUNT];

static void release_handle(const php_opencl_node *node)
{
	const opencl_calls *calls = php_opencl_calls(node);
	const opencl_object_call release[PHP_OPENCL_KIND_COUNT] = {
		[PHP_OPENCL_CONTEXT] = calls->clReleaseContext,
		[PHP_OPENCL_QUEUE] = calls->clReleaseCommandQueue,
		[PHP_OPENCL_BUFFER] = calls->clReleaseMemObject,
		[PHP_OPENCL_PROGRAM] = calls->clReleaseProgram,
		[PHP_OPENCL_KERNEL] = calls->clReleaseKernel,
		[PHP_OPENCL_SAMPLER] = calls->clReleaseSampler,
		[PHP_OPENCL_EVENT] = calls->clReleaseEvent,
	};

	/* A driver's threads must be idle when the process runs its exit handlers. */
	if (node->kind == PHP_OPENCL_QUEUE) {
		calls->clFinish(node->handle);
	}
	release[node->kind](node->handle);
}

void php_opencl_devices_free(php_opencl_devices *devices)
{
	for (uint32_t i = 0; i < devices->count; i++) {
		zend_list_delete(devices->items[i]->resource);
	}
	if (devices->items) {
		efree(devices->items);
	}
	*devices = (php_opencl_devices){0};
}

static void free_program(php_opencl_program *program)
{
	zend_string_release(program->source);
	zend_string_release(program->options);
	zend_hash_destroy(&program->type_sizes);
	php_opencl_devices_free(&program->built_for);
}

static void free_kernel(php_opencl_kernel *kernel)
{
	for (uint32_t i = 0; i < kernel->argument_count; i++) {
		if (kernel->arguments[i].held) {
			zend_list_delete(kernel->arguments[i].held);
		}
	}
	php_opencl_kernel_program(kernel)->kernel_count--;
}

/* When a request ends, PHP closes what is left from the newest to the oldest, so a parent still outlives its child. */
static void destroy(zend_resource *resource)
{
	php_opencl_node *node = resource->ptr;

	if (!opencl_in_process_is_inherited()) {
		release_handle(node);
	}
	if (node->kind == PHP_OPENCL_CONTEXT) {
		php_opencl_devices_free(&node->context->devices);
		efree(node->context->handles);
	} else if (node->kind == PHP_OPENCL_PROGRAM) {
		free_program((php_opencl_program *) node);
	} else if (node->kind == PHP_OPENCL_KERNEL) {
		free_kernel((php_opencl_kernel *) node);
	}
	if (node->parent) {
		zend_list_delete(node->parent->resource);
	}
	efree(node);
}

void *php_opencl_node_create(zval *result, php_opencl_kind kind, size_t size, void *handle, php_opencl_node *parent)
{
	php_opencl_node *node = ecalloc(1, size);

	node->kind = kind;
	node->handle = handle;
	node->parent = parent;
	node->context = parent ? parent->context : (php_opencl_context *) node;
	node->resource = zend_register_resource(node, types[kind]);
	if (parent) {
		GC_ADDREF(parent->resource);
	}
	ZVAL_RES(result, node->resource);
	return node;
}

php_opencl_node *php_opencl_node_of(const zval *value, php_opencl_kind kind)
{
	return Z_TYPE_P(value) == IS_RESOURCE && Z_RES_TYPE_P(value) == types[kind] ? Z_RES_VAL_P(value) : NULL;
}

void *php_opencl_node_fetch(const zval *argument, uint32_t number, php_opencl_kind kind)
{
	php_opencl_node *node = php_opencl_fetch(argument, number, types[kind], type_names[kind]);

	return node && php_opencl_check_process() == SUCCESS ? node : NULL;
}

void *php_opencl_node_fetch_related(
	const zval *argument, uint32_t number, php_opencl_kind kind, const php_opencl_node *other)
{
	php_opencl_node *node = php_opencl_node_fetch(argument, number, kind);

	if (node && node->context != other->context) {
		php_opencl_throw_argument(
			CL_INVALID_CONTEXT, number, "must belong to the same context as the %s", type_names[other->kind]);
		return NULL;
	}
	return node;
}

zend_result php_opencl_check_process(void)
{
	if (opencl_in_process_is_inherited()) {
		php_opencl_throw(CL_INVALID_OPERATION, "Drivers that were loaded before a fork cannot be used in the child");
		return FAILURE;
	}
	return SUCCESS;
}

void php_opencl_compute_startup(int module_number, zend_class_entry *exception)
{
	php_opencl_exception = exception;
	for (size_t kind = 0; kind < PHP_OPENCL_KIND_COUNT; kind++) {
		types[kind] = zend_register_list_destructors_ex(destroy, NULL, type_names[kind], module_number);
	}
}
