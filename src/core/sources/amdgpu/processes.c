#include "src/core/sources/amdgpu/processes.h"

#include "src/core/sources/amdgpu/partitions.h"
#include "src/core/sources/linux/drm_clients.h"
#include "src/core/sources/linux/process_details.h"

#include <math.h>

static opencl_process *find_without_partition(const opencl_buffer *processes, uint64_t pid)
{
	opencl_process *items = (opencl_process *) processes->data;

	for (size_t i = 0; i < OPENCL_ITEMS(*processes, opencl_process); i++) {
		if (items[i].pid == pid && !items[i].partition) {
			return &items[i];
		}
	}
	return NULL;
}

/* fdinfo names only the card. So a job on several partitions is listed for each, with the memory that it has there. */
static void add_job(opencl_readout *readout, const opencl_kfd_job *job, size_t partition)
{
	opencl_process *listed = find_without_partition(&readout->gpu.processes, job->pid);

	if (!listed) {
		opencl_process process = {job->pid, job->memory_used, .utilization = NAN, .partition = partition};
		opencl_describe_process(readout->settings, &process);
		opencl_buffer_append(&readout->gpu.processes, &process, sizeof(process));
	} else if (partition) {
		listed->partition = partition;
		listed->memory_used = job->memory_used;
	}
}

static void add_jobs(opencl_readout *readout)
{
	const opencl_kfd_node *nodes[OPENCL_AMD_MAX_DIES];
	opencl_buffer jobs = {0};

	opencl_kfd_jobs(readout->settings, nodes, opencl_kfd_nodes(readout, nodes), &jobs);
	for (size_t i = 0; i < OPENCL_ITEMS(jobs, opencl_kfd_job); i++) {
		const opencl_kfd_job *job = (const opencl_kfd_job *) jobs.data + i;
		add_job(readout, job, opencl_amdgpu_partition_place(&readout->gpu, nodes[job->node]));
	}
	opencl_buffer_free(&jobs);
}

opencl_process_listing opencl_amdgpu_read_processes(opencl_readout *readout)
{
	const opencl_process_listing listing = opencl_read_drm_processes(readout);
	const bool sees_host = opencl_sees_host_processes(readout->settings);
	opencl_process *processes = (opencl_process *) readout->gpu.processes.data;

	for (size_t i = 0; i < OPENCL_ITEMS(readout->gpu.processes, opencl_process); i++) {
		/* ROCm hands its work to the card without the kernel, so fdinfo would call its busiest job idle. */
		if (opencl_process_has_open(readout->settings, processes[i].pid, "kfd")) {
			processes[i].utilization = NAN;
		}
		/* In a container KFD's pids are of no use, but all of its processes are on the one partition that it has. */
		if (!sees_host && readout->gpu.facts.is_partly_visible) {
			processes[i].partition = OPENCL_ITEMS(readout->gpu.partitions, opencl_partition);
		}
	}
	if (listing != OPENCL_PROCESSES_UNKNOWN && sees_host) {
		add_jobs(readout);
	}
	return listing;
}
