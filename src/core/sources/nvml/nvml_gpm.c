/* GPU Performance Monitoring, which cards have from Hopper on. Its counters are its own, so unlike those of older cards
 * they serve any number of readers, DCGM and a profiler among them. */
#include "src/core/sources/nvml/nvml.h"
#include "src/core/sources/rates.h"

#include <math.h>

static const struct {
	unsigned metric;
	opencl_figure_id figure;
	double unit;
} metrics[NVML_GPM_FIGURES] = {
	{NVML_GPM_METRIC_SM_UTIL, OPENCL_FIGURE_COMPUTE_UNITS, 0.01},
	{NVML_GPM_METRIC_SM_OCCUPANCY, OPENCL_FIGURE_OCCUPANCY, 0.01},
	{NVML_GPM_METRIC_ANY_TENSOR_UTIL, OPENCL_FIGURE_TENSOR, 0.01},
	{NVML_GPM_METRIC_DRAM_BW_UTIL, OPENCL_FIGURE_MEMORY_BANDWIDTH, 0.01},
	{NVML_GPM_METRIC_PCIE_RX_PER_SEC, OPENCL_FIGURE_PCIE_RECEIVE, 0x1p20},
	{NVML_GPM_METRIC_PCIE_TX_PER_SEC, OPENCL_FIGURE_PCIE_TRANSMIT, 0x1p20},
	{NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC, OPENCL_FIGURE_LINK_RECEIVE, 0x1p20},
	{NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC, OPENCL_FIGURE_LINK_TRANSMIT, 0x1p20},
	/* This takes 2 ms on an H100, a hundred times as long as all others. Only an instance has no other way to it. */
	{NVML_GPM_METRIC_GRAPHICS_UTIL, OPENCL_FIGURE_UTILIZATION, 0.01},
};

static void compute_values(nvml_gpm *gpm, bool wants_load)
{
	nvml_gpm_metrics request = {.version = 1, .count = OPENCL_COUNT(metrics) - !wants_load, gpm->earlier, gpm->later};

	for (size_t i = 0; i < OPENCL_COUNT(metrics); i++) {
		request.metrics[i].id = metrics[i].metric;
		request.metrics[i].error = NVML_ERROR_NOT_SUPPORTED;
	}
	gpm->has_values = opencl_nvml.gpm_metrics(&request) == NVML_SUCCESS;
	for (size_t i = 0; i < OPENCL_COUNT(metrics); i++) {
		const double value = request.metrics[i].error ? NAN : request.metrics[i].value * metrics[i].unit;
		/* Counters that are not read in the same instant can give a full card a share of just over 100%. */
		gpm->values[i] = value > 1 && value < 1.02 ? 1 : value;
	}
}

static int take_sample(nvml_device device, unsigned gpu_instance, void **sample)
{
	if (!*sample && opencl_nvml.gpm_allocate(sample) != NVML_SUCCESS) {
		*sample = NULL;
		return NVML_ERROR_NOT_SUPPORTED;
	}
	return gpu_instance == NVML_WHOLE_CARD ? opencl_nvml.gpm_sample(device, *sample)
		: opencl_nvml.gpm_instance_sample  ? opencl_nvml.gpm_instance_sample(device, gpu_instance, *sample)
										   : NVML_ERROR_NOT_SUPPORTED;
}

static void free_sample(void **sample)
{
	if (*sample && opencl_nvml.gpm_free) {
		opencl_nvml.gpm_free(*sample);
	}
	*sample = NULL;
}

bool opencl_nvml_sample_gpm(const opencl_readout *readout, nvml_gpm *gpm, unsigned gpu_instance, bool is_due)
{
	/* A sample from before the card failed may be from before its reset. */
	const bool has_earlier = gpm->sampled_at && readout->earlier.reason == OPENCL_REASON_NONE;
	const double now = opencl_now();

	if (!opencl_nvml.gpm_allocate || !opencl_nvml.gpm_sample || !opencl_nvml.gpm_metrics) {
		return false;
	}
	/* NVML renews the counters ten times a second. */
	const bool is_wanted =
		has_earlier ? (is_due || !gpm->has_values) && now - gpm->sampled_at >= OPENCL_SHORTEST_SPAN : is_due;
	if (!is_wanted || !opencl_readout_is_read_again(readout)) {
		return true;
	}
	const int error = take_sample(readout->handle, gpu_instance, &gpm->later);
	void *const spare = gpm->earlier;

	gpm->has_values = false;
	if (!error && has_earlier) {
		compute_values(gpm, gpu_instance != NVML_WHOLE_CARD);
	}
	gpm->earlier = gpm->later;
	gpm->later = spare;
	gpm->sampled_at = now;
	/* A request takes no third sample, and without isolation its process lives on. */
	if (error || (has_earlier && !readout->is_monitored)) {
		free_sample(&gpm->earlier);
		free_sample(&gpm->later);
		gpm->sampled_at = 0;
	}
	return !error || opencl_nvml_reason(error) == OPENCL_REASON_DRIVER_ERROR;
}

void opencl_nvml_gpm_figures(const nvml_gpm *gpm, double *figures)
{
	for (size_t i = 0; gpm->has_values && i < OPENCL_COUNT(metrics); i++) {
		if (isnan(figures[metrics[i].figure])) {
			figures[metrics[i].figure] = gpm->values[i];
		}
	}
}
