#include "src/api/objects.h"

int php_opencl_le_platform;
int php_opencl_le_device;

/* From one snapshot to the next, a platform can take the id that a device had. So each kind has its own table. */
static HashTable *resource_table_of(const opencl_object *entry)
{
	return &OPENCL_G(resources)[entry->platform != NULL];
}

static void forget_info(php_opencl_object *object)
{
	zend_array *info = object->info;

	object->info = NULL;
	if (info) {
		zend_array_release(info);
	}
}

static void destroy_object(zend_resource *resource)
{
	php_opencl_object *object = resource->ptr;

	zend_hash_str_del(resource_table_of(object->entry), object->entry->id, strlen(object->entry->id));
	forget_info(object);
	php_opencl_machine_release(object->machine);
	efree(object);
}

static php_opencl_object *find_object(const opencl_object *entry)
{
	return OPENCL_G(resources) ? zend_hash_str_find_ptr(resource_table_of(entry), entry->id, strlen(entry->id)) : NULL;
}

static php_opencl_object *create_object(php_opencl_machine *machine, const opencl_object *entry)
{
	php_opencl_object *object = emalloc(sizeof(*object));

	/* The lookup table owns the resource's first reference. The engine destroys the resource when the request ends. */
	*object = (php_opencl_object){
		.resource = zend_register_resource(object, entry->platform ? php_opencl_le_device : php_opencl_le_platform),
		.machine = machine,
		.entry = entry,
	};
	machine->refcount++;
	if (!OPENCL_G(resources)) {
		OPENCL_G(resources) = emalloc(2 * sizeof(HashTable));
		zend_hash_init(&OPENCL_G(resources)[0], 0, NULL, NULL, false);
		zend_hash_init(&OPENCL_G(resources)[1], 0, NULL, NULL, false);
	}
	return zend_hash_str_add_new_ptr(resource_table_of(entry), entry->id, strlen(entry->id), object);
}

void php_opencl_object_resource(zval *result, php_opencl_machine *machine, const opencl_object *entry)
{
	php_opencl_object *object = find_object(entry);

	ZVAL_RES(result, (object ? object : create_object(machine, entry))->resource);
	Z_ADDREF_P(result);
}

void php_opencl_objects_move(php_opencl_machine *machine)
{
	const opencl_snapshot *snapshot = machine->snapshot;

	for (size_t i = 0; i < snapshot->platform_count + snapshot->device_count; i++) {
		php_opencl_object *object = find_object(&snapshot->objects[i]);
		if (object) {
			forget_info(object);
			php_opencl_machine_release(object->machine);
			machine->refcount++;
			*object =
				(php_opencl_object){.resource = object->resource, .machine = machine, .entry = &snapshot->objects[i]};
		}
	}
}

void php_opencl_resource_error(const zval *argument, uint32_t number, const char *expected)
{
	if (Z_TYPE_P(argument) != IS_RESOURCE) {
		zend_argument_type_error(number, "must be a %s resource, %s given", expected, zend_zval_type_name(argument));
		return;
	}
	const char *given = zend_rsrc_list_get_rsrc_type(Z_RES_P(argument));
	zend_argument_type_error(number, "must be a %s resource, %s resource given", expected, given ? given : "closed");
}

void *php_opencl_fetch(const zval *argument, uint32_t number, int type, const char *type_name)
{
	if (EXPECTED(Z_TYPE_P(argument) == IS_RESOURCE && Z_RES_TYPE_P(argument) == type)) {
		return Z_RES_VAL_P(argument);
	}
	php_opencl_resource_error(argument, number, type_name);
	return NULL;
}

void php_opencl_objects_startup(int module_number)
{
	php_opencl_le_platform = zend_register_list_destructors_ex(destroy_object, NULL, "cl_platform", module_number);
	php_opencl_le_device = zend_register_list_destructors_ex(destroy_object, NULL, "cl_device", module_number);
}

void php_opencl_objects_deactivate(void)
{
	if (OPENCL_G(resources)) {
		zend_hash_destroy(&OPENCL_G(resources)[0]);
		zend_hash_destroy(&OPENCL_G(resources)[1]);
		efree(OPENCL_G(resources));
		OPENCL_G(resources) = NULL;
	}
}
