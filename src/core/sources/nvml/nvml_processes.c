/* The processes on a card, from NVML. */
#include "src/core/sources/linux/process_details.h"
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <stdlib.h>

/* A process's load is taken from NVML's samples of the last so many seconds. */
#define LOAD_SPAN 2.0

typedef struct {
	nvml_process *answer; /* with room for OPENCL_MAX_CARD_PROCESSES */
	opencl_buffer *processes;
	bool answered;
	bool refused;
	bool too_many;
} listing;

static opencl_process *find(const opencl_buffer *processes, unsigned pid)
{
	opencl_process *items = (opencl_process *) processes->data;

	for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
		if (items[i].pid == pid) {
			return &items[i];
		}
	}
	return NULL;
}

static void add_lists(listing *self, nvml_device device)
{
	const nvml_process_getter lists[] = {
		opencl_nvml.compute_processes, opencl_nvml.graphics_processes, opencl_nvml.shared_processes};

	for (size_t i = 0; i < OPENCL_COUNT(lists); i++) {
		unsigned count = OPENCL_MAX_CARD_PROCESSES;
		const int error = lists[i] ? lists[i](device, &count, self->answer) : NVML_ERROR_NOT_SUPPORTED;
		self->answered |= error == NVML_SUCCESS;
		self->too_many |= error == NVML_ERROR_INSUFFICIENT_SIZE || count > OPENCL_MAX_CARD_PROCESSES;
		self->refused |= error != NVML_SUCCESS && error != NVML_ERROR_NOT_SUPPORTED;
		for (unsigned j = 0; error == NVML_SUCCESS && !self->too_many && j < count; j++) {
			/* A process that both computes and draws is in two lists, each time with all of its memory. */
			if (!find(self->processes, self->answer[j].pid)) {
				const opencl_process process = {
					self->answer[j].pid, (double) self->answer[j].memory_used, .utilization = NAN};
				opencl_buffer_append(self->processes, &process, sizeof(process));
			}
		}
	}
}

/* NVML keeps samples only of processes that did some work, so the others are idle. */
static void add_loads(nvml_device device, opencl_buffer *processes)
{
	nvml_process_sample *samples = opencl_alloc(OPENCL_MAX_CARD_PROCESSES, sizeof(*samples));
	const unsigned long long since = (unsigned long long) ((opencl_unix_time() - LOAD_SPAN) * 1e6);
	unsigned count = OPENCL_MAX_CARD_PROCESSES;
	const int error = opencl_nvml.process_samples(device, samples, &count, since);

	if ((error == NVML_SUCCESS && count <= OPENCL_MAX_CARD_PROCESSES) || error == NVML_ERROR_NOT_FOUND) {
		for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
			((opencl_process *) processes->data)[i].utilization = 0;
		}
		for (unsigned i = 0; error == NVML_SUCCESS && i < count; i++) {
			opencl_process *process = find(processes, samples[i].pid);
			if (process) {
				process->utilization = samples[i].percent / 100.0;
			}
		}
	}
	free(samples);
}

static void describe(const opencl_sensor *sensor, bool sees_host, opencl_process *process)
{
	char name[256] = "";

	/* NVML may give the host's pids, which in a container are those of other processes, or of none. */
	if (!sees_host && !opencl_process_has_open(sensor->settings, process->pid, "nvidia")) {
		return;
	}
	if (opencl_nvml.process_name &&
		opencl_nvml.process_name((unsigned) process->pid, name, sizeof(name) - 1) == NVML_SUCCESS) {
		opencl_text_copy(process->name, sizeof(process->name), opencl_string_bytes(name));
	}
	opencl_describe_process(sensor->settings, process);
}

opencl_process_listing opencl_nvml_read_processes(opencl_sensor *sensor)
{
	opencl_buffer *processes = &sensor->gpu.processes;
	listing self = {.answer = opencl_alloc(OPENCL_MAX_CARD_PROCESSES, sizeof(nvml_process)), .processes = processes};
	const bool sees_host = opencl_sees_host_processes(sensor->settings);
	nvml_device instances[NVML_MAX_INSTANCES];

	add_lists(&self, sensor->handle);
	/* Under MIG, a user without rights to the whole card may still ask its instances. */
	const size_t instance_count = self.refused && !self.too_many ? opencl_nvml_instances(sensor->handle, instances) : 0;
	self.refused &= instance_count == 0;
	for (size_t i = 0; i < instance_count; i++) {
		add_lists(&self, instances[i]);
	}
	free(self.answer);
	if (self.too_many || !self.answered || self.refused) {
		return self.too_many ? OPENCL_PROCESSES_TOO_MANY : OPENCL_PROCESSES_UNKNOWN;
	}

	if (processes->size > 0 && opencl_nvml.process_samples) {
		add_loads(sensor->handle, processes);
	}
	for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
		describe(sensor, sees_host, (opencl_process *) processes->data + i);
	}
	return sees_host && instance_count == 0 ? OPENCL_PROCESSES_COMPLETE : OPENCL_PROCESSES_VISIBLE;
}
