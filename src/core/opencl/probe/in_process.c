#include "src/core/opencl/probe/in_process.h"

#include "src/core/base/process.h"
#include "src/core/base/system.h"
#include "src/core/opencl/probe/loader_env.h"
#include "src/core/opencl/snapshot/format.h"

/* These are set once, under the library lock. */
static void *volatile loader;
static int loading_pid;

/* This lists the platforms and devices of the drivers in this process, with handles that are valid here. */
static opencl_snapshot *live;

typedef struct {
	const opencl_settings *settings;
	const opencl_icds *icds;
	opencl_report *report;
} ask_job;

static void ask_now(void *context)
{
	const ask_job *job = context;
	void *library = opencl_loader_open(job->report, job->settings);

	if (library) {
		opencl_ask_loader(job->report, job->settings);
		loading_pid = loader ? loading_pid : opencl_process_id();
		loader = library;
	}
}

static void ask_locked(opencl_report *report, const void *context)
{
	ask_job job = *(const ask_job *) context;

	job.report = report;
	if (loader) {
		ask_now(&job);
	} else {
		opencl_with_loader_env(job.settings, job.icds, ask_now, &job);
	}
}

void opencl_in_process_ask(opencl_report *report, const opencl_settings *settings, const opencl_icds *icds)
{
	opencl_library_lock();
	ask_locked(report, &(ask_job){.settings = settings, .icds = icds});
	opencl_library_unlock();
}

static void list_live_objects(const opencl_settings *settings, const opencl_snapshot *snapshot)
{
	opencl_icds icds = {0};
	opencl_buffer bytes = {0};

	for (size_t i = 0; i < snapshot->driver_count; i++) {
		if (*snapshot->drivers[i].library && !snapshot->drivers[i].failed) {
			opencl_icds_add(&icds, "", snapshot->drivers[i].library, 0);
		}
	}
	icds.searched = icds.count ? opencl_format("the snapshot") : NULL;
	opencl_task task = {.work = ask_locked, .context = &(ask_job){.settings = settings, .icds = &icds}};
	opencl_run_in_process(&task);

	if (live) {
		opencl_snapshot_free(live);
	}
	opencl_record_append(&bytes, OPENCL_TAG_DRIVER, 0, "\0", 2);
	opencl_buffer_append(&bytes, task.records.data, task.records.size);
	live = opencl_snapshot_read(opencl_buffer_bytes(&bytes));
	opencl_buffer_free(&bytes);
	opencl_task_free(&task);
	opencl_icds_free(&icds);
}

/* Ids cannot be compared instead, because their "_2" suffixes shift when a driver is left out. */
static bool is_alike(const opencl_object *a, const opencl_object *b)
{
	static const cl_uint identity[] = {CL_PLATFORM_NAME, CL_PLATFORM_VERSION, CL_DEVICE_NAME, CL_DRIVER_VERSION,
		CL_DEVICE_UUID, CL_DEVICE_PCI_BUS_INFO_KHR, CL_DEVICE_PCI_DOMAIN_ID_NV, CL_DEVICE_PCI_BUS_ID_NV,
		CL_DEVICE_PCI_SLOT_ID_NV};
	opencl_pci_address x, y;

	for (size_t i = 0; i < OPENCL_COUNT(identity); i++) {
		if (!opencl_bytes_equal(opencl_answer(a, identity[i]), opencl_answer(b, identity[i]))) {
			return false;
		}
	}
	if (opencl_device_pci_address(a, &x) && opencl_device_pci_address(b, &y) && !opencl_pci_may_match(&x, &y)) {
		return false;
	}
	return a->table == b->table && (!a->platform || is_alike(a->platform, b->platform));
}

/* Identical objects are matched by their order, which is safe only if both snapshots have equally many of them. */
static const opencl_object *find_live(const opencl_snapshot *snapshot, const opencl_object *object)
{
	const opencl_object *match = NULL;
	size_t rank = 0, alike = 0, live_alike = 0;

	for (size_t i = 0; i < snapshot->platform_count + snapshot->device_count; i++) {
		if (!snapshot->objects[i].driver->failed && is_alike(&snapshot->objects[i], object)) {
			rank += &snapshot->objects[i] < object;
			alike++;
		}
	}
	for (size_t i = 0; live && i < live->platform_count + live->device_count; i++) {
		if (is_alike(&live->objects[i], object) && live_alike++ == rank) {
			match = &live->objects[i];
		}
	}
	return alike == live_alike ? match : NULL;
}

void *opencl_in_process_bind(
	const opencl_settings *settings, const opencl_snapshot *snapshot, const opencl_object *object, const char **reason)
{
	if (object->driver->failed) {
		*reason = "its driver failed when it was probed, so it is not loaded; see cl_diagnose()";
		return NULL;
	}
	if (opencl_in_process_is_inherited()) {
		*reason = "the drivers were loaded before this process was forked";
		return NULL;
	}

	opencl_library_lock();
	const opencl_object *match = find_live(snapshot, object);
	if (!match) {
		list_live_objects(settings, snapshot);
		match = find_live(snapshot, object);
	}
	void *handle = match ? (void *) (uintptr_t) match->handle : NULL;
	opencl_library_unlock();

	*reason = loader ? "the drivers in this process do not list it; their list is fixed until PHP restarts"
					 : "the loader did not load, or the temporary folder cannot be written";
	return handle;
}

void *opencl_in_process_loader(void)
{
	return loader;
}

bool opencl_in_process_is_inherited(void)
{
	return loader && loading_pid != opencl_process_id();
}

void opencl_in_process_shutdown(void)
{
	if (live) {
		opencl_snapshot_free(live);
		live = NULL;
	}
	if (!opencl_in_process_is_inherited()) {
		opencl_loader_env_shutdown();
	}
}
