/* Loads NVML, and asks it questions. */
#include "src/core/sources/nvml/nvml.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define NVML_LIBRARY "nvml.dll"
#else
#define NVML_LIBRARY "libnvidia-ml.so.1"
#endif

nvml_functions opencl_nvml;

#define AT(member) offsetof(nvml_functions, member)

static const struct {
	size_t offset;
	const char *name;
	const char *older_name; /* of a function with the same arguments */
} symbols[] = {
	{AT(init), "nvmlInit_v2", NULL},
	{AT(count), "nvmlDeviceGetCount_v2", NULL},
	{AT(by_index), "nvmlDeviceGetHandleByIndex_v2", NULL},
	{AT(by_address), "nvmlDeviceGetHandleByPciBusId_v2", NULL},
	{AT(pci_info), "nvmlDeviceGetPciInfo_v3", NULL},
	{AT(driver_version), "nvmlSystemGetDriverVersion", NULL},
	{AT(cuda_version), "nvmlSystemGetCudaDriverVersion", "nvmlSystemGetCudaDriverVersion_v2"},
	{AT(name), "nvmlDeviceGetName", NULL},
	{AT(uuid), "nvmlDeviceGetUUID", NULL},
	{AT(serial), "nvmlDeviceGetSerial", NULL},
	{AT(part_number), "nvmlDeviceGetBoardPartNumber", NULL},
	{AT(firmware), "nvmlDeviceGetVbiosVersion", NULL},
	{AT(index), "nvmlDeviceGetIndex", NULL},
	{AT(minor_number), "nvmlDeviceGetMinorNumber", NULL},
	{AT(cores), "nvmlDeviceGetNumGpuCores", NULL},
	{AT(bus_width), "nvmlDeviceGetMemoryBusWidth", NULL},
	{AT(max_pcie_generation), "nvmlDeviceGetGpuMaxPcieLinkGeneration", "nvmlDeviceGetMaxPcieLinkGeneration"},
	{AT(max_pcie_width), "nvmlDeviceGetMaxPcieLinkWidth", NULL},
	{AT(persistence_mode), "nvmlDeviceGetPersistenceMode", NULL},
	{AT(max_clock), "nvmlDeviceGetMaxClockInfo", NULL},
	{AT(temperature_threshold), "nvmlDeviceGetTemperatureThreshold", NULL},
	{AT(capability), "nvmlDeviceGetCudaComputeCapability", NULL},
	{AT(mig_mode), "nvmlDeviceGetMigMode", NULL},
	{AT(max_instances), "nvmlDeviceGetMaxMigDeviceCount", NULL},
	{AT(gpu_instance_id), "nvmlDeviceGetGpuInstanceId", NULL},
	{AT(instance), "nvmlDeviceGetMigDeviceHandleByIndex", NULL},
	{AT(attributes), "nvmlDeviceGetAttributes_v2", NULL},
	{AT(utilization), "nvmlDeviceGetUtilizationRates", NULL},
	{AT(memory_v1), "nvmlDeviceGetMemoryInfo", NULL},
	{AT(memory_v2), "nvmlDeviceGetMemoryInfo_v2", NULL},
	{AT(temperature), "nvmlDeviceGetTemperatureV", NULL},
	{AT(old_temperature), "nvmlDeviceGetTemperature", NULL},
	{AT(fields), "nvmlDeviceGetFieldValues", NULL},
	{AT(clock), "nvmlDeviceGetClockInfo", NULL},
	{AT(clock_reasons), "nvmlDeviceGetCurrentClocksEventReasons", "nvmlDeviceGetCurrentClocksThrottleReasons"},
	{AT(energy), "nvmlDeviceGetTotalEnergyConsumption", NULL},
	{AT(ecc_errors), "nvmlDeviceGetTotalEccErrors", NULL},
	{AT(remapped_rows), "nvmlDeviceGetRemappedRows", NULL},
	{AT(retirement_pending), "nvmlDeviceGetRetiredPagesPendingStatus", NULL},
	{AT(fan), "nvmlDeviceGetFanSpeed", NULL},
	{AT(power), "nvmlDeviceGetPowerUsage", NULL},
	{AT(power_limit), "nvmlDeviceGetEnforcedPowerLimit", NULL},
	{AT(pcie_generation), "nvmlDeviceGetCurrPcieLinkGeneration", NULL},
	{AT(pcie_width), "nvmlDeviceGetCurrPcieLinkWidth", NULL},
	{AT(pcie_replays), "nvmlDeviceGetPcieReplayCounter", NULL},
	{AT(link_state), "nvmlDeviceGetNvLinkState", NULL},
	{AT(encoder), "nvmlDeviceGetEncoderUtilization", NULL},
	{AT(decoder), "nvmlDeviceGetDecoderUtilization", NULL},
	{AT(compute_processes), "nvmlDeviceGetComputeRunningProcesses_v3", "nvmlDeviceGetComputeRunningProcesses_v2"},
	{AT(graphics_processes), "nvmlDeviceGetGraphicsRunningProcesses_v3", "nvmlDeviceGetGraphicsRunningProcesses_v2"},
	{AT(shared_processes), "nvmlDeviceGetMPSComputeRunningProcesses_v3", "nvmlDeviceGetMPSComputeRunningProcesses_v2"},
	{AT(process_name), "nvmlSystemGetProcessName", NULL},
	{AT(process_samples), "nvmlDeviceGetProcessUtilization", NULL},
	{AT(create_events), "nvmlEventSetCreate", NULL},
	{AT(register_events), "nvmlDeviceRegisterEvents", NULL},
	{AT(wait_for_event), "nvmlEventSetWait_v2", "nvmlEventSetWait"},
};

