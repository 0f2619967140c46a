#include "src/core/specs/derive.h"

#include "src/core/specs/vendors.h"

#include <stdio.h>

/* These limits admit all real hardware. Drivers have reported 9999 cores, and clocks of 1, 5 and 42,949,672 MHz. */
#define MAX_CORES 8192
#define MIN_MHZ 50
#define MAX_MHZ 10000
#define MIN_MEMORY (UINT64_C(1) << 20)
#define MAX_MEMORY (UINT64_C(1) << 46)

/* The first match wins. CPU comes first, because a simulator that claims every type runs on a CPU. */
static const struct {
	cl_bitfield type;
	const char *name;
	uint32_t classes;
} kinds[] = {
	{CL_DEVICE_TYPE_CPU, "cpu", OPENCL_CLASS_CPU},
	{CL_DEVICE_TYPE_GPU, "gpu", OPENCL_CLASS_GPU},
	{CL_DEVICE_TYPE_ACCELERATOR, "accelerator", OPENCL_CLASS_ACCELERATOR},
	{CL_DEVICE_TYPE_CUSTOM, "custom", 0},
};

static const uint32_t runtime_classes[] = {
	[OPENCL_RUNTIME_OTHER] = 0,
	[OPENCL_RUNTIME_APPLE] = OPENCL_CLASS_PLATFORM_APPLE,
	[OPENCL_RUNTIME_BEIGNET] = OPENCL_CLASS_PLATFORM_BEIGNET,
	[OPENCL_RUNTIME_MESA] = OPENCL_CLASS_PLATFORM_MESA,
	[OPENCL_RUNTIME_POCL] = OPENCL_CLASS_PLATFORM_POCL,
};

static opencl_figure plausible(const opencl_object *device, cl_uint query, uint64_t min, uint64_t max, uint64_t unit)
{
	uint64_t value = opencl_answer_uint(device, query, 0);

	return opencl_figure_of(value >= min && value <= max ? value * unit : 0, OPENCL_FROM_DRIVER);
}

static void read_kind(const opencl_object *device, opencl_specs *specs)
{
	uint64_t type = opencl_answer_uint(device, CL_DEVICE_TYPE, 0);

	for (size_t i = 0; i < OPENCL_COUNT(kinds); i++) {
		if (type & kinds[i].type) {
			specs->kind = kinds[i].name;
			specs->classes |= kinds[i].classes;
			return;
		}
	}
}

static void read_figures(const opencl_identity *identity, opencl_specs *specs)
{
	const opencl_object *device = identity->device;
	bool is_llvmpipe = identity->runtime == OPENCL_RUNTIME_MESA && (specs->classes & OPENCL_CLASS_CPU);
	uint64_t unified;

	/* A layered runtime and llvmpipe report the same cores and clock on all hardware. */
	if (!identity->is_layered && !is_llvmpipe) {
		specs->core_count = plausible(device, CL_DEVICE_MAX_COMPUTE_UNITS, 1, MAX_CORES, 1);
		specs->clock_frequency = plausible(device, CL_DEVICE_MAX_CLOCK_FREQUENCY, MIN_MHZ, MAX_MHZ, OPENCL_MHZ);
	}
	specs->memory = plausible(device, CL_DEVICE_GLOBAL_MEM_SIZE, MIN_MEMORY, MAX_MEMORY, 1);
	if (specs->classes & OPENCL_CLASS_CPU) {
		specs->memory_kind = OPENCL_MEMORY_UNIFIED;
	} else if (opencl_bytes_uint(opencl_answer(device, CL_DEVICE_HOST_UNIFIED_MEMORY), &unified) ||
		opencl_bytes_uint(opencl_answer(device, CL_DEVICE_INTEGRATED_MEMORY_NV), &unified)) {
		specs->memory_kind = unified ? OPENCL_MEMORY_UNIFIED : OPENCL_MEMORY_DEDICATED;
	}
}

static bool has_extension(const opencl_object *device, const char *name)
{
	return opencl_has_word(opencl_answer_text(device, CL_DEVICE_EXTENSIONS), opencl_string_bytes(name));
}

static const char *non_uniform_build_options(const opencl_object *device, unsigned major)
{
	if (major >= 3 && opencl_answer_uint(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, 0)) {
		return "-cl-std=CL3.0";
	}
	if (major == 2) {
		return "-cl-std=CL2.0";
	}
	return has_extension(device, "cl_arm_non_uniform_work_group_size") ? "-cl-arm-non-uniform-work-group-size" : "";
}

