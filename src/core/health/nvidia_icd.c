/* NVIDIA's library is there, but no .icd file names it: the usual state of containers and cloud images. */
#include "src/core/health/diagnosis.h"

#include "src/core/base/system.h"

#include <string.h>

static const char *fix_icd(opencl_diagnosis *diagnosis, const char *folder)
{
	/* Where OCL_ICD_VENDORS names one driver and not a folder, no new file would be read. */
	if (opencl_ends_with(folder, ".icd") || strstr(folder, ".so")) {
		return opencl_fix_variable(diagnosis, "OCL_ICD_VENDORS", OPENCL_NVIDIA_LIBRARY);
	}
	return opencl_say(diagnosis, "%smkdir -p %s && echo " OPENCL_NVIDIA_LIBRARY " | %stee %s", diagnosis->sudo,
		opencl_say_quoted(diagnosis, folder), diagnosis->sudo,
		opencl_say_quoted(diagnosis, opencl_say(diagnosis, "%s/nvidia.icd", folder)));
}

void opencl_check_nvidia_icd(opencl_diagnosis *diagnosis)
{
	opencl_bytes rest = diagnosis->snapshot->host;
	opencl_record search, library;

	/* Under WSL the library is left from a Linux driver, and naming it would list nothing. */
	if (diagnosis->is_wsl || !opencl_record_take(&rest, OPENCL_TAG_VENDORS, &search) ||
		!opencl_record_take(&rest, OPENCL_TAG_NVIDIA_LIBRARY, &library) ||
		opencl_coverage_of(diagnosis, OPENCL_PCI_NVIDIA)->lists_some) {
		return;
	}
	/* Beside other vendors' GPUs, and with no NVIDIA card on the bus, the library is a leftover. */
	if (diagnosis->listed_gpus && !opencl_coverage_of(diagnosis, OPENCL_PCI_NVIDIA)->misses_some) {
		return;
	}
	opencl_add_cause(diagnosis, OPENCL_PCI_NVIDIA,
		(opencl_finding){
			.code = "nvidia_icd_missing",
			.severity = opencl_cause_severity(diagnosis),
			.subject = OPENCL_NVIDIA_LIBRARY,
			.message = "NVIDIA's OpenCL driver, " OPENCL_NVIDIA_LIBRARY ", is installed, but no .icd file names it.",
			.fix = fix_icd(diagnosis, opencl_say_bytes(diagnosis, search.body)),
		});
	diagnosis->worth_retrying = true;
}
