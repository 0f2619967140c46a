#include "src/core/cards/merge.h"

#include "src/core/specs/derive.h"

#include <stdio.h>
#include <string.h>

static opencl_specs specs_of_source(const opencl_gpu *gpu)
{
	const opencl_facts *facts = &gpu->facts;
	const opencl_gpu_report report = {
		.vendor_id = gpu->location.vendor_id,
		.device_id = facts->device_id,
		.name = facts->name,
		.bus_name = facts->bus_name,
		.target = facts->target,
		.core_count = facts->core_count,
		.shader_count = facts->shader_count,
		.clock_frequency = facts->clock_frequency,
		.memory = facts->memory,
		.bandwidth = facts->bandwidth,
		.has_unified_memory = facts->has_unified_memory,
	};
	opencl_specs specs;

	opencl_specs_derive_reported(&report, &specs);
	opencl_text_copy(specs.uuid, sizeof(specs.uuid), opencl_string_bytes(facts->uuid));
	return specs;
}

static void fill_figure(opencl_figure *figure, opencl_figure other)
{
	if (!figure->value) {
		*figure = other;
	}
}

static void fill_text(char *text, const char *other, size_t size)
{
	if (!*text) {
		memcpy(text, other, size);
	}
}

static void fill_gaps(opencl_specs *specs, const opencl_specs *other)
{
	fill_text(specs->name, other->name, sizeof(specs->name));
	fill_text(specs->vendor, other->vendor, sizeof(specs->vendor));
	fill_text(specs->target, other->target, sizeof(specs->target));
	fill_text(specs->uuid, other->uuid, sizeof(specs->uuid));
	specs->architecture = *specs->architecture ? specs->architecture : other->architecture;
	specs->memory_kind = specs->memory_kind ? specs->memory_kind : other->memory_kind;
	if (!specs->opencl_major && other->non_uniform_build_options) {
		specs->opencl_major = other->opencl_major;
		specs->opencl_minor = other->opencl_minor;
		specs->non_uniform_build_options = other->non_uniform_build_options;
	}
	fill_figure(&specs->clock_frequency, other->clock_frequency);
	fill_figure(&specs->memory, other->memory);
	fill_figure(&specs->metal_family, other->metal_family);
	fill_figure(&specs->core_count, other->core_count);

	/* Another count of cores means that the other tells of a part of the card, or of the whole where these do not. */
	if (!other->core_count.value || other->core_count.value == specs->core_count.value) {
		fill_figure(&specs->shader_count, other->shader_count);
		fill_figure(&specs->flops, other->flops);
		fill_figure(&specs->flops_fp64, other->flops_fp64);
		fill_figure(&specs->ips, other->ips);
		fill_figure(&specs->bandwidth, other->bandwidth);
		fill_figure(&specs->system_level_cache, other->system_level_cache);
	}
}

static unsigned count_known(const opencl_specs *specs)
{
	return !!specs->core_count.value + !!specs->shader_count.value + !!specs->clock_frequency.value +
		!!specs->flops.value + !!specs->flops_fp64.value + !!specs->bandwidth.value + !!specs->memory.value +
		!!specs->system_level_cache.value + !!specs->target[0] + !!specs->pci_address[0];
}

/* The device that tells the most leads. Each driver offers only as much memory as it can use, so the most is taken. */
static opencl_specs specs_of_devices(const opencl_card *card, const opencl_object *devices, const opencl_specs *all)
{
	opencl_specs specs = all[card->devices[0] - devices];

	for (size_t i = 1; i < card->device_count; i++) {
		const opencl_specs *other = &all[card->devices[i] - devices];
		specs = count_known(other) > count_known(&specs) ? *other : specs;
	}
	for (size_t i = 0; i < card->device_count; i++) {
		const opencl_specs *other = &all[card->devices[i] - devices];
		fill_gaps(&specs, other);
		specs.memory = other->memory.value > specs.memory.value ? other->memory : specs.memory;
	}
	return specs;
}

static bool devices_are_parts(const opencl_gpu *gpu)
{
	const opencl_partition *partitions = (const opencl_partition *) gpu->partitions.data;
	const size_t count = OPENCL_ITEMS(gpu->partitions, opencl_partition);

	/* Virtual functions come first, and leave the card's own device whole. */
	return count > 0 && partitions[count - 1].kind != OPENCL_PARTITION_SRIOV;
}

void opencl_merge_specs(opencl_card *card, const opencl_card_inputs *inputs, const opencl_specs *specs)
{
	const opencl_gpu *gpu = opencl_card_gpu(card, inputs->sample);
	opencl_specs *merged = &card->specs;

	*merged = card->is_found ? specs_of_source(gpu) : specs_of_devices(card, inputs->snapshot->devices, specs);
	if (card->is_found && card->device_count) {
		const opencl_specs of_source = *merged, of_devices = specs_of_devices(card, inputs->snapshot->devices, specs);
		*merged = devices_are_parts(gpu) ? of_source : of_devices;
		fill_gaps(merged, devices_are_parts(gpu) ? &of_devices : &of_source);
		merged->classes = of_devices.classes;
		/* A driver keeps up to a fifth for itself. One that offers less than that shows only a part. */
		if (of_source.memory.value / 5 * 4 > merged->memory.value) {
			merged->memory = of_source.memory;
		}
	}
	if (card->has_address) {
		opencl_pci_format(&card->location.address, merged->pci_address);
	}
	if (card->is_found && !merged->name[0]) {
		const char *pci_id = gpu->facts.hardware[OPENCL_FACT_PCI_ID].text;
		char name[sizeof(merged->name)];
		snprintf(name, sizeof(name), "%s %s%s%s", merged->vendor,
			merged->classes & OPENCL_CLASS_GPU ? "GPU" : "accelerator", *pci_id ? " " : "", pci_id);
		memcpy(merged->name, name, sizeof(name));
	}
}
