/* What is known of each vendor's GPUs. A vendor's function is given the driver's plausible figures. It names the
 * architecture, corrects or withdraws figures that this driver is known to get wrong, and adds those of its tables. */
#ifndef OPENCL_VENDORS_H
#define OPENCL_VENDORS_H

#include "src/core/specs/identity.h"

#define OPENCL_MHZ UINT64_C(1000000)

/* The operations that one core does in one clock cycle. 0 is "not known" or "not at all". */
typedef struct {
	uint16_t lanes; /* FP32 lanes as the vendor counts them */
	uint16_t fp32; /* FMAs; with dual issue there are two per lane */
	uint16_t fp64; /* FMAs */
	uint16_t int32; /* additions */
} opencl_rates;

typedef opencl_rates opencl_identifier(const opencl_identity *identity, opencl_specs *specs);

opencl_identifier opencl_identify_amd, opencl_identify_apple, opencl_identify_arm, opencl_identify_broadcom,
	opencl_identify_imagination, opencl_identify_intel, opencl_identify_moore_threads, opencl_identify_nvidia,
	opencl_identify_qualcomm;

/* The ids of vendors that only the sources for systems on a chip need. Vivante's is the letters VIV. */
enum {
	OPENCL_PCI_APPLE = 0x106B,
	OPENCL_PCI_BROADCOM = 0x14E4,
	OPENCL_PCI_IMAGINATION = 0x1010,
	OPENCL_VIVANTE = 0x564956,
};

/* How a vendor's GPUs show themselves without OpenCL. */
enum {
	OPENCL_GPU_AS_DISPLAY = 1 << 0, /* on the PCI bus, in class 03 */
	OPENCL_GPU_AS_ACCELERATOR = 1 << 1, /* in class 12 or 0B40, where others have engines for networks and ciphers */
	OPENCL_GPU_ON_CHIP = 1 << 2, /* never on the PCI bus, and only one per machine */
};

typedef struct {
	const char *name;
	uint32_t pci_vendor_id;
	uint32_t classes;
	const char *brands; /* a pattern for a device's name or vendor */
	opencl_identifier *identify; /* NULL for a vendor of CPUs alone */

	unsigned gpu_forms;
	const uint16_t *management_chips; /* PCI device ids of display chips that cannot compute; 0 ends the list */

	/* These are NULL where no OpenCL driver can be recommended. */
	const char *opencl_library; /* a part of the file name of the vendor's OpenCL driver */
	const char *packages; /* the Debian packages that bring an OpenCL driver */

	/* The PCI device ids of its cards, for a vendor whose cards cannot be told by their class. */
	uint16_t first_card;
	uint16_t last_card;
	bool runs_on_vfio; /* Its runtime drives a card through vfio-pci, which otherwise keeps it for a virtual machine. */
} opencl_vendor;

/* The silicon's vendor, or NULL. */
const opencl_vendor *opencl_vendor_of_gpu(const opencl_identity *identity);
const opencl_vendor *opencl_vendor_of_cpu(const opencl_identity *identity);
const opencl_vendor *opencl_vendor_of_id(uint64_t id);

/* Whether a device on the PCI bus is a GPU or another card that computes. `pci_class` has all three bytes. */
bool opencl_is_pci_card(uint64_t vendor_id, uint64_t device_id, uint64_t pci_class);

/* A figure with the value 0 is unknown, whatever origin is given. */
static inline opencl_figure opencl_figure_of(uint64_t value, opencl_figure_origin origin)
{
	return (opencl_figure){value, value ? origin : OPENCL_FROM_NOWHERE};
}

#define OPENCL_NO_FIGURE ((opencl_figure){0, OPENCL_FROM_NOWHERE})
#define OPENCL_NO_RATES ((opencl_rates){0, 0, 0, 0})

#endif
