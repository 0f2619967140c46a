/* The answers of a platform or device are converted once per thread, into a template array. A request copies the
 * template and fills in the handles. */
#include "src/api/info.h"

#include "src/api/intern.h"
#include "src/api/names.h"
#include "src/api/convert.h"

typedef enum {
	HANDLES_AS_RESOURCES,
	HANDLES_AS_IDS,
} handle_form;

typedef struct {
	php_opencl_machine *machine;
	const opencl_object *entry;
	handle_form form;
} conversion;

static void resolve(zval *result, const opencl_type *type, uint64_t handle, void *context)
{
	const conversion *self = context;
	/* Whatever the driver says, a device's platform is the one that listed it. */
	const opencl_object *target = strcmp(type->c_name, "cl_platform_id") == 0
		? self->entry->platform
		: opencl_snapshot_resolve(self->machine->snapshot, self->entry, handle);

	if (target && self->form == HANDLES_AS_IDS) {
		ZVAL_STRING(result, target->id);
	} else if (target) {
		php_opencl_object_resource(result, self->machine, target);
	}
}

static const php_opencl_name *name_of(const opencl_object *entry, const opencl_query *query)
{
	return php_opencl_name_of_value((opencl_table_id) (entry->table - opencl_tables), query->value);
}

/* Interned values are never freed, so those that differ from probe to probe are left out of the template. */
static bool changes_over_time(const opencl_query *query)
{
	return query->value == CL_DEVICE_GLOBAL_FREE_MEMORY_AMD || query->value == CL_DEVICE_PROFILING_TIMER_OFFSET_AMD ||
		query->value == CL_DEVICE_CORE_TEMPERATURE_ALTERA;
}

/* Handles and values that change over time are left null, and are noted in the cache's placeholders. */
static zend_array *convert_all(const opencl_object *entry, php_opencl_object_cache *cache)
{
	const opencl_table *table = entry->table;
	zend_array *info = zend_new_array(0);
	zval value;

	ZVAL_STRING(&value, entry->id);
	zend_hash_add_new(info, php_opencl_id_name()->key, &value);
	cache->placeholders.size = 0;
	for (const opencl_query *query = table->queries; query < table->queries + table->count; query++) {
		if (opencl_query_is_alias(table, query)) {
			continue;
		}
		const php_opencl_placeholder answer = {name_of(entry, query), opencl_answer(entry, query->value)};
		if (php_opencl_convert(&value, query->type, answer.bytes, NULL) == FAILURE &&
			!opencl_query_is_always_listed(query)) {
			continue;
		}
		if (query->type->shape == OPENCL_SHAPE_HANDLE || changes_over_time(query)) {
			zval_ptr_dtor(&value);
			ZVAL_NULL(&value);
			opencl_buffer_append(&cache->placeholders, &answer, sizeof(answer));
			cache->changes_over_time |= changes_over_time(query);
		}
		zend_hash_add_new(info, answer.name->key, &value);
	}
	return info;
}

static zend_array *info_array(php_opencl_machine *machine, const opencl_object *entry, handle_form form)
{
	php_opencl_object_cache *cache = php_opencl_machine_cache(machine, entry);
	const php_opencl_resolver resolver = {resolve, &(conversion){machine, entry, form}};
	zend_array *info = cache->info ? zend_array_dup(cache->info) : convert_all(entry, cache);

	if (!cache->info) {
		cache->info = php_opencl_template_create(info);
	}
	const php_opencl_placeholder *placeholders = (const php_opencl_placeholder *) cache->placeholders.data;
	for (size_t i = 0; i < cache->placeholders.size / sizeof(*placeholders); i++) {
		zval value;
		php_opencl_convert(&value, placeholders[i].name->query->type, placeholders[i].bytes, &resolver);
		zend_hash_update(info, placeholders[i].name->key, &value);
	}
	return info;
}

void php_opencl_info_with_ids(zval *result, php_opencl_machine *machine, const opencl_object *entry)
{
	php_opencl_object_cache *cache = php_opencl_machine_cache(machine, entry);

	if (!Z_ISUNDEF(cache->info_with_ids)) {
		ZVAL_COPY_VALUE(result, &cache->info_with_ids);
		return;
	}
	ZVAL_ARR(result, info_array(machine, entry, HANDLES_AS_IDS));
	if (!cache->changes_over_time && php_opencl_intern(result)) {
		ZVAL_COPY_VALUE(&cache->info_with_ids, result);
	}
}

void php_opencl_info_prepare(php_opencl_machine *machine)
{
	const opencl_snapshot *snapshot = machine->snapshot;
	const size_t most = 24; /* so that a large machine's first call does not pay for devices that it may never ask */

	for (size_t i = 0; i < snapshot->platform_count + snapshot->device_count && i < most; i++) {
		zend_array_destroy(info_array(machine, &snapshot->objects[i], HANDLES_AS_IDS));
	}
}

zend_array *php_opencl_info_with_resources(const php_opencl_object *object)
{
	return info_array(object->machine, object->entry, HANDLES_AS_RESOURCES);
}
