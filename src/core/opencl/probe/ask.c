/* Walks the loader's platforms and devices, and asks each what its version and extensions define. */
#include "src/core/base/system.h"
#include "src/core/opencl/probe/loader.h"
#include "src/core/opencl/snapshot/format.h"
#include "src/core/opencl/snapshot/snapshot.h"

typedef cl_int(CL_API_CALL *info_function)(void *object, cl_uint query, size_t room, void *out, size_t *size);

typedef struct {
	opencl_report *report;
	cl_int(CL_API_CALL *get_platform_ids)(cl_uint room, cl_platform_id *out, cl_uint *count);
	cl_int(CL_API_CALL *get_device_ids)(cl_platform_id, cl_bitfield, cl_uint room, cl_device_id *out, cl_uint *count);
	info_function get_platform_info;
	info_function get_device_info;
} loader_session;

typedef struct asked_object {
	const opencl_table *table;
	info_function get_info;
	void *handle;
	uint64_t step;
	const struct asked_object *platform;
	opencl_buffer version;
	opencl_buffer extensions;
} asked_object;

static cl_int get(const void *object, cl_uint query, size_t room, void *out, size_t *size)
{
	const asked_object *asked = object;

	return asked->get_info(asked->handle, query, room, out, size);
}

static bool ask(opencl_report *report, const asked_object *object, cl_uint value, opencl_buffer *answer)
{
	if (!opencl_report_step(report, object->step | value) ||
		opencl_query_ask(opencl_query_find(object->table, value), get, object, answer) != CL_SUCCESS) {
		answer->size = 0;
		return false;
	}
	opencl_report_record(report, OPENCL_TAG_ANSWER, value, answer->data, answer->size);
	return true;
}

static void ask_all(opencl_report *report, asked_object *object, cl_uint version_query, cl_uint extensions_query)
{
	const opencl_table *table = object->table;
	opencl_buffer answer = {0};
	uint64_t luid_is_valid = false;

	/* If a device fails to give its version or extensions, its platform's are used, so that the fault costs only that
	 * answer. */
	const asked_object *fallback = object->platform ? object->platform : object;
	const asked_object *versioned = ask(report, object, version_query, &object->version) ? object : fallback;
	const asked_object *extended = ask(report, object, extensions_query, &object->extensions) ? object : fallback;
	const opencl_bytes version = opencl_text(opencl_buffer_bytes(&versioned->version));
	const opencl_bytes extensions = opencl_text(opencl_buffer_bytes(&extended->extensions));

	for (const opencl_query *query = table->queries; query < table->queries + table->count; query++) {
		if (query->value == version_query || query->value == extensions_query || opencl_query_is_alias(table, query) ||
			!opencl_query_is_defined(table, query, version, extensions)) {
			continue;
		}
		/* Without a valid LUID these answers are undefined, and NVIDIA's driver returns uninitialised memory. */
		if ((query->value == CL_DEVICE_LUID || query->value == CL_DEVICE_NODE_MASK) && !luid_is_valid) {
			continue;
		}
		if (ask(report, object, query->value, &answer) && query->value == CL_DEVICE_LUID_VALID) {
			opencl_bytes_uint(opencl_buffer_bytes(&answer), &luid_is_valid);
		}
	}
	opencl_report_record(report, OPENCL_TAG_OBJECT_END, 0, NULL, 0);
	opencl_report_step(report, OPENCL_NO_STEP);
	opencl_buffer_free(&answer);
}

static void release(asked_object *object)
{
	opencl_buffer_free(&object->version);
	opencl_buffer_free(&object->extensions);
}

/* These hold one more than the limit, so that the snapshot's reader can tell that the limit was exceeded. */
#define DEVICE_ROOM (OPENCL_MAX_DEVICES + 1)
#define PLATFORM_ROOM (OPENCL_MAX_PLATFORMS + 1)

typedef struct {
	cl_device_id handles[DEVICE_ROOM];
	size_t count;
} device_list;

