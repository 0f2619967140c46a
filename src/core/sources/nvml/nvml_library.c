/* Loads NVML. */
#include "src/core/sources/nvml/nvml_library.h"

#include "src/core/base/system.h"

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
	const char *other_name; /* of a function with the same arguments */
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
	{AT(margin), "nvmlDeviceGetMarginTemperature", NULL},
	{AT(capability), "nvmlDeviceGetCudaComputeCapability", NULL},
	{AT(mig_mode), "nvmlDeviceGetMigMode", NULL},
	{AT(max_instances), "nvmlDeviceGetMaxMigDeviceCount", NULL},
	{AT(gpu_instance_id), "nvmlDeviceGetGpuInstanceId", NULL},
	{AT(compute_instance_id), "nvmlDeviceGetComputeInstanceId", NULL},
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
	{AT(unrepairable_memory), "nvmlDeviceGetUnrepairableMemoryFlag_v1", NULL},
	{AT(repair_status), "nvmlDeviceGetRepairStatus", NULL},
	{AT(sram_status), "nvmlDeviceGetSramEccErrorStatus", NULL},
	{AT(validate_inforom), "nvmlDeviceValidateInforom", NULL},
	{AT(fabric), "nvmlDeviceGetGpuFabricInfoV", NULL},
	{AT(old_fabric), "nvmlDeviceGetGpuFabricInfo", NULL},
	{AT(compute_mode), "nvmlDeviceGetComputeMode", NULL},
	{AT(c2c_mode), "nvmlDeviceGetC2cModeInfoV", NULL},
	{AT(fan), "nvmlDeviceGetFanSpeed", NULL},
	{AT(power), "nvmlDeviceGetPowerUsage", NULL},
	{AT(power_limit), "nvmlDeviceGetEnforcedPowerLimit", NULL},
	{AT(power_range), "nvmlDeviceGetPowerManagementLimitConstraints", NULL},
	{AT(pcie_generation), "nvmlDeviceGetCurrPcieLinkGeneration", NULL},
	{AT(pcie_width), "nvmlDeviceGetCurrPcieLinkWidth", NULL},
	{AT(pcie_replays), "nvmlDeviceGetPcieReplayCounter", NULL},
	{AT(link_state), "nvmlDeviceGetNvLinkState", NULL},
	{AT(encoder), "nvmlDeviceGetEncoderUtilization", NULL},
	{AT(decoder), "nvmlDeviceGetDecoderUtilization", NULL},
	{AT(gpm_allocate), "nvmlGpmSampleAlloc", NULL},
	{AT(gpm_free), "nvmlGpmSampleFree", NULL},
	{AT(gpm_sample), "nvmlGpmSampleGet", NULL},
	{AT(gpm_instance_sample), "nvmlGpmMigSampleGet", NULL},
	{AT(gpm_metrics), "nvmlGpmMetricsGet", NULL},
	/* Drivers 535.43 to 535.86 write longer records in version 3 than all others do. Version 2 tells the same. */
	{AT(compute_processes), "nvmlDeviceGetComputeRunningProcesses_v2", "nvmlDeviceGetComputeRunningProcesses_v3"},
	{AT(graphics_processes), "nvmlDeviceGetGraphicsRunningProcesses_v2", "nvmlDeviceGetGraphicsRunningProcesses_v3"},
	{AT(shared_processes), "nvmlDeviceGetMPSComputeRunningProcesses_v2", "nvmlDeviceGetMPSComputeRunningProcesses_v3"},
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
		case NVML_ERROR_CORRUPTED_INFOROM:
		case NVML_ERROR_ARGUMENT_VERSION_MISMATCH:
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
		if (!function && symbols[i].other_name) {
			function = opencl_library_symbol(library, symbols[i].other_name);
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