opencl_reason opencl_nvml_reason(int error)
{
	switch (error) {
		case NVML_SUCCESS:
			return OPENCL_REASON_NONE;
		case NVML_ERROR_NO_PERMISSION:
		case NVML_ERROR_OPERATING_SYSTEM:
			return OPENCL_REASON_PERMISSION_DENIED;
		case NVML_ERROR_GPU_IS_LOST:
			return OPENCL_REASON_OFF_THE_BUS;
		case NVML_ERROR_RESET_REQUIRED:
			return OPENCL_REASON_RESET_REQUIRED;
		case NVML_ERROR_LIB_RM_VERSION_MISMATCH:
			return OPENCL_REASON_NVML_MISMATCH;
		case NVML_ERROR_DRIVER_NOT_LOADED:
			return OPENCL_REASON_NO_KERNEL_DRIVER;
		case NVML_ERROR_LIBRARY_NOT_FOUND:
			return OPENCL_REASON_LIBRARY_MISSING;
		case NVML_ERROR_INVALID_ARGUMENT:
		case NVML_ERROR_NOT_SUPPORTED:
		case NVML_ERROR_NOT_FOUND:
		case NVML_ERROR_FUNCTION_NOT_FOUND:
		case NVML_ERROR_GPU_NOT_FOUND:
			return OPENCL_REASON_NO_SENSORS;
		default:
			return OPENCL_REASON_DRIVER_ERROR;
	}
}

static int start(void)
{
	void *library = opencl_library_open(NVML_LIBRARY);
	nvml_functions found = {0};

	for (size_t i = 0; library && i < OPENCL_COUNT(symbols); i++) {
		void *function = opencl_library_symbol(library, symbols[i].name);
		if (!function && symbols[i].older_name) {
			function = opencl_library_symbol(library, symbols[i].older_name);
		}
		memcpy((char *) &found + symbols[i].offset, (const void *) &function, sizeof(function));
	}
	if (!found.init || !found.count || !found.by_index || !found.by_address) {
		return NVML_ERROR_LIBRARY_NOT_FOUND;
	}
	/* Whatever NVML's header says, this opens every card. With NVML_INIT_FLAG_NO_ATTACH it opens none, but then it
	 * finds none either. */
	const int error = found.init();
	if (error == NVML_SUCCESS) {
		opencl_nvml = found;
	}
	return error;
}

opencl_reason opencl_nvml_open(void)
{
	return opencl_nvml.init ? OPENCL_REASON_NONE : opencl_nvml_reason(start());
}

bool opencl_nvml_got(nvml_query *query, int error)
{
	const opencl_reason reason = opencl_nvml_reason(error);

	query->error = error;
	query->answers += error == NVML_SUCCESS;
	query->driver_errors += reason == OPENCL_REASON_DRIVER_ERROR;
	if (opencl_state_of(reason) > opencl_state_of(query->trouble)) {
		query->trouble = reason;
	}
	return error == NVML_SUCCESS;
}

/* Answers start as all ones, so that a call that succeeds and writes nothing gives no figure. */
static double number_or_nan(nvml_query *query, int error, unsigned value)
{
	return opencl_nvml_got(query, error) && value != ~0U ? (double) value : NAN;
}

double opencl_nvml_number(nvml_query *query, nvml_number_getter get)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, &value) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

double opencl_nvml_kind(nvml_query *query, nvml_kind_getter get, int kind)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, kind, &value) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

double opencl_nvml_pair(nvml_query *query, nvml_pair_getter get, unsigned *second)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, &value, second) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

const char *opencl_nvml_text(nvml_query *query, nvml_text_getter get, char out[NVML_TEXT_SIZE + 1])
{
	memset(out, 0, NVML_TEXT_SIZE + 1);
	if (!get || !opencl_nvml_got(query, get(query->device, out, NVML_TEXT_SIZE))) {
		memset(out, 0, NVML_TEXT_SIZE);
	}
	return out;
}

void opencl_nvml_identify(nvml_query *query, char uuid[OPENCL_GPU_UUID_SIZE], char environment[OPENCL_ENVIRONMENT_SIZE])
{
	char text[NVML_TEXT_SIZE + 1];
	const size_t size = strlen(opencl_nvml_text(query, opencl_nvml.uuid, text));

	/* Drivers before 470 name an instance "MIG-GPU-<the card's UUID>/1/0", which CUDA takes but which is no UUID. */
	if (size >= 40 && strspn(text, "0123456789abcdefGPUMI-/") == size) {
		snprintf(environment, OPENCL_ENVIRONMENT_SIZE, "CUDA_VISIBLE_DEVICES=%s", text);
		opencl_text_copy(uuid, OPENCL_GPU_UUID_SIZE, (opencl_bytes){text + 4, size == 40 ? 36 : 0});
	}
}
