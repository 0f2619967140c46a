/* The part of NVIDIA's management library that is used, declared here so that a build needs nothing of NVIDIA's. */
#ifndef OPENCL_NVML_LIBRARY_H
#define OPENCL_NVML_LIBRARY_H

#include "src/core/gpu/fields.h"

enum {
	NVML_SUCCESS = 0,
	NVML_ERROR_INVALID_ARGUMENT = 2,
	NVML_ERROR_NOT_SUPPORTED = 3,
	NVML_ERROR_NO_PERMISSION = 4,
	NVML_ERROR_NOT_FOUND = 6,
	NVML_ERROR_INSUFFICIENT_SIZE = 7,
	NVML_ERROR_DRIVER_NOT_LOADED = 9,
	NVML_ERROR_LIBRARY_NOT_FOUND = 12,
	NVML_ERROR_FUNCTION_NOT_FOUND = 13,
	NVML_ERROR_CORRUPTED_INFOROM = 14,
	NVML_ERROR_GPU_IS_LOST = 15,
	NVML_ERROR_RESET_REQUIRED = 16,
	NVML_ERROR_OPERATING_SYSTEM = 17,
	NVML_ERROR_LIB_RM_VERSION_MISMATCH = 18,
	NVML_ERROR_ARGUMENT_VERSION_MISMATCH = 25,
	NVML_ERROR_GPU_NOT_FOUND = 28,

	NVML_VALUE_NOT_AVAILABLE = -1,
	NVML_TEMPERATURE_GPU = 0,
	NVML_TEMPERATURE_THRESHOLD_SLOWDOWN = 1,
	NVML_TEMPERATURE_THRESHOLD_MEM_MAX = 2,
	NVML_CLOCK_GRAPHICS = 0,
	NVML_CLOCK_MEM = 2,
	NVML_MEMORY_ERROR_TYPE_CORRECTED = 0,
	NVML_MEMORY_ERROR_TYPE_UNCORRECTED = 1,
	NVML_VOLATILE_ECC = 0,
	NVML_NVLINK_MAX_LINKS = 36,
	NVML_EVENT_TYPE_XID = 8,
	NVML_TEXT_SIZE = 96,

	NVML_FI_DEV_RETIRED_SBE = 29,
	NVML_FI_DEV_RETIRED_DBE = 30,
	NVML_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL = 52,
	NVML_FI_DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL = 59,
	NVML_FI_DEV_MEMORY_TEMP = 82,
	NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_TX = 138,
	NVML_FI_DEV_NVLINK_THROUGHPUT_DATA_RX = 139,
	NVML_FI_DEV_NVLINK_ERROR_DL_REPLAY = 161,
	NVML_FI_DEV_NVLINK_ERROR_DL_RECOVERY = 162,
	NVML_FI_DEV_TEMPERATURE_SLOWDOWN_TLIMIT = 194,
	NVML_FI_DEV_PCIE_COUNT_TX_BYTES = 197,
	NVML_FI_DEV_PCIE_COUNT_RX_BYTES = 198,
	NVML_FI_DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS = 215,
	NVML_FI_DEV_GET_GPU_RECOVERY_ACTION = 230,

	NVML_VALUE_TYPE_UNSIGNED_INT = 1,
	NVML_VALUE_TYPE_UNSIGNED_LONG = 2,
	NVML_VALUE_TYPE_UNSIGNED_LONG_LONG = 3,
	NVML_VALUE_TYPE_SIGNED_LONG_LONG = 4,
	NVML_VALUE_TYPE_SIGNED_INT = 5,

	NVML_GPU_FABRIC_STATE_NOT_STARTED = 1,
	NVML_GPU_FABRIC_STATE_IN_PROGRESS = 2,
	NVML_GPU_FABRIC_STATE_COMPLETED = 3,
	NVML_GPU_FABRIC_HEALTH_SUMMARY_UNHEALTHY = 2,
	NVML_GPU_FABRIC_HEALTH_SUMMARY_LIMITED_CAPACITY = 3,

	NVML_GPM_METRIC_GRAPHICS_UTIL = 1,
	NVML_GPM_METRIC_SM_UTIL = 2,
	NVML_GPM_METRIC_SM_OCCUPANCY = 3,
	NVML_GPM_METRIC_ANY_TENSOR_UTIL = 5,
	NVML_GPM_METRIC_DRAM_BW_UTIL = 10,
	NVML_GPM_METRIC_PCIE_TX_PER_SEC = 20,
	NVML_GPM_METRIC_PCIE_RX_PER_SEC = 21,
	NVML_GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC = 60,
	NVML_GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC = 61,
	NVML_GPM_METRIC_MAX = 333,
};

#define NVML_STRUCT_VERSION(type, number) ((unsigned) sizeof(type) | (number) << 24U)

typedef void *nvml_device;

typedef struct {
	char short_bus_id[16];
	unsigned domain, bus, device;
	unsigned ids; /* the device's above the vendor's */
	unsigned subsystem_ids;
	char bus_id[32];
} nvml_pci_info;

typedef struct {
	unsigned gpu, memory;
} nvml_utilization;

typedef struct {
	unsigned long long total, free, used;
} nvml_memory_v1;

typedef struct {
	unsigned version;
	unsigned long long total, reserved, free, used;
} nvml_memory_v2;

typedef struct {
	unsigned version;
	int sensor;
	int celsius;
} nvml_temperature;

