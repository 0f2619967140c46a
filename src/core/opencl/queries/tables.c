#include "src/core/opencl/queries/types.h"

#define QUERY(name, value, type, unit, defined_by) {#name, value, &type_##type, OPENCL_UNIT_##unit, defined_by},

/* clang-format off */
static const opencl_query device[] = {
#include "src/core/opencl/queries/device.def"
};

static const opencl_query platform[] = {
#include "src/core/opencl/queries/platform.def"
/* Each TABLE() ends the array before it and starts its own. */
#define TABLE(name) }; static const opencl_query name[] = {
#include "src/core/opencl/queries/objects.def"
};
/* clang-format on */

#define ROWS(queries) queries, OPENCL_COUNT(queries)

const opencl_table opencl_tables[OPENCL_TABLE_COUNT] = {
	[OPENCL_TABLE_DEVICE] = {"cl_device", "cl_device", "CL_DEVICE_", ROWS(device)},
	[OPENCL_TABLE_PLATFORM] = {"cl_platform", "cl_platform", "CL_PLATFORM_", ROWS(platform)},
	[OPENCL_TABLE_CONTEXT] = {"cl_context", "cl_context", "CL_CONTEXT_", ROWS(context)},
	[OPENCL_TABLE_COMMAND_QUEUE] = {"cl_command_queue", "cl_command_queue", "CL_QUEUE_", ROWS(command_queue)},
	[OPENCL_TABLE_MEM] = {"cl_mem", "cl_mem", "CL_MEM_", ROWS(mem)},
	[OPENCL_TABLE_PROGRAM] = {"cl_program", "cl_program", "CL_PROGRAM_", ROWS(program)},
	[OPENCL_TABLE_PROGRAM_BUILD] = {"cl_program_build", "cl_program", "CL_PROGRAM_", ROWS(program_build)},
	[OPENCL_TABLE_KERNEL] = {"cl_kernel", "cl_kernel", "CL_KERNEL_", ROWS(kernel)},
	[OPENCL_TABLE_KERNEL_WORK_GROUP] = {"cl_kernel_work_group", "cl_kernel", "CL_KERNEL_", ROWS(kernel_work_group)},
	[OPENCL_TABLE_SAMPLER] = {"cl_sampler", "cl_sampler", "CL_SAMPLER_", ROWS(sampler)},
	[OPENCL_TABLE_EVENT] = {"cl_event", "cl_event", "CL_EVENT_", ROWS(event)},
	[OPENCL_TABLE_EVENT_PROFILING] = {"cl_event_profiling", "cl_event", "CL_PROFILING_", ROWS(event_profiling)},
};

const opencl_constant opencl_constants[] = {
#define CONSTANT(group, name, value) {#group, #name, value},
#include "src/core/opencl/queries/constants.def"
};

const size_t opencl_constant_count = OPENCL_COUNT(opencl_constants);
