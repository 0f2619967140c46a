/* A thread's view of the snapshot, with what it has already converted from it. */
#ifndef PHP_OPENCL_MACHINE_H
#define PHP_OPENCL_MACHINE_H

#include "src/api/names.h"
#include "src/core/opencl/snapshot/snapshot.h"

/* An answer that each request converts anew: a handle, or a value that changes over time. */
typedef struct {
	const php_opencl_name *name;
	opencl_bytes bytes;
} php_opencl_placeholder;

/* This outlives requests, so it holds only interned values. Each member is made on first use. */
typedef struct {
	HashTable *info; /* from php_opencl_template_create() */
	opencl_buffer placeholders; /* each php_opencl_placeholder that a request fills in its copy */
	bool changes_over_time;
	zval info_with_ids;
	zval specs;
} php_opencl_object_cache;

typedef struct php_opencl_machine {
	uint32_t refcount;
	opencl_snapshot *snapshot;
	php_opencl_object_cache *caches; /* one for each of the snapshot's objects */
} php_opencl_machine;

/* Parses a snapshot. The caller holds the result's only reference. */
php_opencl_machine *php_opencl_machine_create(opencl_bytes snapshot);
void php_opencl_machine_release(php_opencl_machine *machine);

static inline php_opencl_object_cache *php_opencl_machine_cache(
	const php_opencl_machine *machine, const opencl_object *object)
{
	return &machine->caches[object - machine->snapshot->objects];
}

#endif
