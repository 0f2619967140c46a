/* The texts of sysfs and /proc, and amdgpu's table of metrics. */
#include "tests/fuzz/target.h"

#include "src/core/sources/amdgpu/gpu_metrics.h"
#include "src/core/sources/linux/cgroups.h"
#include "src/core/sources/linux/command.h"
#include "src/core/sources/linux/fdinfo.h"
#include "src/core/sources/linux/parse.h"

#include <stdlib.h>

static void check_client(opencl_bytes bytes)
{
	opencl_drm_client client;

	opencl_parse_drm_client(bytes, 1, &client);
	assert(!(client.card_memory < 0 || client.system_memory < 0 || client.elapsed < 0));
	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		assert(!(client.busy[i] < 0) && !isinf(client.busy[i]));
	}
}

/* Whatever a process calls itself, its command has none of the signs that options and URLs need. */
static void check_process(opencl_bytes bytes)
{
	opencl_process process = {0};
	char comm[16], stat[512];

	opencl_text_copy(process.name, sizeof(process.name), bytes);
	opencl_name_process(&(opencl_process_names){"", opencl_text_copy(comm, sizeof(comm), bytes), bytes}, &process);
	assert(!strpbrk(process.command, "=:@\n") && !strpbrk(process.name, " =:@\n"));

	opencl_parse_cgroups(bytes, &process);
	assert(!process.pod[0] || strlen(process.pod) == 32 || strlen(process.pod) == 36);
	assert(!strchr(process.pod, '_') && !strchr(process.job, '/') && !strchr(process.unit, '/'));
	assert(!(opencl_parse_start_ticks(opencl_text_copy(stat, sizeof(stat), bytes)) < 0));
}

/* Few random headers name a layout, so the bytes are also tried under each version, with the size that they have. */
static void check_metrics(opencl_bytes bytes)
{
	char *table = memcpy(opencl_alloc(bytes.size, 1), bytes.data, bytes.size);

	opencl_parse_gpu_metrics(bytes);
	for (int version = 10; version <= 30 && bytes.size >= 4; version++) {
		table[0] = table[1] = '\x7F';
		table[2] = (char) (version / 10);
		table[3] = (char) (version % 10);

		const opencl_gpu_metrics metrics = opencl_parse_gpu_metrics((opencl_bytes){table, bytes.size});
		assert(!(metrics.video_utilization < 0 || metrics.video_utilization > 1 || metrics.energy <= 0));
		assert(!(metrics.pcie_generation < 1 || metrics.pcie_generation > 8));
		assert(!(metrics.xgmi_bytes_read < 0 || metrics.xgmi_bytes_written < 0));
	}
	free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const opencl_bytes bytes = {(const char *) data, size};
	const double generation = opencl_parse_pcie_generation(bytes);
	opencl_pci_address address, again;
	char text[64];

	assert(isnan(generation) || (generation >= 1 && generation <= 8));
	assert(!(opencl_field_number(bytes, ':', "ue") < 0 || opencl_field_number(bytes, ' ', "unique_id") > 0x1p64));
	assert(!(opencl_parse_load(bytes) < 0 || opencl_parse_load(bytes) > 1));
	check_client(bytes);
	check_process(bytes);
	check_metrics(bytes);

	if (opencl_pci_parse(opencl_text_copy(text, sizeof(text), bytes), &address)) {
		assert(opencl_pci_parse(opencl_pci_format(&address, text), &again) && opencl_pci_may_match(&address, &again));
	}
	return 0;
}