static void read_features(const opencl_object *device, opencl_specs *specs)
{
	unsigned major, minor;

	if (opencl_parse_version(opencl_answer_text(device, CL_DEVICE_VERSION), &major, &minor)) {
		specs->opencl_major = major;
		specs->opencl_minor = minor;
		/* From OpenCL 1.1 on, every device can store single bytes. */
		if (major == 1 && minor == 0 && !has_extension(device, "cl_khr_byte_addressable_store")) {
			specs->classes |= OPENCL_CLASS_NO_BYTE_ADDRESSABLE;
		}
	}
	if (opencl_answer_uint(device, CL_DEVICE_LOCAL_MEM_TYPE, 0) == CL_LOCAL) {
		specs->classes |= OPENCL_CLASS_USE_LOCAL;
	}
	specs->non_uniform_build_options = non_uniform_build_options(device, specs->opencl_major);
}

static void compute_peaks(opencl_rates rates, opencl_specs *specs)
{
	uint64_t cores = specs->core_count.value;
	uint64_t core_clocks = cores * specs->clock_frequency.value;

	if (!specs->shader_count.value) {
		specs->shader_count = opencl_figure_of(cores * rates.lanes, OPENCL_FROM_COMPUTATION);
	}
	specs->flops = opencl_figure_of(core_clocks * rates.fp32 * 2, OPENCL_FROM_COMPUTATION);
	specs->flops_fp64 = opencl_figure_of(core_clocks * rates.fp64 * 2, OPENCL_FROM_COMPUTATION);
	specs->ips = opencl_figure_of(core_clocks * rates.int32, OPENCL_FROM_COMPUTATION);
}

static void apply_vendor(const opencl_vendor *vendor, const opencl_identity *identity, opencl_specs *specs)
{
	snprintf(specs->vendor, sizeof(specs->vendor), "%s", vendor->name);
	specs->vendor_id = vendor->pci_vendor_id;
	specs->classes |= vendor->classes;
	if (vendor->identify && (specs->classes & OPENCL_CLASS_GPU)) {
		compute_peaks(vendor->identify(identity, specs), specs);
	}
}

void opencl_specs_derive(const opencl_object *device, opencl_specs *specs)
{
	opencl_identity identity = opencl_identity_of_device(device);
	opencl_pci_address address;

	*specs = (opencl_specs){.kind = "", .architecture = "", .classes = runtime_classes[identity.runtime]};
	opencl_text_copy(specs->name, sizeof(specs->name), identity.name);
	read_kind(device, specs);
	read_figures(&identity, specs);
	read_features(device, specs);
	if (opencl_device_pci_address(device, &address)) {
		opencl_pci_format(&address, specs->pci_address);
	}
	if (!opencl_device_uuid(device, specs->uuid)) {
		specs->uuid[0] = '\0';
	}

	bool is_cpu = specs->classes & OPENCL_CLASS_CPU;
	const opencl_vendor *vendor = is_cpu ? opencl_vendor_of_cpu(&identity) : opencl_vendor_of_gpu(&identity);
	if (vendor) {
		apply_vendor(vendor, &identity, specs);
	} else if (!is_cpu && !identity.is_layered) {
		opencl_text_copy(specs->vendor, sizeof(specs->vendor), opencl_answer_text(device, CL_DEVICE_VENDOR));
	}
}

void opencl_specs_derive_reported(const opencl_gpu_report *report, opencl_specs *specs)
{
	const opencl_identity identity = opencl_identity_of_report(report);
	const opencl_vendor *vendor = opencl_vendor_of_id(report->vendor_id);
	const bool is_accelerator = vendor && (vendor->last_card || vendor->gpu_forms == OPENCL_GPU_AS_ACCELERATOR);

	*specs = (opencl_specs){
		.kind = is_accelerator ? "accelerator" : "gpu",
		.architecture = "",
		.core_count = opencl_figure_of(report->core_count, OPENCL_FROM_DRIVER),
		.shader_count = opencl_figure_of(report->shader_count, OPENCL_FROM_DRIVER),
		.clock_frequency = opencl_figure_of(report->clock_frequency, OPENCL_FROM_DRIVER),
		.memory = opencl_figure_of(report->memory, OPENCL_FROM_DRIVER),
		.memory_kind = report->has_unified_memory ? OPENCL_MEMORY_UNIFIED : OPENCL_MEMORY_UNKNOWN,
		.classes = is_accelerator ? OPENCL_CLASS_ACCELERATOR : OPENCL_CLASS_GPU,
	};
	opencl_text_copy(specs->name, sizeof(specs->name), identity.name);
	if (vendor) {
		apply_vendor(vendor, &identity, specs);
	}
	/* The table's bandwidth wins, because bus width times clock is a little off for some kinds of memory. */
	if (!specs->bandwidth.value) {
		specs->bandwidth = opencl_figure_of(report->bandwidth, OPENCL_FROM_COMPUTATION);
	}
	if (!specs->target[0]) {
		opencl_text_copy(specs->target, sizeof(specs->target), opencl_string_bytes(report->target));
	}
}