/* Adds the devices of a type that the list lacks. Returns the first device that the driver named, or NULL. */
static cl_device_id list_devices(const loader_session *loader, void *platform, cl_bitfield type, device_list *list)
{
	cl_device_id found[DEVICE_ROOM] = {0};
	cl_uint count = 0;

	if (loader->get_device_ids(platform, type, 0, NULL, &count) != CL_SUCCESS || count == 0) {
		return NULL;
	}
	count = count < DEVICE_ROOM ? count : DEVICE_ROOM;
	if (loader->get_device_ids(platform, type, count, found, NULL) != CL_SUCCESS) {
		return NULL;
	}
	for (cl_uint i = 0; i < count && list->count < DEVICE_ROOM; i++) {
		size_t at = 0;
		while (at < list->count && list->handles[at] != found[i]) {
			at++;
		}
		if (found[i] && at == list->count) {
			list->handles[list->count++] = found[i];
		}
	}
	return found[0];
}

static void ask_devices(const loader_session *loader, const asked_object *platform, cl_uint position)
{
	opencl_report *report = loader->report;
	cl_device_id default_device = NULL;
	device_list list = {0};

	/* This is outside any step, whose time is limited: many drivers start up here, and may need the whole time-out. */
	list_devices(loader, platform->handle, CL_DEVICE_TYPE_ALL, &list);
	/* CL_DEVICE_TYPE_ALL does not include custom devices. */
	if (opencl_version_is_at_least(opencl_text(opencl_buffer_bytes(&platform->version)), 1, 2) &&
		opencl_report_step(report, platform->step | OPENCL_STEP_CUSTOM_DEVICES)) {
		list_devices(loader, platform->handle, CL_DEVICE_TYPE_CUSTOM, &list);
	}
	if (list.count > 0 && opencl_report_step(report, platform->step | OPENCL_STEP_DEFAULT_DEVICE)) {
		default_device = list_devices(loader, platform->handle, CL_DEVICE_TYPE_DEFAULT, &(device_list){0});
	}
	opencl_report_step(report, OPENCL_NO_STEP);

	for (cl_uint i = 0; i < list.count; i++) {
		asked_object device = {
			.table = &opencl_tables[OPENCL_TABLE_DEVICE],
			.get_info = loader->get_device_info,
			.handle = list.handles[i],
			.step = OPENCL_QUERY_STEP(position, i + 1, 0),
			.platform = platform,
		};
		opencl_report_record(report, OPENCL_TAG_DEVICE, 0, &device.handle, sizeof(device.handle));
		if (device.handle == default_device) {
			opencl_report_record(report, OPENCL_TAG_DEFAULT, 0, NULL, 0);
		}
		ask_all(report, &device, CL_DEVICE_VERSION, CL_DEVICE_EXTENSIONS);
		release(&device);
	}
}

static void ask_platforms(const loader_session *loader)
{
	cl_platform_id handles[PLATFORM_ROOM] = {0};
	cl_uint count = 0;

	if (loader->get_platform_ids(0, NULL, &count) != CL_SUCCESS || count == 0) {
		return;
	}
	count = count < PLATFORM_ROOM ? count : PLATFORM_ROOM;
	if (loader->get_platform_ids(count, handles, NULL) != CL_SUCCESS) {
		return;
	}
	for (cl_uint i = 0; i < count; i++) {
		asked_object platform = {
			.table = &opencl_tables[OPENCL_TABLE_PLATFORM],
			.get_info = loader->get_platform_info,
			.handle = handles[i],
			.step = OPENCL_QUERY_STEP(i, 0, 0),
		};
		opencl_report_record(loader->report, OPENCL_TAG_PLATFORM, 0, &platform.handle, sizeof(platform.handle));
		ask_all(loader->report, &platform, CL_PLATFORM_VERSION, CL_PLATFORM_EXTENSIONS);
		ask_devices(loader, &platform, i);
		release(&platform);
	}
}

void opencl_ask_loader(opencl_report *report, const opencl_settings *settings)
{
	void *library = opencl_loader_open(report, settings);

	if (library) {
		ask_platforms(&(loader_session){
			.report = report,
			.get_platform_ids = opencl_library_symbol(library, "clGetPlatformIDs"),
			.get_device_ids = opencl_library_symbol(library, "clGetDeviceIDs"),
			.get_platform_info = opencl_library_symbol(library, "clGetPlatformInfo"),
			.get_device_info = opencl_library_symbol(library, "clGetDeviceInfo"),
		});
	}
}
