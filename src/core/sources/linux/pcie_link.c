#include "src/core/sources/linux/pcie_link.h"

#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/sysfs.h"

/* What the link's width reads as when the card no longer answers on the bus. */
#define WIDTH_OF_ALL_ONES 63

/* Lists of these end in a 0. The device ANY stands for all of a vendor's. */
#define PCI_ID(vendor, device) ((uint32_t) (vendor) << 16 | (device))
#define ANY 0xFFFF

/* clang-format off */
/* The upstream ports on Vega 10, Vega 20, MI200 and MI300. Chipsets have the same vendor id, and are no such switch. */
static const uint32_t board_switches[] = {
	PCI_ID(0x1022, 0x1470), PCI_ID(0x1022, 0x14A0), PCI_ID(0x1022, 0x14C7), PCI_ID(0x1022, 0x1500), 0};

/* The ports that QEMU, VMware, Hyper-V and Amazon's Nitro make up, and the Intel and TI ports that QEMU imitates. */
static const uint32_t emulated_ports[] = {
	PCI_ID(0x1B36, ANY), PCI_ID(0x15AD, ANY), PCI_ID(0x1414, ANY), PCI_ID(0x1D0F, ANY),
	PCI_ID(0x8086, 0x3420), PCI_ID(0x104C, 0x8233), 0};

/* These reach their CPU another way, and keep PCIe for control: GH200, GB200, GB300 and GB10, as Linux's nvgrace-gpu
 * lists them, and the MI250X and MI300A of Cray's machines. */
static const uint32_t cards_without_slot[] = {
	PCI_ID(0x10DE, 0x2342), PCI_ID(0x10DE, 0x2345), PCI_ID(0x10DE, 0x2348), PCI_ID(0x10DE, 0x2941),
	PCI_ID(0x10DE, 0x31C2), PCI_ID(0x10DE, 0x2E12), PCI_ID(0x1002, 0x7408), PCI_ID(0x1002, 0x74A0), 0};
/* clang-format on */

static bool is_among(opencl_readout *readout, const char *device, const uint32_t *ids)
{
	const uint64_t vendor_id = opencl_whole(opencl_sysfs_number(readout, device, "vendor"));
	const uint64_t device_id = opencl_whole(opencl_sysfs_number(readout, device, "device"));

	while (*ids && *ids != PCI_ID(vendor_id, device_id) && *ids != PCI_ID(vendor_id, ANY)) {
		ids++;
	}
	return *ids;
}

/* Many boards put the GPU behind a switch of their own, and the link inside the board never changes. The one to the
 * slot is that of the switch's upstream port, two levels up, which itself hangs from a port. */
bool opencl_has_board_switch(opencl_readout *readout)
{
	const double vendor_id = opencl_sysfs_number(readout, "../..", "vendor");

	return opencl_sysfs_number(readout, "..", "vendor") == vendor_id &&
		!isnan(opencl_sysfs_number(readout, "../../..", "vendor")) &&
		(vendor_id == readout->gpu.location.vendor_id || is_among(readout, "../..", board_switches));
}

/* A cloud may give its guests' ports the ids of real ones, but on x86 the first CPU's flags tell a guest. */
static bool is_guest(const opencl_settings *settings)
{
	char text[4096];

	opencl_read_text(settings->system_root, "proc/cpuinfo", text, sizeof(text));
	return opencl_contains(opencl_string_bytes(text), " hypervisor");
}

/* A guest's port claims a width whatever the host's slot has, and a GPU that is joined to its CPU has no slot. */
static bool is_real_slot(opencl_readout *readout, const char *port)
{
	return !readout->gpu.facts.has_unified_memory && !is_among(readout, ".", cards_without_slot) &&
		!is_among(readout, port, emulated_ports) && !is_guest(readout->settings);
}

void opencl_read_link_facts(opencl_readout *readout)
{
	opencl_facts *facts = &readout->gpu.facts;
	const bool has_switch = opencl_has_board_switch(readout);
	const char *link = has_switch ? "../.." : ".", *port = has_switch ? "../../.." : "..";
	const double slot_width = opencl_sysfs_number(readout, port, "max_link_width");

	opencl_fact_set_number(facts, OPENCL_FACT_PCIE_MAX_GENERATION,
		opencl_sysfs_parse(readout, link, "max_link_speed", opencl_parse_pcie_generation));
	opencl_fact_set_number(facts, OPENCL_FACT_PCIE_MAX_WIDTH, opencl_sysfs_number(readout, link, "max_link_width"));
	/* No slot has more than 16 lanes, so only a port that is made up claims more. */
	facts->hardware[OPENCL_FACT_PCIE_SLOT_WIDTH].number =
		slot_width >= 1 && slot_width <= 16 && is_real_slot(readout, port) ? slot_width : NAN;
}

void opencl_finish_with_link(opencl_readout *readout)
{
	opencl_reading *reading = &readout->gpu.reading;

	reading->reason = opencl_sysfs_judge(readout);

	const char *link = opencl_has_board_switch(readout) ? "../.." : ".";
	const double width = opencl_sysfs_number(readout, link, "current_link_width");
	if (width == WIDTH_OF_ALL_ONES) {
		reading->reason = OPENCL_REASON_OFF_THE_BUS;
	}
	reading->figures[OPENCL_FIGURE_PCIE_WIDTH] = width;
	reading->figures[OPENCL_FIGURE_PCIE_GENERATION] =
		opencl_sysfs_parse(readout, link, "current_link_speed", opencl_parse_pcie_generation);
}
