/* Tells who made the silicon. A runtime often gives its own author as the vendor, so the device's name comes first. */
#include "src/core/specs/vendors.h"

/* Rage XL, Radeon 7000 and ES1000, which drive the consoles of old servers. */
static const uint16_t amd_management_chips[] = {0x4752, 0x5159, 0x515E, 0x515F, 0x5969, 0};

#define ANY_CLASS (OPENCL_GPU_AS_DISPLAY | OPENCL_GPU_AS_ACCELERATOR)

/* clang-format off */
static const opencl_vendor vendors[] = {
	{"NVIDIA", OPENCL_PCI_NVIDIA, OPENCL_CLASS_NVIDIA, "nvidia|geforce|quadro|tesla|nouveau", opencl_identify_nvidia,
		OPENCL_GPU_AS_DISPLAY, NULL, "libnvidia-opencl", .packages = "nvidia-driver nvidia-opencl-icd"},
	{"AMD", OPENCL_PCI_AMD, OPENCL_CLASS_AMD,
		"amd|authenticamd|advanced micro devices|ati|radeon|firepro|ryzen|epyc|athlon|opteron", opencl_identify_amd,
		ANY_CLASS, amd_management_chips, "amdocl", .packages = "mesa-opencl-icd"},
	{"Intel", OPENCL_PCI_INTEL, OPENCL_CLASS_INTEL, "intel|genuineintel|xeon|pentium|celeron", opencl_identify_intel,
		OPENCL_GPU_AS_DISPLAY, NULL, "igdrcl", .packages = "intel-opencl-icd"},
	{"Apple", OPENCL_PCI_APPLE, 0, "apple", .identify = opencl_identify_apple},
	{"Qualcomm", OPENCL_PCI_QUALCOMM, 0, "qualcomm|adreno|snapdragon|kryo|oryon|freedreno", opencl_identify_qualcomm,
		OPENCL_GPU_ON_CHIP, NULL, "adreno", .packages = "mesa-opencl-icd"},
	{"Imagination", OPENCL_PCI_IMAGINATION, 0, "imagination|powervr", .identify = opencl_identify_imagination},
	{"Broadcom", OPENCL_PCI_BROADCOM, 0, "broadcom|videocore|v3d", .identify = opencl_identify_broadcom},
	{"Arm", OPENCL_PCI_ARM, 0, "arm|mali|immortalis|cortex|neoverse", opencl_identify_arm,
		OPENCL_GPU_ON_CHIP, NULL, "libmali", .packages = "mesa-opencl-icd"},
	{"Vivante", OPENCL_VIVANTE, .brands = "vivante|verisilicon"},
	{"Moore Threads", 0x1ED5, 0, "moore threads|mthreads|mtt|musa", opencl_identify_moore_threads, .gpu_forms = ANY_CLASS},
	{"Hygon", 0x1D94, .brands = "hygon|hygongenuine", .gpu_forms = ANY_CLASS},
	{"IBM", 0x1014, .brands = "ibm|power#*"},

	/* Makers of nothing but GPUs and accelerators. */
	{"Biren", 0x1EE0, .brands = "biren", .gpu_forms = ANY_CLASS},
	{"Glenfly", 0x6766, .brands = "glenfly", .gpu_forms = ANY_CLASS},
	{"Iluvatar", 0x1E3E, .brands = "iluvatar", .gpu_forms = ANY_CLASS},
	{"Innosilicon", 0x1EC8, .brands = "innosilicon", .gpu_forms = ANY_CLASS},
	{"Jingjia", 0x0731, .brands = "jingjia*", .gpu_forms = ANY_CLASS},
	{"MetaX", 0x9999, .brands = "metax", .gpu_forms = ANY_CLASS},
	{"Vastai", 0x1EC6, .brands = "vastai", .gpu_forms = ANY_CLASS},
	{"Axelera", 0x1F9D, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Cambricon", 0xCABC, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Enflame", 0x1E36, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"FuriosaAI", 0x1ED2, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Graphcore", 0x1D95, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Groq", 0x1DE0, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Habana", 0x1DA3, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Hailo", 0x1E60, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Rebellions", 0x1EFF, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"SambaNova", 0x1E0D, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},
	{"Tenstorrent", 0x1E52, .gpu_forms = OPENCL_GPU_AS_ACCELERATOR},

	/* Inferentia and Trainium, Kunlun, the TPUs, Ascend and Cloud AI. */
	{"Amazon", 0x1D0F, .first_card = 0x7064, .last_card = 0x7FFF},
	{"Baidu", 0x1D22, .first_card = 0x3684, .last_card = 0x3685},
	{"Google", 0x1AE0, .first_card = 0x0027, .last_card = 0x0076, .runs_on_vfio = true},
	{"Huawei", 0x19E5, .first_card = 0xD100, .last_card = 0xDFFF},
	{"Qualcomm", 0x17CB, .first_card = 0xA080, .last_card = 0xA100},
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

bool opencl_is_pci_card(uint64_t vendor_id, uint64_t device_id, uint64_t pci_class)
{
	enum {
		STORAGE = 0x01,
		NETWORK = 0x02,
		DISPLAY = 0x03,
		ACCELERATOR = 0x12,
		COPROCESSOR = 0x0B40
	};
	const opencl_vendor *vendor = opencl_vendor_of_id(vendor_id);
	const uint64_t base_class = pci_class >> 16;

	if (!vendor || base_class == STORAGE || base_class == NETWORK) {
		return false;
	}
	if (vendor->last_card) {
		return device_id >= vendor->first_card && device_id <= vendor->last_card;
	}
	for (const uint16_t *id = vendor->management_chips; id && *id; id++) {
		if (device_id == *id) {
			return false;
		}
	}
	if (base_class == DISPLAY) {
		return vendor->gpu_forms & OPENCL_GPU_AS_DISPLAY;
	}
	return (base_class == ACCELERATOR || pci_class >> 8 == COPROCESSOR) &&
		vendor->gpu_forms & OPENCL_GPU_AS_ACCELERATOR;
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
