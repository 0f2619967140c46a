/* How to get an OpenCL driver for a card. Package names are those of Debian 12 and 13. */
#include "src/core/health/diagnosis.h"

#include "src/core/specs/intel.h"

#include <string.h>

#define INTEL_RELEASES "https://github.com/intel/compute-runtime/releases"

/* Debian's NVIDIA driver supports the cards between these PCI ids. Its pci.ids has no name for the newer ones. */
#define FIRST_MAXWELL_ID 0x1340
#define FIRST_BLACKWELL_ID 0x2900

/* A card that no driver lists, and what is installed for it. */
typedef struct {
	const opencl_card *card;
	const opencl_facts *facts;
	const opencl_vendor *vendor;
	const char *kernel_driver;
	const opencl_driver *own_driver;
} unserved_card;

static const char *fix_by_kernel_log(opencl_diagnosis *diagnosis, const unserved_card *unserved)
{
	return opencl_say(diagnosis,
		"# After an upgrade of the driver, reboot. Otherwise it may not support this card, or the kernel's log says why:\n%sdmesg | grep -i -e %s -e NVRM",
		diagnosis->sudo, unserved->card->has_address ? unserved->card->specs.pci_address : "gpu");
}

static const char *fix_without_opencl(opencl_diagnosis *diagnosis, const char *system)
{
	return opencl_say(diagnosis,
		"# NVIDIA's driver for %s has CUDA and no OpenCL, and installing its Linux driver there breaks CUDA.\n"
		"# PoCL can use the card when it is built with CUDA: https://portablecl.org/docs/html/cuda.html\n"
		"# The card is watched all the same:\nphp-opencl status",
		system);
}

/* The sed changes Debian's own entries, in either format. A second entry for the same archive would make apt fail
 * unless it named the same key. */
static const char *fix_nvidia_install(opencl_diagnosis *diagnosis, const char *packages)
{
	const char *sudo = diagnosis->sudo;

	return opencl_say(diagnosis,
		"# On Debian, NVIDIA's driver is in non-free. Add that, install the driver, and reboot:\n"
		"%sfind /etc/apt '(' -name sources.list -o -name debian.sources ')' -exec sed -i -E "
		"'/^(deb .*debian|Components:)/s/ main( .*)?$/ main contrib non-free non-free-firmware/' {} +\n"
		"%sapt-get update\n%sapt-get install \"linux-headers-$(uname -r)\" %s",
		sudo, sudo, sudo, packages);
}

static const char *fix_nvidia(opencl_diagnosis *diagnosis, const unserved_card *unserved)
{
	const bool has_kernel_driver = strcmp(unserved->kernel_driver, "nvidia") == 0;

	if (diagnosis->is_wsl || unserved->facts->source == OPENCL_SOURCE_JETSON) {
		return fix_without_opencl(diagnosis, diagnosis->is_wsl ? "WSL" : "Jetson");
	}
	if (has_kernel_driver && opencl_coverage_of(diagnosis, OPENCL_PCI_NVIDIA)->lists_some) {
		return "# The driver lists other cards. Unset CUDA_VISIBLE_DEVICES, or start the container with:\n--gpus all";
	}
	if (has_kernel_driver && unserved->own_driver) {
		return fix_by_kernel_log(diagnosis, unserved);
	}
	/* A second copy of the driver would not match the one that runs. */
	if (has_kernel_driver || unserved->facts->name[0]) {
		return opencl_say(diagnosis,
			"# The kernel's driver runs, and its OpenCL library must come from the same place.\n"
			"# Start a container with: --gpus all -e NVIDIA_DRIVER_CAPABILITIES=compute,utility\n"
			"# With Debian's driver, from non-free:\n%sapt-get install nvidia-opencl-icd",
			diagnosis->sudo);
	}
	if (unserved->facts->device_id >= FIRST_BLACKWELL_ID) {
		return "# The driver in Debian's non-free is too old for this card. Install nvidia-open from NVIDIA's repository:\n"
			   "# https://docs.nvidia.com/datacenter/tesla/driver-installation-guide/";
	}
	if (unserved->facts->device_id && unserved->facts->device_id < FIRST_MAXWELL_ID) {
		return "# The driver in Debian's non-free no longer supports this card. NVIDIA keeps its legacy drivers at:\n"
			   "# https://www.nvidia.com/en-us/drivers/unix/";
	}
	return fix_nvidia_install(diagnosis, unserved->vendor->packages);
}

