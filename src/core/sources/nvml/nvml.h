/* The part of NVIDIA's management library that is used, declared here so that a build needs nothing of NVIDIA's. */
#ifndef OPENCL_NVML_H
#define OPENCL_NVML_H

#include "src/core/sources/source.h"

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
	NVML_ERROR_GPU_IS_LOST = 15,
	NVML_ERROR_RESET_REQUIRED = 16,
	NVML_ERROR_OPERATING_SYSTEM = 17,
	NVML_ERROR_LIB_RM_VERSION_MISMATCH = 18,
	NVML_ERROR_GPU_NOT_FOUND = 28,

	NVML_VALUE_NOT_AVAILABLE = -1,
	NVML_TEMPERATURE_GPU = 0,
	NVML_TEMPERATURE_THRESHOLD_SLOWDOWN = 1,
	NVML_CLOCK_GRAPHICS = 0,
	NVML_CLOCK_MEM = 2,
	NVML_MEMORY_ERROR_TYPE_CORRECTED = 0,
	NVML_MEMORY_ERROR_TYPE_UNCORRECTED = 1,
	NVML_VOLATILE_ECC = 0,
	NVML_FI_DEV_MEMORY_TEMP = 82,
	NVML_VALUE_TYPE_UNSIGNED_INT = 1,
	NVML_NVLINK_MAX_LINKS = 36,
	NVML_EVENT_TYPE_XID = 8,
	NVML_TEXT_SIZE = 96,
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
		unsigned number;
		unsigned long long widest;
	} value;
} nvml_field;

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

	nvml_pair_getter mig_mode;
	nvml_number_getter max_instances, gpu_instance_id;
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
	int (*remapped_rows)(nvml_device, unsigned *corrected, unsigned *uncorrected, unsigned *pending, unsigned *failed);
	nvml_number_getter fan, power, power_limit, pcie_generation, pcie_width, pcie_replays, retirement_pending;
	nvml_kind_getter old_temperature, clock, link_state;
	nvml_pair_getter encoder, decoder;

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

/* Questions to a card, and what the answers show of its state. */
typedef struct {
	nvml_device device;
	int error; /* of the last question */
	unsigned answers;
	unsigned driver_errors;
	opencl_reason trouble; /* the gravest that an error has shown */
} nvml_query;

/* Notes the outcome of a call, and returns whether it succeeded. */
bool opencl_nvml_got(nvml_query *query, int error);

/* These give NAN or "" where the function is missing or fails. Of a pair, the first is returned. */
double opencl_nvml_number(nvml_query *query, nvml_number_getter get);
double opencl_nvml_kind(nvml_query *query, nvml_kind_getter get, int kind);
double opencl_nvml_pair(nvml_query *query, nvml_pair_getter get, unsigned *second);
const char *opencl_nvml_text(nvml_query *query, nvml_text_getter get, char out[NVML_TEXT_SIZE + 1]);

/* Writes the UUID without its "GPU-" or "MIG-", and the variable that confines a job to it. */
void opencl_nvml_identify(
	nvml_query *query, char uuid[OPENCL_GPU_UUID_SIZE], char environment[OPENCL_ENVIRONMENT_SIZE]);

typedef struct {
	double total, used, free;
	bool is_of_instances; /* the card's own was refused, as in a container that has only MIG instances */
} nvml_memory;

nvml_memory opencl_nvml_memory(nvml_query *query);

#define NVML_MAX_INSTANCES 64

/* Returns how many MIG instances this process can see. */
size_t opencl_nvml_instances(nvml_device device, nvml_device out[NVML_MAX_INSTANCES]);

/* The source's hooks, and the monitor's look at Xid errors. */
void opencl_nvml_read_facts(opencl_sensor *sensor);
void opencl_nvml_read_partitions(opencl_sensor *sensor);
void opencl_nvml_read_figures(opencl_sensor *sensor);
opencl_process_listing opencl_nvml_read_processes(opencl_sensor *sensor);
void opencl_nvml_subscribe_to_xids(opencl_sensor *sensor);
bool opencl_nvml_collect_xids(opencl_sensor *sensor);

#endif
