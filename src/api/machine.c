#include "src/api/machine.h"

#include "src/api/intern.h"

php_opencl_machine *php_opencl_machine_create(opencl_bytes snapshot)
{
	php_opencl_machine *machine = opencl_alloc(1, sizeof(*machine));

	machine->refcount = 1;
	machine->snapshot = opencl_snapshot_read(snapshot);
	machine->caches = opencl_alloc(
		machine->snapshot->platform_count + machine->snapshot->device_count, sizeof(php_opencl_object_cache));
	return machine;
}

void php_opencl_machine_release(php_opencl_machine *machine)
{
	if (--machine->refcount > 0) {
		return;
	}
	for (size_t i = 0; i < machine->snapshot->platform_count + machine->snapshot->device_count; i++) {
		opencl_buffer_free(&machine->caches[i].placeholders);
		if (machine->caches[i].info) {
			php_opencl_template_free(machine->caches[i].info);
		}
	}
	free(machine->caches);
	opencl_snapshot_free(machine->snapshot);
	free(machine);
}
