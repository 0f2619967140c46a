/* AMD's cards, from the files of the amdgpu driver. */
#include "src/core/sources/amdgpu/facts.h"
#include "src/core/sources/amdgpu/figures.h"
#include "src/core/sources/amdgpu/processes.h"

static void read_card(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;

	/* Reading gpu_metrics wakes a card, so an APU that only its table gives away is told here. */
	if (readout->reads_facts && !facts->has_unified_memory && opencl_amdgpu_read_metrics(readout).is_apu) {
		facts->has_unified_memory = true;
		opencl_amdgpu_read_passive_facts(readout);
	}
	if (readout->reads_costly) {
		opencl_amdgpu_read_partitions(readout);
	}
	opencl_amdgpu_read_figures(readout);
}

const opencl_source opencl_amdgpu_source = {
	.name = "amdgpu",
	.vendor_id = OPENCL_PCI_AMD,
	.kernel_driver = "amdgpu",
	.read_passive_facts = opencl_amdgpu_read_passive_facts,
	.read = read_card,
	.read_processes = opencl_amdgpu_read_processes,
	.confine = opencl_amdgpu_confine,
};