/* Each release of Debian has only some of these packages, so the first that it has is installed. */
static const char *install_first(opencl_diagnosis *diagnosis, const char *comment, const char *packages)
{
	const char *fix = comment, *joint = "\n";
	opencl_bytes rest = opencl_string_bytes(packages), package;

	for (; opencl_next_word(&rest, " ", &package); joint = " || ") {
		fix = opencl_say(
			diagnosis, "%s%s%sapt-get install %s", fix, joint, diagnosis->sudo, opencl_say_bytes(diagnosis, package));
	}
	return fix;
}

static const char *fix_intel(opencl_diagnosis *diagnosis, const unserved_card *unserved)
{
	const opencl_intel_runtime needed = opencl_intel_runtime_for(unserved->facts->device_id);
	const bool has_legacy = unserved->own_driver && strstr(unserved->own_driver->library, "legacy");
	const bool has_current = unserved->own_driver && !has_legacy;

	if (needed == OPENCL_INTEL_NO_RUNTIME) {
		return install_first(diagnosis,
			"# Neither Intel's runtime nor Mesa has OpenCL for a GPU before Gen8. For the CPU, on Debian:",
			"pocl-opencl-icd");
	}
	if (needed == OPENCL_INTEL_LEGACY_RUNTIME && !has_legacy) {
		return install_first(diagnosis,
			"# From 24.35 on, Gen8 to Gen11 need Intel's legacy runtime: intel-opencl-icd-legacy1 from\n"
			"# " INTEL_RELEASES "/tag/24.35.30872.22\n"
			"# Or, on Debian, the first of these that your release has:",
			has_current ? "intel-opencl-icd-legacy mesa-opencl-icd"
						: "intel-opencl-icd-legacy intel-opencl-icd mesa-opencl-icd");
	}
	if (needed == OPENCL_INTEL_LEGACY_RUNTIME || has_current) {
		return opencl_say(diagnosis, "%s%s",
			has_current ? "# A newer card needs a newer runtime: " INTEL_RELEASES "\n" : "",
			fix_by_kernel_log(diagnosis, unserved));
	}
	return install_first(diagnosis,
		"# Intel's own driver is at " INTEL_RELEASES "\n# Debian 12 has it too. Debian 13 does not, and gets Mesa's:",
		opencl_say(diagnosis, "%s mesa-opencl-icd", unserved->vendor->packages));
}

const char *opencl_fix_driver_for(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor)
{
	const opencl_facts *facts = &opencl_gpu_of(diagnosis, card)->facts;
	const unserved_card unserved = {card, facts, vendor, facts->hardware[OPENCL_FACT_KERNEL_DRIVER].text,
		opencl_find_own_driver(diagnosis->snapshot, vendor)};
	const char *fix_of_cause = opencl_coverage_of(diagnosis, vendor->pci_vendor_id)->fix;

	if (fix_of_cause) {
		return fix_of_cause;
	}
	switch (vendor->pci_vendor_id) {
		case OPENCL_PCI_NVIDIA:
			return fix_nvidia(diagnosis, &unserved);
		case OPENCL_PCI_INTEL:
			return fix_intel(diagnosis, &unserved);
		default:
			return unserved.own_driver ? fix_by_kernel_log(diagnosis, &unserved)
									   : opencl_fix_install(diagnosis, vendor->packages);
	}
}