typedef struct {
	unsigned id, scope;
	long long timestamp, latency;
	int type, error;
	union {
		unsigned narrow;
		int narrow_signed;
		unsigned long native;
		unsigned long long wide;
		long long wide_signed;
	} value;
} nvml_field;

typedef struct {
	unsigned version;
	int celsius;
} nvml_margin;

typedef struct {
	unsigned version;
	unsigned channel_pending, cluster_pending;
} nvml_repair_status;

typedef struct {
	unsigned version;
	unsigned long long counts[11];
	unsigned threshold_exceeded;
} nvml_sram_status;

/* The first version, which has a function of its own, ends after `state`. */
typedef struct {
	unsigned char cluster[16];
	int status;
	unsigned clique;
	unsigned char state;
	unsigned health_mask; /* from version 2 on */
	unsigned char health_summary; /* from version 3 on */
} nvml_fabric;

typedef struct {
	unsigned version;
	nvml_fabric fabric;
} nvml_versioned_fabric;

typedef struct {
	unsigned version, count;
	void *earlier, *later;
	struct {
		unsigned id;
		int error;
		double value;
		const char *names[3];
	} metrics[NVML_GPM_METRIC_MAX];
} nvml_gpm_metrics;

typedef struct {
	unsigned multiprocessors;
	unsigned other_counts[7];
	unsigned long long memory_mib;
} nvml_attributes;

typedef struct {
	unsigned pid;
	unsigned long long memory_used;
	unsigned gpu_instance, compute_instance;
} nvml_process;

typedef struct {
	unsigned pid;
	unsigned long long microseconds;
	unsigned percent, memory_percent, encoder_percent, decoder_percent;
} nvml_process_sample;

typedef struct {
	nvml_device device;
	unsigned long long type, data;
	unsigned gpu_instance, compute_instance;
} nvml_event;

typedef int (*nvml_number_getter)(nvml_device, unsigned *);
typedef int (*nvml_kind_getter)(nvml_device, int kind, unsigned *);
typedef int (*nvml_pair_getter)(nvml_device, unsigned *, unsigned *);
typedef int (*nvml_text_getter)(nvml_device, char *, unsigned room);
typedef int (*nvml_process_getter)(nvml_device, unsigned *count, nvml_process *);

/* Any of these is NULL under a driver that is too old or too new for it. */
typedef struct {
	int (*init)(void);
	int (*count)(unsigned *);
	int (*by_index)(unsigned, nvml_device *);
	int (*by_address)(const char *, nvml_device *);
	int (*pci_info)(nvml_device, nvml_pci_info *);
	int (*driver_version)(char *, unsigned);
	int (*cuda_version)(int *);
	nvml_text_getter name, uuid, serial, part_number, firmware;
	nvml_number_getter index, minor_number, cores, bus_width, max_pcie_generation, max_pcie_width, persistence_mode;
	nvml_kind_getter max_clock, temperature_threshold;
	nvml_pair_getter capability;
	int (*margin)(nvml_device, nvml_margin *);

	nvml_pair_getter mig_mode;
	nvml_number_getter max_instances, gpu_instance_id, compute_instance_id;
	int (*instance)(nvml_device, unsigned, nvml_device *);
	int (*attributes)(nvml_device, nvml_attributes *);

	int (*utilization)(nvml_device, nvml_utilization *);
	int (*memory_v1)(nvml_device, nvml_memory_v1 *);
	int (*memory_v2)(nvml_device, nvml_memory_v2 *);
	int (*temperature)(nvml_device, nvml_temperature *);
	int (*fields)(nvml_device, int count, nvml_field *);
	int (*clock_reasons)(nvml_device, unsigned long long *);
	int (*energy)(nvml_device, unsigned long long *);
	int (*ecc_errors)(nvml_device, int, int, unsigned long long *);
	nvml_number_getter fan, power, power_limit, pcie_generation, pcie_width, pcie_replays, c2c_mode, compute_mode;
	nvml_kind_getter old_temperature, clock, link_state;
	nvml_pair_getter encoder, decoder, power_range;

	int (*remapped_rows)(nvml_device, unsigned *corrected, unsigned *uncorrected, unsigned *pending, unsigned *failed);
	nvml_number_getter retirement_pending, unrepairable_memory;
	int (*repair_status)(nvml_device, nvml_repair_status *);
	int (*sram_status)(nvml_device, nvml_sram_status *);
	int (*validate_inforom)(nvml_device);
	int (*fabric)(nvml_device, nvml_versioned_fabric *);
	int (*old_fabric)(nvml_device, nvml_fabric *);

	int (*gpm_allocate)(void **sample);
	int (*gpm_free)(void *sample);
	int (*gpm_sample)(nvml_device, void *sample);
	int (*gpm_instance_sample)(nvml_device, unsigned gpu_instance, void *sample);
	int (*gpm_metrics)(nvml_gpm_metrics *);

	nvml_process_getter compute_processes, graphics_processes, shared_processes;
	int (*process_name)(unsigned, char *, unsigned);
	int (*process_samples)(nvml_device, nvml_process_sample *, unsigned *count, unsigned long long since);

	int (*create_events)(void **set);
	int (*register_events)(nvml_device, unsigned long long types, void *set);
	int (*wait_for_event)(void *set, nvml_event *, unsigned milliseconds);
} nvml_functions;

/* Filled in by opencl_nvml_open(). NVML then stays open until the process, as a rule a child, ends. */
extern nvml_functions opencl_nvml;
opencl_reason opencl_nvml_open(void);

opencl_reason opencl_nvml_reason(int error);

#endif
