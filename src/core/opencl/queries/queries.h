/* One table per kind of object. It drives the asking, the converting, the constants and the names. */
#ifndef OPENCL_QUERIES_H
#define OPENCL_QUERIES_H

#include "src/core/base/bytes.h"
#include "src/core/opencl/queries/cl.h"

/* A larger answer is refused unread. */
#define OPENCL_MAX_ANSWER_SIZE ((size_t) 1 << 20)

typedef enum {
	/* The shapes up to and including OPENCL_SHAPE_HANDLE are numbers. */
	OPENCL_SHAPE_BOOL,
	OPENCL_SHAPE_UNSIGNED,
	OPENCL_SHAPE_SIGNED,
	OPENCL_SHAPE_BITS,
	OPENCL_SHAPE_HANDLE,
	OPENCL_SHAPE_STRING,
	OPENCL_SHAPE_STRINGS, /* pointers in the driver's answer; texts that each end in a NUL once asked */
	OPENCL_SHAPE_BINARIES, /* the caller supplies the memory, so the generic asking cannot serve it */
	OPENCL_SHAPE_UUID,
	OPENCL_SHAPE_LUID,
	/* The shapes from here on are structs. */
	OPENCL_SHAPE_NAME_VERSION,
	OPENCL_SHAPE_PCI_BUS_INFO,
	OPENCL_SHAPE_TOPOLOGY_AMD,
	OPENCL_SHAPE_DOT_PRODUCT,
	OPENCL_SHAPE_QUEUE_FAMILY,
} opencl_shape;

typedef enum {
	OPENCL_SINGLE,
	OPENCL_LIST,
	OPENCL_LIST_TO_ZERO,
} opencl_plurality;

typedef struct {
	const char *c_name; /* for a handle, also tells which resource stands for it */
	opencl_shape shape;
	size_t size; /* of one element */
	opencl_plurality plurality;
	const char *group; /* of the constants that name its values, or NULL */
} opencl_type;

typedef enum {
	OPENCL_UNIT_NONE,
	OPENCL_UNIT_BYTES,
	OPENCL_UNIT_KIB,
	OPENCL_UNIT_BITS,
	OPENCL_UNIT_MHZ,
	OPENCL_UNIT_NS,
	OPENCL_UNIT_CELSIUS,
	OPENCL_UNIT_VERSION,
	OPENCL_UNIT_HEX,
} opencl_unit;

/* Rows that share a value are aliases. They stand together, and the first gives the array key. */
typedef struct {
	const char *name;
	cl_uint value;
	const opencl_type *type;
	opencl_unit unit;
	const char *defined_by; /* versions and extensions, any of which will do */
} opencl_query;

typedef enum {
	OPENCL_TABLE_DEVICE,
	OPENCL_TABLE_PLATFORM,
	OPENCL_TABLE_CONTEXT,
	OPENCL_TABLE_COMMAND_QUEUE,
	OPENCL_TABLE_MEM,
	OPENCL_TABLE_PROGRAM,
	OPENCL_TABLE_PROGRAM_BUILD,
	OPENCL_TABLE_KERNEL,
	OPENCL_TABLE_KERNEL_WORK_GROUP,
	OPENCL_TABLE_SAMPLER,
	OPENCL_TABLE_EVENT,
	OPENCL_TABLE_EVENT_PROFILING,
	OPENCL_TABLE_COUNT,
} opencl_table_id;

typedef struct {
	const char *name;
	const char *resource_type;
	const char *prefix; /* dropped from a constant's name to give its key */
	const opencl_query *queries;
	size_t count;
} opencl_table;

extern const opencl_table opencl_tables[OPENCL_TABLE_COUNT];

typedef struct {
	const char *group;
	const char *name;
	int32_t value;
} opencl_constant;

extern const opencl_constant opencl_constants[];
extern const size_t opencl_constant_count;

/* Returns the first name of a value in a group of constants.def, such as "error" or "device_type", or NULL. */
const char *opencl_constant_name(const char *group, int64_t value);

/* Returns the first row for a value, or NULL. */
const opencl_query *opencl_query_find(const opencl_table *table, cl_uint value);

static inline bool opencl_query_is_alias(const opencl_table *table, const opencl_query *query)
{
	return query != table->queries && query[-1].value == query->value;
}

/* A version string that cannot be read counts as 1.0. */
bool opencl_version_is_at_least(opencl_bytes version, unsigned needed_major, unsigned needed_minor);

/* Tells whether an object with this version string and these extensions defines the query, under any of its names. */
bool opencl_query_is_defined(
	const opencl_table *table, const opencl_query *query, opencl_bytes version, opencl_bytes extensions);

/* Tells whether the key is in an info array even when the driver does not answer, as in the 2012 extension. */
bool opencl_query_is_always_listed(const opencl_query *query);

/* One of OpenCL's clGet…Info() functions, with the arguments that name the object in `object`. */
typedef cl_int (*opencl_getter)(const void *object, cl_uint value, size_t room, void *out, size_t *size);

/* Asks for the size and then the bytes, which replace those of `answer`. Returns OpenCL's error code. */
cl_int opencl_query_ask(const opencl_query *query, opencl_getter get, const void *object, opencl_buffer *answer);

#endif
