/* Tells who made the silicon. A runtime often gives its own author as the vendor, so the device's name comes first. */
#include "src/core/specs/vendors.h"

/* Rage XL, Radeon 7000 and ES1000, which drive the consoles of old servers. */
static const uint16_t amd_management_chips[] = {0x4752, 0x5159, 0x515E, 0x515F, 0x5969, 0};

/* clang-format off */
static const opencl_vendor vendors[] = {
	{"NVIDIA", OPENCL_PCI_NVIDIA, OPENCL_CLASS_NVIDIA, "nvidia|geforce|quadro|tesla|nouveau", opencl_identify_nvidia,
		OPENCL_GPU_AS_DISPLAY, NULL, "libnvidia-opencl", "nvidia-driver nvidia-opencl-icd"},
	{"AMD", OPENCL_PCI_AMD, OPENCL_CLASS_AMD,
		"amd|authenticamd|advanced micro devices|ati|radeon|firepro|ryzen|epyc|athlon|opteron", opencl_identify_amd,
		OPENCL_GPU_AS_DISPLAY | OPENCL_GPU_AS_ACCELERATOR, amd_management_chips, "amdocl", "mesa-opencl-icd"},
	{"Intel", OPENCL_PCI_INTEL, OPENCL_CLASS_INTEL, "intel|genuineintel|xeon|pentium|celeron", opencl_identify_intel,
		OPENCL_GPU_AS_DISPLAY, NULL, "igdrcl", "intel-opencl-icd"},
	{"Apple", 0x106B, 0, "apple", .identify = opencl_identify_apple},
	{"Qualcomm", OPENCL_PCI_QUALCOMM, 0, "qualcomm|adreno|snapdragon|kryo|oryon|freedreno", opencl_identify_qualcomm,
		OPENCL_GPU_ON_CHIP, NULL, "adreno", "mesa-opencl-icd"},
	{"Imagination", 0x1010, 0, "imagination|powervr", .identify = opencl_identify_imagination},
	{"Broadcom", 0x14E4, 0, "broadcom|videocore|v3d", .identify = opencl_identify_broadcom},
	{"Arm", OPENCL_PCI_ARM, 0, "arm|mali|immortalis|cortex|neoverse", opencl_identify_arm,
		OPENCL_GPU_ON_CHIP, NULL, "libmali", "mesa-opencl-icd"},
	{"Moore Threads", 0x1ED5, 0, "moore threads|mthreads|mtt|musa", .identify = opencl_identify_moore_threads},
	{"Hygon", 0x1D94, .brands = "hygon|hygongenuine"},
	{"IBM", 0x1014, .brands = "ibm|power#*"},
};
/* clang-format on */

static const opencl_vendor *vendor_named(const opencl_words *words)
{
	for (size_t i = 0; i < OPENCL_COUNT(vendors); i++) {
		if (opencl_words_have(words, vendors[i].brands)) {
			return &vendors[i];
		}
	}
	return NULL;
}

const opencl_vendor *opencl_vendor_of_id(uint64_t id)
{
	for (size_t i = 0; i < OPENCL_COUNT(vendors); i++) {
		if (vendors[i].pci_vendor_id == id) {
			return &vendors[i];
		}
	}
	return NULL;
}

const opencl_vendor *opencl_vendor_of_gpu(const opencl_identity *identity)
{
	opencl_words reported = opencl_identity_words(identity, CL_DEVICE_VENDOR);
	const opencl_vendor *vendor = vendor_named(&identity->product);

	if (!vendor) {
		vendor = vendor_named(&reported);
	}
	return vendor ? vendor : opencl_vendor_of_id(opencl_identity_number(identity, CL_DEVICE_VENDOR_ID));
}

/* A CPU's vendor id is never used. It is that of the runtime's author, or under PoCL that of the first PCI device. */
const opencl_vendor *opencl_vendor_of_cpu(const opencl_identity *identity)
{
	opencl_words reported = opencl_identity_words(identity, CL_DEVICE_VENDOR);
	const opencl_vendor *vendor = vendor_named(&identity->product);
	bool is_from_the_cpu = identity->runtime == OPENCL_RUNTIME_POCL ||
		opencl_words_are(&reported, "genuineintel|authenticamd|hygongenuine");

	return !vendor && is_from_the_cpu ? vendor_named(&reported) : vendor;
}
