/* The seven resources. They form a tree under their context, in which each holds a reference to its parent. */
#ifndef PHP_OPENCL_COMPUTE_RESOURCES_H
#define PHP_OPENCL_COMPUTE_RESOURCES_H

#include "src/api/compute/errors.h"
#include "src/api/objects.h"
#include "src/core/opencl/compute/live_object.h"
#include "src/core/opencl/compute/parameters.h"

typedef enum {
	PHP_OPENCL_CONTEXT,
	PHP_OPENCL_QUEUE,
	PHP_OPENCL_BUFFER,
	PHP_OPENCL_PROGRAM,
	PHP_OPENCL_KERNEL,
	PHP_OPENCL_SAMPLER,
	PHP_OPENCL_EVENT,
	PHP_OPENCL_KIND_COUNT,
} php_opencl_kind;

/* What all seven have in common. A sampler or an event is only this, and the others have it as their first member. */
typedef struct php_opencl_node {
	php_opencl_kind kind;
	void *handle;
	zend_resource *resource;
	struct php_opencl_node *parent; /* a kernel's program, an event's queue, else the context; NULL for a context */
	struct php_opencl_context *context;
} php_opencl_node;

/* A set of devices that holds a reference to each one's resource. Zero it before use. */
typedef struct {
	php_opencl_object **items;
	uint32_t count;
} php_opencl_devices;

void php_opencl_devices_free(php_opencl_devices *devices);

typedef struct php_opencl_context {
	php_opencl_node node;
	opencl_calls calls;
	php_opencl_devices devices;
	cl_device_id *handles; /* a copy, since a device's resource forgets its handle when the snapshot is renewed */
} php_opencl_context;

typedef struct {
	php_opencl_node node;
	php_opencl_object *device;
} php_opencl_queue;

typedef struct {
	php_opencl_node node;
	zend_long size;
} php_opencl_buffer;

typedef struct {
	php_opencl_node node;
	zend_string *source;
	uint32_t kernel_count;
	bool was_tried; /* a build was tried on this handle */
	/* The rest describe the last build, if it succeeded. */
	php_opencl_devices built_for;
	zend_string *options;
	bool has_parameter_info;
	HashTable type_sizes; /* those measured so far, by name */
} php_opencl_program;

typedef struct {
	opencl_parameter parameter;
	bool is_set;
	zend_resource *held; /* OpenCL's kernels do not keep their buffers and samplers alive */
	uint64_t local_size;
} php_opencl_argument;

typedef struct {
	php_opencl_node node;
	uint32_t argument_count;
	php_opencl_argument arguments[];
} php_opencl_kernel;

/* Makes `result` the resource that owns `handle`, and returns its struct of `size` bytes, zeroed after the node. */
void *php_opencl_node_create(zval *result, php_opencl_kind kind, size_t size, void *handle, php_opencl_node *parent);

/* Returns the node of a resource of that kind, or NULL. It throws nothing. */
php_opencl_node *php_opencl_node_of(const zval *value, php_opencl_kind kind);

/* Returns the struct of argument `number`, or NULL after throwing. In a forked child it always throws. */
void *php_opencl_node_fetch(const zval *argument, uint32_t number, php_opencl_kind kind);

/* Does the same for an argument that must share the context of `other`. */
void *php_opencl_node_fetch_related(
	const zval *argument, uint32_t number, php_opencl_kind kind, const php_opencl_node *other);

/* Throws in a fork of the process that loaded the drivers. */
zend_result php_opencl_check_process(void);

static inline const opencl_calls *php_opencl_calls(const php_opencl_node *node)
{
	return &node->context->calls;
}

static inline php_opencl_program *php_opencl_kernel_program(const php_opencl_kernel *kernel)
{
	return (php_opencl_program *) kernel->node.parent;
}

#endif
