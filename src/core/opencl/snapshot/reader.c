#include "src/core/runner/runner.h"
#include "src/core/opencl/snapshot/format.h"
#include "src/core/runner/runner.h"
#include "src/core/opencl/snapshot/snapshot.h"

#include <stdlib.h>
#include <string.h>

/* There is a section per driver, and one for the task that asks the loader for everything. */
#define MAX_SECTIONS (OPENCL_MAX_DRIVERS + 1)

typedef struct {
	opencl_snapshot *snapshot;
	opencl_driver *driver;
	opencl_bytes *section;
	opencl_object object; /* the one being read; it has no table between objects */
	opencl_object *platform;
	opencl_object platforms[OPENCL_MAX_PLATFORMS];
	opencl_object devices[OPENCL_MAX_DEVICES];
} snapshot_reader;

static void begin_driver(snapshot_reader *reader, opencl_bytes names)
{
	opencl_snapshot *snapshot = reader->snapshot;
	const size_t file_size = strnlen(names.data, names.size) + 1;

	if (file_size >= names.size || names.data[names.size - 1] != '\0' || snapshot->driver_count == MAX_SECTIONS) {
		return;
	}
	reader->driver = &snapshot->drivers[snapshot->driver_count++];
	*reader->driver = (opencl_driver){.file = names.data, .library = names.data + file_size};
	reader->section = &reader->driver->records;
}

static void begin_section(snapshot_reader *reader, const opencl_record *record, const char *start)
{
	reader->driver = NULL;
	reader->platform = NULL;
	reader->object.table = NULL;
	reader->section = NULL;
	if (record->tag == OPENCL_TAG_DRIVER) {
		begin_driver(reader, record->body);
	} else {
		reader->section = &reader->snapshot->host;
	}
	if (reader->section) {
		*reader->section = (opencl_bytes){start, 0};
	}
}

static void begin_object(snapshot_reader *reader, const opencl_record *record)
{
	const bool is_platform = record->tag == OPENCL_TAG_PLATFORM;

	reader->object = (opencl_object){
		.table = &opencl_tables[is_platform ? OPENCL_TABLE_PLATFORM : OPENCL_TABLE_DEVICE],
		.driver = reader->driver,
		.answers = {record->body.data + record->body.size, 0},
	};
	opencl_bytes_uint(record->body, &reader->object.handle);
	if (is_platform) {
		reader->platform = NULL;
	}
}

static void end_object(snapshot_reader *reader, const char *end)
{
	opencl_snapshot *snapshot = reader->snapshot;
	opencl_object *object = &reader->object;
	const bool is_platform = object->table == &opencl_tables[OPENCL_TABLE_PLATFORM];

	if (!object->table || !object->driver || (!is_platform && !reader->platform)) {
		return;
	}
	object->answers.size = (size_t) (end - object->answers.data);
	if (is_platform ? snapshot->platform_count == OPENCL_MAX_PLATFORMS : snapshot->device_count == OPENCL_MAX_DEVICES) {
		snapshot->over_limit = true;
	} else if (is_platform) {
		object->devices = &reader->devices[snapshot->device_count];
		reader->platform = &reader->platforms[snapshot->platform_count++];
		*reader->platform = *object;
	} else {
		reader->devices[snapshot->device_count++] = *object;
		reader->platform->device_count++;
	}
	object->table = NULL;
}

static void add_gpu(opencl_snapshot *snapshot, const opencl_record *record)
{
	opencl_pci_gpu gpu;

	if (opencl_record_read(record, &gpu, sizeof(gpu)) && snapshot->gpu_count < OPENCL_MAX_DEVICES) {
		gpu.kernel_driver[sizeof(gpu.kernel_driver) - 1] = '\0';
		snapshot->gpus = opencl_resize(snapshot->gpus, snapshot->gpu_count + 1, sizeof(gpu));
		snapshot->gpus[snapshot->gpu_count++] = gpu;
	}
}

static void note_failure(snapshot_reader *reader, const opencl_record *record)
{
	opencl_failure failure;

	if (opencl_record_read(record, &failure, sizeof(failure)) && failure.kind == OPENCL_FAILURE_TOO_LARGE) {
		reader->snapshot->over_limit = true;
	} else if (reader->driver) {
		reader->driver->failed = true;
	}
}

