/* A device's specs: the driver's answers, corrected and completed from tables of hardware. */
#ifndef OPENCL_SPECS_H
#define OPENCL_SPECS_H

#include "src/core/opencl/snapshot/snapshot.h"

/* The bits that John the Ripper's kernels use, with AMD_GCN and NV_KEPLER in two bits that they do not use. */
enum {
	OPENCL_CLASS_CPU = 1 << 0,
	OPENCL_CLASS_GPU = 1 << 1,
	OPENCL_CLASS_ACCELERATOR = 1 << 2,
	OPENCL_CLASS_AMD = 1 << 3,
	OPENCL_CLASS_NVIDIA = 1 << 4,
	OPENCL_CLASS_INTEL = 1 << 5,
	OPENCL_CLASS_PLATFORM_APPLE = 1 << 6,
	OPENCL_CLASS_AMD_GCN_10 = 1 << 7,
	OPENCL_CLASS_AMD_GCN_11 = 1 << 8,
	OPENCL_CLASS_AMD_GCN_12 = 1 << 9,
	OPENCL_CLASS_AMD_GCN = 1 << 10,
	OPENCL_CLASS_NV_KEPLER = 1 << 11,
	OPENCL_CLASS_AMD_VLIW4 = 1 << 12,
	OPENCL_CLASS_AMD_VLIW5 = 1 << 13,
	OPENCL_CLASS_NV_C2X = 1 << 14,
	OPENCL_CLASS_NV_C30 = 1 << 15,
	OPENCL_CLASS_NV_C32 = 1 << 16,
	OPENCL_CLASS_NV_C35 = 1 << 17,
	OPENCL_CLASS_NV_MAXWELL = 1 << 18,
	OPENCL_CLASS_NV_PASCAL = 1 << 19,
	OPENCL_CLASS_NV_VOLTA = 1 << 20,
	OPENCL_CLASS_USE_LOCAL = 1 << 21,
	OPENCL_CLASS_NO_BYTE_ADDRESSABLE = 1 << 22,
	OPENCL_CLASS_PLATFORM_MESA = 1 << 23,
	OPENCL_CLASS_PLATFORM_BEIGNET = 1 << 24,
	OPENCL_CLASS_PLATFORM_POCL = 1 << 25,
	OPENCL_CLASSES_ALL = (1 << 26) - 1,
};

typedef enum {
	OPENCL_FROM_NOWHERE,
	OPENCL_FROM_DRIVER,
	OPENCL_FROM_TABLE,
	OPENCL_FROM_COMPUTATION,
} opencl_figure_origin;

/* In base units. The value is 0 exactly where the figure is unknown. */
typedef struct {
	uint64_t value;
	opencl_figure_origin origin;
} opencl_figure;

typedef enum {
	OPENCL_MEMORY_UNKNOWN,
	OPENCL_MEMORY_DEDICATED,
	OPENCL_MEMORY_UNIFIED,
} opencl_memory_kind;

#define OPENCL_SPECS_NAME_SIZE 256
#define OPENCL_SPECS_WORD_SIZE 64

/* Its pointers are to literals, so it may be copied and kept. Unknown text is "". Text need not be valid UTF-8. */
typedef struct {
	char name[OPENCL_SPECS_NAME_SIZE];
	char vendor[OPENCL_SPECS_WORD_SIZE];
	uint32_t vendor_id; /* on the PCI bus; 0 for a vendor that the table lacks */
	const char *kind;
	const char *architecture;
	char target[OPENCL_SPECS_WORD_SIZE];
	opencl_figure core_count;
	opencl_figure shader_count;
	opencl_figure clock_frequency;
	opencl_figure flops;
	opencl_figure flops_fp64;
	opencl_figure ips;
	opencl_figure bandwidth;
	opencl_figure memory;
	opencl_memory_kind memory_kind;
	opencl_figure system_level_cache;
	opencl_figure metal_family;
	unsigned opencl_major; /* 0 where unknown */
	unsigned opencl_minor;
	const char *non_uniform_build_options; /* "" without support, NULL where no driver can be asked */
	char pci_address[OPENCL_PCI_TEXT_SIZE];
	char uuid[OPENCL_UUID_TEXT_SIZE];
	uint32_t classes;
} opencl_specs;

/* What the kernel or a management library tells of a GPU. Unknown text is "", and an unknown number 0. */
typedef struct {
	uint32_t vendor_id;
	uint32_t device_id;
	const char *name;
	const char *bus_name; /* from pci.ids */
	const char *target;
	uint64_t core_count;
	uint64_t shader_count;
	uint64_t clock_frequency;
	uint64_t memory;
	uint64_t bandwidth;
	bool has_unified_memory;
} opencl_gpu_report;

/* An extension that the hardware has although its driver may not list it, or NULL. */
const char *opencl_specs_implied_extension(const opencl_object *device);

#endif
