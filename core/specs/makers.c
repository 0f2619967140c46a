/* Tells who made the silicon. A runtime often gives its own author as the vendor, so the device's name comes first. */
#include "core/specs/makers.h"

static const opencl_maker_profile makers[] = {
	{"NVIDIA", OPENCL_PCI_NVIDIA, OPENCL_CLASS_NVIDIA, "nvidia|geforce|quadro|tesla|nouveau", opencl_identify_nvidia},
	{"AMD", OPENCL_PCI_AMD, OPENCL_CLASS_AMD,
		"amd|authenticamd|advanced micro devices|ati|radeon|firepro|ryzen|epyc|athlon|opteron", opencl_identify_amd},
	{"Intel", OPENCL_PCI_INTEL, OPENCL_CLASS_INTEL, "intel|genuineintel|xeon|pentium|celeron", opencl_identify_intel},
	{"Apple", 0x106B, 0, "apple", opencl_identify_apple},
	{"Qualcomm", 0x5143, 0, "qualcomm|adreno|snapdragon|kryo|oryon|freedreno", opencl_identify_qualcomm},
	{"Imagination", 0x1010, 0, "imagination|powervr", opencl_identify_imagination},
	{"Broadcom", 0x14E4, 0, "broadcom|videocore|v3d", opencl_identify_broadcom},
	{"Arm", 0x13B5, 0, "arm|mali|immortalis|cortex|neoverse", opencl_identify_arm},
	{"Hygon", 0x1D94, 0, "hygon|hygongenuine", NULL},
	{"IBM", 0x1014, 0, "ibm|power#*", NULL},
};

static const opencl_maker_profile *maker_named(const opencl_words *words)
{
	for (size_t i = 0; i < OPENCL_COUNT(makers); i++) {
		if (opencl_words_have(words, makers[i].brands)) {
			return &makers[i];
		}
	}
	return NULL;
}

const opencl_maker_profile *opencl_maker_of_pci_vendor(uint64_t id)
{
	for (size_t i = 0; i < OPENCL_COUNT(makers); i++) {
		if (makers[i].pci_vendor_id == id) {
			return &makers[i];
		}
	}
	return NULL;
}

const opencl_maker_profile *opencl_maker_of_gpu(const opencl_subject *subject)
{
	opencl_words vendor = opencl_subject_words(subject, CL_DEVICE_VENDOR);
	const opencl_maker_profile *maker = maker_named(&subject->product);

	if (!maker) {
		maker = maker_named(&vendor);
	}
	return maker ? maker : opencl_maker_of_pci_vendor(opencl_subject_number(subject, CL_DEVICE_VENDOR_ID));
}

/* Never by the vendor id, which is the runtime's, or under PoCL that of the machine's first PCI device. */
const opencl_maker_profile *opencl_maker_of_cpu(const opencl_subject *subject)
{
	opencl_words vendor = opencl_subject_words(subject, CL_DEVICE_VENDOR);
	const opencl_maker_profile *maker = maker_named(&subject->product);
	bool is_from_the_cpu =
		subject->runtime == OPENCL_RUNTIME_POCL || opencl_words_are(&vendor, "genuineintel|authenticamd|hygongenuine");

	return !maker && is_from_the_cpu ? maker_named(&vendor) : maker;
}