static void read_record(snapshot_reader *reader, const opencl_record *record, const char *start)
{
	switch (record->tag) {
		case OPENCL_TAG_DRIVER:
		case OPENCL_TAG_HOST:
			begin_section(reader, record, start);
			break;
		case OPENCL_TAG_PLATFORM:
		case OPENCL_TAG_DEVICE:
			begin_object(reader, record);
			break;
		case OPENCL_TAG_DEFAULT:
			reader->object.is_default = true;
			break;
		case OPENCL_TAG_OBJECT_END:
			end_object(reader, start);
			break;
		case OPENCL_TAG_LOAD_ERROR:
		case OPENCL_TAG_FAILURE:
			note_failure(reader, record);
			break;
		case OPENCL_TAG_GPU:
			add_gpu(reader->snapshot, record);
			break;
		case OPENCL_TAG_OVER_LIMIT:
			reader->snapshot->over_limit = true;
			break;
		case OPENCL_TAG_COMPLETE:
			reader->snapshot->complete = true;
			break;
		default:
			break;
	}
	if (reader->section) {
		reader->section->size = (size_t) (record->body.data + record->body.size - reader->section->data);
	}
}

static int compare_text(const opencl_object *a, const opencl_object *b, cl_uint query)
{
	const opencl_bytes x = opencl_answer_text(a, query), y = opencl_answer_text(b, query);
	const size_t common = x.size < y.size ? x.size : y.size;
	const int order = common ? memcmp(x.data, y.data, common) : 0;

	return order ? order : (x.size > y.size) - (x.size < y.size);
}

/* Sorts as ocl-icd does, with the most GPUs and then the most CPUs first, and breaks its ties by name. */
static int compare_platforms(const void *first, const void *second)
{
	const opencl_object *a = first, *b = second;
	const cl_bitfield types[] = {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_ALL};
	int order = 0;

	for (size_t i = 0; !order && i < OPENCL_COUNT(types); i++) {
		order = (int) opencl_count_devices(b->devices, b->device_count, types[i]) -
			(int) opencl_count_devices(a->devices, a->device_count, types[i]);
	}
	order = order ? order : compare_text(a, b, CL_PLATFORM_NAME);
	order = order ? order : compare_text(a, b, CL_PLATFORM_VERSION);
	return order ? order : (a->answers.data > b->answers.data) - (a->answers.data < b->answers.data);
}

static void arrange_objects(snapshot_reader *reader)
{
	opencl_snapshot *snapshot = reader->snapshot;

	qsort(reader->platforms, snapshot->platform_count, sizeof(opencl_object), compare_platforms);
	snapshot->objects = opencl_alloc(snapshot->platform_count + snapshot->device_count, sizeof(opencl_object));
	snapshot->devices = snapshot->objects + snapshot->platform_count;

	opencl_object *device = snapshot->devices;
	for (size_t i = 0; i < snapshot->platform_count; i++) {
		opencl_object *platform = &snapshot->objects[i];
		*platform = reader->platforms[i];
		platform->devices = device;
		for (size_t j = 0; j < platform->device_count; j++, device++) {
			*device = reader->platforms[i].devices[j];
			device->platform = platform;
		}
	}
}

opencl_snapshot *opencl_snapshot_read(opencl_bytes bytes)
{
	opencl_snapshot *snapshot = opencl_alloc(1, sizeof(*snapshot));
	snapshot_reader *reader = opencl_alloc(1, sizeof(*reader));
	opencl_record record;

	reader->snapshot = snapshot;
	snapshot->drivers = opencl_alloc(MAX_SECTIONS, sizeof(opencl_driver));
	opencl_buffer_append(&snapshot->bytes, bytes.data, bytes.size);

	opencl_bytes rest = opencl_buffer_bytes(&snapshot->bytes);
	for (const char *start = rest.data; opencl_record_next(&rest, &record); start = rest.data) {
		read_record(reader, &record, start);
	}
	arrange_objects(reader);
	free(reader);
	opencl_snapshot_name_objects(snapshot);
	return snapshot;
}

void opencl_snapshot_free(opencl_snapshot *snapshot)
{
	opencl_buffer_free(&snapshot->bytes);
	free(snapshot->drivers);
	free(snapshot->objects);
	free(snapshot->gpus);
	free(snapshot);
}

bool opencl_snapshot_has_hang(const opencl_snapshot *snapshot)
{
	opencl_record record;
	opencl_failure failure;

	for (opencl_bytes rest = opencl_buffer_bytes(&snapshot->bytes);
		 opencl_record_take(&rest, OPENCL_TAG_FAILURE, &record);) {
		if (opencl_record_read(&record, &failure, sizeof(failure)) && failure.kind == OPENCL_FAILURE_TIMEOUT) {
			return true;
		}
	}
	return false;
}
