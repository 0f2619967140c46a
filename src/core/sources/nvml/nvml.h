/* The parts of NVML's source, a file for each. */
#ifndef OPENCL_NVML_H
#define OPENCL_NVML_H

#include "src/core/sources/nvml/nvml_query.h"

typedef struct {
	double total, used, free;
	bool is_of_instances; /* the card's own was refused, as in a container that has only MIG instances */
} nvml_memory;

nvml_memory opencl_nvml_memory(nvml_query *query);

#define NVML_MAX_INSTANCES 64

/* Returns how many MIG instances this process can see. */
size_t opencl_nvml_instances(nvml_device device, nvml_device out[NVML_MAX_INSTANCES]);

/* An opencl_partition's `number`. */
#define NVML_INSTANCE_NUMBER(gpu_instance, compute_instance) ((gpu_instance) << 16 | (compute_instance))
#define NVML_GPU_INSTANCE(number) ((number) >> 16)
#define NVML_WHOLE_CARD (~0U)

#define NVML_GPM_FIGURES 9

/* The samples of GPU Performance Monitoring, for a card or a GPU instance. Starts zeroed. */
typedef struct {
	void *earlier, *later;
	double sampled_at; /* of `earlier`, by opencl_now(); or 0 */
	bool has_values;
	double values[NVML_GPM_FIGURES]; /* from the last two samples */
} nvml_gpm;

/* Takes a sample where one is due, or a second one is missing. Returns false where the card has no GPM. */
bool opencl_nvml_sample_gpm(const opencl_readout *readout, nvml_gpm *gpm, unsigned gpu_instance, bool is_due);

/* Sets those figures that GPM gives and that are still unknown. */
void opencl_nvml_gpm_figures(const nvml_gpm *gpm, double *figures);

/* What is kept of a card from one read to the next. */
typedef struct {
	nvml_gpm gpm;
	double inforom_checked_at; /* by opencl_now() */
	size_t instance_count; /* they are the last of the card's partitions */
	struct {
		nvml_device device;
		uint32_t number;
		nvml_gpm gpm;
	} instances[NVML_MAX_INSTANCES];
} nvml_card;

static inline nvml_card *opencl_nvml_card(opencl_readout *readout)
{
	if (readout->own.size == 0) {
		opencl_buffer_append(&readout->own, &(nvml_card){0}, sizeof(nvml_card));
	}
	return (nvml_card *) readout->own.data;
}

void opencl_nvml_read_facts(opencl_readout *readout);
void opencl_nvml_list_partitions(opencl_readout *readout);
void opencl_nvml_read_partitions(opencl_readout *readout);
void opencl_nvml_read_figures(nvml_query *query, opencl_readout *readout);
void opencl_nvml_read_faults(nvml_query *query, opencl_readout *readout);
void opencl_nvml_read_links(nvml_query *query, opencl_readout *readout);
opencl_process_listing opencl_nvml_read_processes(opencl_readout *readout);
void opencl_nvml_subscribe_to_xids(opencl_readout *readout);
bool opencl_nvml_collect_xids(opencl_readout *readout);

#endif
