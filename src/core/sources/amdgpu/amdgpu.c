/* AMD's cards, from the files of the amdgpu driver: the hooks, and the processes. */
#include "src/core/sources/amdgpu/facts.h"
#include "src/core/sources/amdgpu/figures.h"
#include "src/core/sources/amdgpu/kfd.h"
#include "src/core/sources/linux/drm_clients.h"
#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/process_details.h"

#include <stdio.h>
#include <stdlib.h>

static void read_card(opencl_sensor *sensor)
{
	opencl_facts *facts = &sensor->gpu.facts;

	/* Reading gpu_metrics wakes a card, so an APU that only its table gives away is told here. */
	if (sensor->reads_facts && !facts->has_unified_memory && opencl_amdgpu_read_metrics(sensor).is_apu) {
		facts->has_unified_memory = true;
		opencl_amdgpu_read_passive_facts(sensor);
	}
	if (sensor->reads_costly) {
		opencl_amdgpu_read_partitions(sensor);
	}
	opencl_amdgpu_read_figures(sensor);
}

static bool is_listed(const opencl_buffer *processes, uint64_t pid)
{
	for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
		if (((const opencl_process *) processes->data)[i].pid == pid) {
			return true;
		}
	}
	return false;
}

static double read_job_memory(const char *job, const opencl_kfd_node *const *nodes, size_t count)
{
	double sum = 0;

	for (size_t i = 0; i < count; i++) {
		char name[32];
		int64_t bytes = 0;
		snprintf(name, sizeof(name), "vram_%lu", (unsigned long) nodes[i]->gpu_id);
		opencl_read_number(job, name, &bytes);
		sum += (double) bytes;
	}
	return sum;
}

/* KFD shows ROCm's jobs to everyone, by the host's pids. Each has an entry for every card, so memory tells the use. */
static void add_other_users_jobs(opencl_sensor *sensor)
{
	char *folder = opencl_format("%s" OPENCL_KFD_FOLDER "/proc", sensor->settings->system_root);
	const opencl_kfd_node *nodes[OPENCL_AMD_MAX_DIES];
	const size_t node_count = opencl_kfd_nodes(sensor, nodes);
	opencl_listing jobs;

	opencl_list_folder(folder, "", "", &jobs);
	for (size_t i = 0; i < jobs.count; i++) {
		char *job = opencl_format("%s/%s", folder, jobs.names[i]);
		opencl_process process = {
			strtoul(jobs.names[i], NULL, 10), read_job_memory(job, nodes, node_count), .utilization = NAN};
		if (process.memory_used > 0 && !is_listed(&sensor->gpu.processes, process.pid)) {
			opencl_describe_process(sensor->settings, &process);
			opencl_buffer_append(&sensor->gpu.processes, &process, sizeof(process));
		}
		free(job);
	}
	opencl_listing_free(&jobs);
	free(folder);
}

static opencl_process_listing read_processes(opencl_sensor *sensor)
{
	const opencl_process_listing listing = opencl_read_drm_processes(sensor);
	opencl_process *processes = (opencl_process *) sensor->gpu.processes.data;

	/* ROCm hands its work to the card without the kernel, so fdinfo would call its busiest job idle. */
	for (size_t i = 0; i < OPENCL_ITEMS(sensor->gpu.processes, opencl_process); i++) {
		if (opencl_process_has_open(sensor->settings, processes[i].pid, "kfd")) {
			processes[i].utilization = NAN;
		}
	}
	if (listing == OPENCL_PROCESSES_VISIBLE && opencl_sees_host_processes(sensor->settings)) {
		add_other_users_jobs(sensor);
	}
	return listing;
}

const opencl_source opencl_amdgpu_source = {
	.name = "amdgpu",
	.vendor_id = OPENCL_PCI_AMD,
	.kernel_driver = "amdgpu",
	.read_passive_facts = opencl_amdgpu_read_passive_facts,
	.read = read_card,
	.read_processes = read_processes,
	.confine = opencl_amdgpu_confine,
};
