#include "src/core/sources/amdgpu/kfd.h"

#include "src/core/sources/linux/parse.h"

#include <stdio.h>
#include <stdlib.h>

#define KFD_FOLDER "/sys/class/kfd/kfd"

/* 0 where the property is missing. */
static uint64_t property(const char *properties, const char *key)
{
	opencl_bytes value = opencl_find_field(opencl_string_bytes(properties), ' ', key);
	uint64_t integer;

	opencl_next_integer(&value, " ", &integer);
	return integer;
}

/* False for a CPU's node, and for one that is hidden. */
static bool read_node(const char *folder, opencl_kfd_node *node)
{
	char text[4096];
	int64_t gpu_id = 0;

	opencl_read_text(folder, "properties", text, sizeof(text));

	const uint64_t location = property(text, "location_id"), simds_per_core = property(text, "simd_per_cu");
	if (!property(text, "simd_count") ||
		!opencl_pci_make(property(text, "domain"), location >> 8, location >> 3 & 0x1F, location & 7, &node->address)) {
		return false;
	}
	node->unique_id = property(text, "unique_id");
	node->target = property(text, "gfx_target_version");
	node->render_minor = property(text, "drm_render_minor");
	node->die_count = property(text, "num_xcc");
	node->core_count = simds_per_core ? property(text, "simd_count") / simds_per_core : 0;
	node->clock_frequency = property(text, "max_engine_clk_fcompute") * 1000000;

	opencl_read_text(folder, "mem_banks/0/properties", text, sizeof(text));
	node->memory = property(text, "size_in_bytes");
	opencl_read_number(folder, "gpu_id", &gpu_id);
	node->gpu_id = (uint64_t) gpu_id;
	return true;
}

/* ROCm matches no device to an id that several have. Older kernels give all partitions that of their card. */
static void forget_shared_ids(opencl_kfd_node *nodes, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		const uint64_t id = nodes[i].unique_id;
		for (size_t j = i + 1; j < count; j++) {
			if (nodes[j].unique_id == id) {
				nodes[i].unique_id = nodes[j].unique_id = 0;
			}
		}
	}
}

static int compare_numbers(const void *left, const void *right)
{
	const opencl_kfd_node *a = left, *b = right;

	return (a->number > b->number) - (a->number < b->number);
}

static void read_topology(const opencl_settings *settings, opencl_buffer *nodes)
{
	char *parent = opencl_format("%s" KFD_FOLDER "/topology/nodes", settings->system_root);
	opencl_listing listing;

	opencl_buffer_append(nodes, "", 0);
	opencl_list_folder(parent, "", "", &listing);
	for (size_t i = 0; i < listing.count; i++) {
		char *folder = opencl_format("%s/%s", parent, listing.names[i]);
		opencl_kfd_node node = {.number = (unsigned) strtoul(listing.names[i], NULL, 10)};
		if (read_node(folder, &node)) {
			opencl_buffer_append(nodes, &node, sizeof(node));
		}
		free(folder);
	}
	qsort(nodes->data, OPENCL_ITEMS(*nodes, opencl_kfd_node), sizeof(opencl_kfd_node), compare_numbers);
	forget_shared_ids((opencl_kfd_node *) nodes->data, OPENCL_ITEMS(*nodes, opencl_kfd_node));
	opencl_listing_free(&listing);
	free(parent);
}

size_t opencl_kfd_nodes(opencl_readout *readout, const opencl_kfd_node *out[OPENCL_AMD_MAX_DIES])
{
	opencl_buffer *all = &readout->cache->own;
	const bool is_partitioned = opencl_amdgpu_is_partitioned(&readout->gpu.facts);
	size_t count = 0;

	if (!all->data) {
		read_topology(readout->settings, all);
	}
	for (size_t i = 0; i < OPENCL_ITEMS(*all, opencl_kfd_node) && count < OPENCL_AMD_MAX_DIES; i++) {
		const opencl_kfd_node *node = (const opencl_kfd_node *) all->data + i;
		opencl_pci_address address = node->address;
		address.function = is_partitioned ? readout->gpu.location.address.function : address.function;
		if (opencl_pci_may_match(&address, &readout->gpu.location.address)) {
			out[count++] = node;
		}
	}
	return count;
}

/* A job has an entry for every node, so its memory there tells whether it uses the node. */
bool opencl_kfd_jobs(
	const opencl_settings *settings, const opencl_kfd_node *const *nodes, size_t count, opencl_buffer *jobs)
{
	char *folder = opencl_format("%s" KFD_FOLDER "/proc", settings->system_root), name[64];
	opencl_listing pids;
	const int error = opencl_list_folder(folder, "", "", &pids);

	for (size_t i = 0; i < pids.count; i++) {
		for (size_t node = 0; node < count; node++) {
			int64_t bytes = 0;
			snprintf(name, sizeof(name), "%.20s/vram_%lu", pids.names[i], (unsigned long) nodes[node]->gpu_id);
			if (opencl_read_number(folder, name, &bytes) == 0 && bytes > 0) {
				const opencl_kfd_job job = {strtoul(pids.names[i], NULL, 10), node, (double) bytes};
				opencl_buffer_append(jobs, &job, sizeof(job));
			}
		}
	}
	opencl_listing_free(&pids);
	free(folder);
	return !error;
}
