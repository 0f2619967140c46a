/* The processes on a card, from NVML. */
#include "src/core/sources/linux/process_details.h"
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <stdlib.h>

/* A process's load is taken from NVML's samples of the last so many seconds. */
#define LOAD_SPAN 2.0

/* NVML is told the count of records and not their size, which drivers have changed before. So each gets this many
 * times its room. */
#define RECORD_HEADROOM 8

typedef struct {
	nvml_process *answer; /* with room for OPENCL_MAX_CARD_PROCESSES */
	opencl_buffer records; /* of all answers */
	bool answered;
	bool refused;
	bool too_many;
} listing;

/* The room is not cleared, so that only the pages that NVML writes to are touched. */
static void *room_for_records(size_t size)
{
	return opencl_resize(NULL, OPENCL_MAX_CARD_PROCESSES, size * RECORD_HEADROOM);
}

static int compare_records(const void *a, const void *b)
{
	const unsigned x = ((const nvml_process *) a)->pid, y = ((const nvml_process *) b)->pid;

	return (x > y) - (x < y);
}

static int compare_sample(const void *sample, const void *process)
{
	const uint64_t x = ((const nvml_process_sample *) sample)->pid, y = ((const opencl_process *) process)->pid;

	return (x > y) - (x < y);
}

/* In records of another size, the second pid would be read from a field that is unused or not available. */
static bool is_aligned(const nvml_process *records, unsigned count)
{
	return count < 2 || records[1].pid == records[0].pid || (records[1].pid != 0 && records[1].pid != ~0U);
}

static void add_lists(listing *self, nvml_device device)
{
	const nvml_process_getter lists[] = {
		opencl_nvml.compute_processes, opencl_nvml.graphics_processes, opencl_nvml.shared_processes};

	for (size_t i = 0; i < OPENCL_COUNT(lists); i++) {
		unsigned count = OPENCL_MAX_CARD_PROCESSES;
		const int error = lists[i] ? lists[i](device, &count, self->answer) : NVML_ERROR_NOT_SUPPORTED;
		self->too_many |= error == NVML_ERROR_INSUFFICIENT_SIZE || count > OPENCL_MAX_CARD_PROCESSES;
		if (error == NVML_SUCCESS && !self->too_many && is_aligned(self->answer, count)) {
			opencl_buffer_append(&self->records, self->answer, count * sizeof(nvml_process));
			self->answered = true;
		} else {
			self->refused |= error != NVML_ERROR_NOT_SUPPORTED;
		}
	}
}

static uint64_t partition_of(const opencl_gpu *gpu, const nvml_process *record)
{
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;

	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		if (partitions[i].kind == OPENCL_PARTITION_MIG &&
			partitions[i].number == NVML_INSTANCE_NUMBER(record->gpu_instance, record->compute_instance)) {
			return i + 1;
		}
	}
	return 0;
}

/* Adds them in the order of their pids. */
static void add_processes(opencl_gpu *gpu, nvml_process *records, size_t count)
{
	qsort(records, count, sizeof(*records), compare_records);
	for (size_t i = 0; i < count; i++) {
		/* A process that both computes and draws is in two lists, each time with all of its memory. */
		if (i == 0 || records[i].pid != records[i - 1].pid) {
			const opencl_process process = {records[i].pid, (double) records[i].memory_used, .utilization = NAN,
				.partition = partition_of(gpu, &records[i])};
			opencl_buffer_append(&gpu->processes, &process, sizeof(process));
		}
	}
}

/* NVML keeps samples only of processes that did some work, so the others are idle. */
static void add_loads(nvml_device device, opencl_buffer *processes)
{
	nvml_process_sample *samples = room_for_records(sizeof(*samples));
	const unsigned long long since = (unsigned long long) ((opencl_unix_time() - LOAD_SPAN) * 1e6);
	unsigned count = OPENCL_MAX_CARD_PROCESSES;
	const int error = opencl_nvml.process_samples(device, samples, &count, since);

	if ((error == NVML_SUCCESS && count <= OPENCL_MAX_CARD_PROCESSES) || error == NVML_ERROR_NOT_FOUND) {
		for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
			((opencl_process *) processes->data)[i].utilization = 0;
		}
		for (unsigned i = 0; error == NVML_SUCCESS && i < count; i++) {
			opencl_process *process = bsearch(&samples[i], processes->data, OPENCL_ITEMS(*processes, opencl_process),
				sizeof(*process), compare_sample);
			if (process) {
				process->utilization = samples[i].percent / 100.0;
			}
		}
	}
	free(samples);
}

static void describe(const opencl_readout *readout, bool sees_host, opencl_process *process)
{
	char name[256] = "";

	/* NVML may give the host's pids, which in a container are those of other processes, or of none. */
	if (!sees_host && !opencl_process_has_open(readout->settings, process->pid, "nvidia")) {
		return;
	}
	if (opencl_nvml.process_name &&
		opencl_nvml.process_name((unsigned) process->pid, name, sizeof(name) - 1) == NVML_SUCCESS) {
		opencl_text_copy(process->name, sizeof(process->name), opencl_string_bytes(name));
	}
	opencl_describe_process(readout->settings, process);
}

opencl_process_listing opencl_nvml_read_processes(opencl_readout *readout)
{
	opencl_buffer *processes = &readout->gpu.processes;
	listing self = {.answer = room_for_records(sizeof(nvml_process))};
	const bool sees_host = opencl_sees_host_processes(readout->settings);
	nvml_device instances[NVML_MAX_INSTANCES];

	add_lists(&self, readout->handle);
	/* Under MIG, a user without rights to the whole card may still ask its instances. */
	const size_t instance_count =
		self.refused && !self.too_many ? opencl_nvml_instances(readout->handle, instances) : 0;
	self.refused &= instance_count == 0;
	for (size_t i = 0; i < instance_count; i++) {
		add_lists(&self, instances[i]);
	}
	if (self.records.size > 0) {
		add_processes(&readout->gpu, (nvml_process *) self.records.data, OPENCL_ITEMS(self.records, nvml_process));
	}
	free(self.answer);
	opencl_buffer_free(&self.records);
	if (self.too_many || !self.answered || self.refused) {
		return self.too_many ? OPENCL_PROCESSES_TOO_MANY : OPENCL_PROCESSES_UNKNOWN;
	}

	if (processes->size > 0 && opencl_nvml.process_samples) {
		add_loads(readout->handle, processes);
	}
	for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
		describe(readout, sees_host, (opencl_process *) processes->data + i);
	}
	return sees_host && instance_count == 0 ? OPENCL_PROCESSES_COMPLETE : OPENCL_PROCESSES_VISIBLE;
}
