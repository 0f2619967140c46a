/* Intel: finds the chip by PCI id, else by IP version, else by name. */
#include "src/core/specs/intel.h"

#include "src/core/specs/models.h"

#include <stdio.h>

typedef struct {
	const char *name;
	opencl_rates rates; /* of an EU, or vector engine */
	opencl_intel_runtime runtime;
} family;

/* Lanes: FluidX3D. FP64 and Int32 rates: model-labelled. */
static const family gen7 = {"Gen7", {8, 8, 0, 4}, OPENCL_INTEL_NO_RUNTIME};
static const family gen7_5 = {"Gen7.5", {8, 8, 2, 4}, OPENCL_INTEL_NO_RUNTIME};
static const family gen8 = {"Gen8", {8, 8, 2, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen8_atom = {"Gen8", {8, 8, 0, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen9 = {"Gen9", {8, 8, 2, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen9_atom = {"Gen9", {8, 8, 0, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen9_5 = {"Gen9.5", {8, 8, 2, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen9_5_atom = {"Gen9.5", {8, 8, 0, 8}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family gen11 = {"Gen11", {8, 8, 0, 4}, OPENCL_INTEL_LEGACY_RUNTIME};
static const family xe_lp = {"Xe-LP", {8, 8, 0, 8}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe_hpg = {"Xe-HPG", {8, 8, 0, 8}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe_hpc = {"Xe-HPC", {16, 16, 16, 16}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe_lpg = {"Xe-LPG", {8, 8, 0, 8}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe2 = {"Xe2", {16, 16, 1, 16}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe3 = {"Xe3", {16, 16, 0, 16}, OPENCL_INTEL_CURRENT_RUNTIME};
static const family xe3p = {"Xe3P", {16, 16, 0, 16}, OPENCL_INTEL_CURRENT_RUNTIME};

typedef struct {
	const char *target; /* "" where a name tells only the family */
	const family *family;
	const char *ids; /* a pattern for the PCI device id */
	const char *versions; /* a pattern for the IP version's major and minor */
	const char *names;
} chip;

/* The first match wins. Ids: Linux's pciids.h. Versions from 12 on, and targets: Intel's compute-runtime. Older
 * versions and the names are model-labelled. */
static const chip chips[] = {
	{"ivb", &gen7, "01[5-6]?", "", "ivb|ivy bridge|graphics 2500|graphics 4000|graphics p4000"},
	{"byt", &gen7, "0f3[0-3]", "", "byt|bay trail"},
	{"hsw", &gen7_5, "04[0-2]?|0a[0-2]?|0[c-d][0-2]?", "",
		"hsw|haswell|graphics 4[2-6]00|graphics p4[6-7]00|graphics 5[0-2]00"},
	{"bdw", &gen8, "16[0-3]?", "8 0", "bdw|broadwell|graphics 5[3-6]00|graphics 6[0-2]00|graphics p[5-6][3-7]00"},
	{"chv", &gen8_atom, "22b[0-3]", "", "chv|bsw|cherryview|braswell|graphics 40[0-5]"},
	{"skl", &gen9, "19[0-3]?", "9 0", "skl|skylake|graphics 5[1-8]#|graphics p5##"},
	{"apl", &gen9_atom, "0a84|1a8[4-5]|5a8[4-5]", "9 3", "apl|bxt|broxton|apollo lake|graphics 50[0-5]"},
	{"glk", &gen9_5_atom, "318[4-5]", "9 4", "glk|gemini lake|graphics 60[0-5]"},
	{"kbl", &gen9_5, "59[0-3]?|87c0", "9 1", "kbl|kaby lake"},
	{"cfl", &gen9_5, "3e9?|3ea?|87ca", "9 2|9 [5-6]", "cfl|whl|aml|coffee lake|whiskey lake"},
	{"cml", &gen9_5, "9b??", "9 7", "cml|comet lake"},
	{"icl", &gen11, "8a[5-7]?", "11 0", "icl|ice lake"},
	{"ehl", &gen11, "45[4-7]?|4e[5-7]?", "11 2", "ehl|jsl|elkhart lake|jasper lake"},
	{"tgl", &xe_lp, "9a??", "12 0", "tgl|tiger lake"},
	{"rkl", &xe_lp, "4c[8-9]?", "12 1", "rkl|rocket lake"},
	{"adl-s", &xe_lp, "46[8-9]?|a78?", "12 2", "adl s|rpl s"},
	{"adl-n", &xe_lp, "46d?", "12 4", "adl n"},
	{"adl-p", &xe_lp, "462?|46[a-c]?|a72?|a7a?", "12 3", "adl|rpl"},
	{"dg1", &xe_lp, "490[5-9]", "12 10", "dg1|sg1|xe max"},
	{"dg2", &xe_hpg, "4f8?|569?|56[a-c]?", "12 5[5-7]", "dg2|arc a###*|arc pro a##*|gpu flex"},
	{"pvc", &xe_hpc, "0b69|0b6e|0b[d-e]?", "12 6[0-1]", "pvc|gpu max"},
	{"arl", &xe_lpg, "7d41|7d51|7d67|7dd1|b640", "12 74", "arl|arrow lake|arc 1#0t"},
	{"mtl", &xe_lpg, "7d??", "12 7[0-1]", "mtl|meteor lake"},
	{"bmg", &xe2, "e2[0-2]?", "20 [1-2]", "bmg|battlemage|arc b5#0|arc pro b##"},
	{"lnl", &xe2, "6420|64[a-b]0", "20 4", "lnl|lunar lake|arc 1#0v"},
	{"ptl", &xe3, "b0[8-9]?|b0[a-b]0", "30 [0-1]", "ptl|panther lake|arc b3#0"},
	{"wcl", &xe3, "fd8[0-1]", "30 3", "wcl|wildcat lake"},
	{"nvl-p", &xe3p, "d74[a-b]|d75?", "35 10", ""},
	{"nvl-s", &xe3, "d74?", "30 [4-5]", ""},
	{"cri", &xe3p, "674[c-f]|6750", "35 11", "cri|crescent island"},
	{"", &gen8, "", "", "gen8"},
	{"", &gen9, "", "", "gen9"},
	{"", &gen9_5, "", "", "graphics 6[1-5]#|graphics p630"},
	{"", &gen11, "", "", "gen11|iris plus"},
	{"", &xe_lp, "", "", "gen12lp|iris xe|xe graphics|graphics 7#0|graphics p750"},
};

/* Older drivers call every card "Intel(R) Graphics". Names: Intel's compute-runtime. */
static const struct {
	const char *ids;
	const char *name;
} cards[] = {
	{"0bd[5-6]", "Intel(R) Data Center GPU Max 1550"},
	{"0bd9|0bd[a-b]", "Intel(R) Data Center GPU Max 1100"},
	{"56c0", "Intel(R) Data Center GPU Flex 170"},
	{"56c1", "Intel(R) Data Center GPU Flex 140"},
	{"56a0", "Intel(R) Arc(TM) A770 Graphics"},
	{"56a1", "Intel(R) Arc(TM) A750 Graphics"},
	{"56a2", "Intel(R) Arc(TM) A580 Graphics"},
	{"56a5", "Intel(R) Arc(TM) A380 Graphics"},
	{"56a6", "Intel(R) Arc(TM) A310 LP Graphics"},
	{"56b1", "Intel(R) Arc(TM) Pro A40/A50 Graphics"},
	{"56b3", "Intel(R) Arc(TM) Pro A60 Graphics"},
	{"e209|e20b", "Intel(R) Arc(TM) B580 Graphics"},
	{"e20c", "Intel(R) Arc(TM) B570 Graphics"},
	{"e211", "Intel(R) Arc(TM) Pro B60 Graphics"},
	{"e212", "Intel(R) Arc(TM) Pro B50 Graphics"},
	{"e222", "Intel(R) Arc(TM) Pro B65 Graphics"},
	{"e223", "Intel(R) Arc(TM) Pro B70 Graphics"},
};

/* The PCI device id as four hex digits, from the driver's query or from a name that ends in "[0x56c1]". */
static opencl_words pci_id(const opencl_identity *identity)
{
	opencl_words id = {""};
	opencl_bytes in_name = opencl_words_find(&identity->details, "0x????");

	if (identity->pci_device_id) {
		snprintf(id.text, sizeof(id.text), "%04x", (unsigned) identity->pci_device_id);
	} else if (in_name.data) {
		opencl_words_add(&id, (opencl_bytes){in_name.data + 2, 4});
	}
	return id;
}

/* The IP version as "major minor". Drivers before 2023 packed it another way, and theirs matches no row. */
static opencl_words ip_version(const opencl_identity *identity)
{
	opencl_words version;
	uint32_t packed = (uint32_t) opencl_identity_number(identity, CL_DEVICE_IP_VERSION_INTEL);

	snprintf(version.text, sizeof(version.text), "%u %u", (unsigned) (packed >> 22), (unsigned) (packed >> 14 & 0xFF));
	return version;
}

static const chip *find_chip(const opencl_identity *identity, const opencl_words *id)
{
	opencl_words version = ip_version(identity);
	const chip *by_version = NULL, *by_name = NULL;

	for (const chip *row = chips; row < chips + OPENCL_COUNT(chips); row++) {
		if (opencl_words_are(id, row->ids)) {
			return row;
		}
		if (!by_version && opencl_words_are(&version, row->versions)) {
			by_version = row;
		}
		if (!by_name && opencl_identity_is(identity, row->names)) {
			by_name = row;
		}
	}
	return by_version ? by_version : by_name;
}

opencl_intel_runtime opencl_intel_runtime_for(uint32_t device_id)
{
	opencl_words id;

	snprintf(id.text, sizeof(id.text), "%04x", (unsigned) device_id);
	for (const chip *row = chips; row < chips + OPENCL_COUNT(chips); row++) {
		if (opencl_words_are(&id, row->ids)) {
			return row->family->runtime;
		}
	}
	return OPENCL_INTEL_UNKNOWN_RUNTIME;
}

static void name_card(const opencl_words *id, opencl_specs *specs)
{
	for (size_t i = 0; i < OPENCL_COUNT(cards); i++) {
		if (opencl_words_are(id, cards[i].ids)) {
			snprintf(specs->name, sizeof(specs->name), "%s", cards[i].name);
		}
	}
}

/* Mesa's iris counts subslices, which differ in their number of EUs. It always reports 400 MHz, and at times 1 GiB. */
static void drop_mesa_placeholders(opencl_specs *specs)
{
	specs->core_count = OPENCL_NO_FIGURE;
	if (specs->clock_frequency.value == 400 * OPENCL_MHZ) {
		specs->clock_frequency = OPENCL_NO_FIGURE;
	}
	if (specs->memory.value == UINT64_C(1) << 30) {
		specs->memory = OPENCL_NO_FIGURE;
	}
}

opencl_rates opencl_identify_intel(const opencl_identity *identity, opencl_specs *specs)
{
	opencl_words id = pci_id(identity);
	const chip *row = find_chip(identity, &id);

	if (identity->runtime == OPENCL_RUNTIME_MESA) {
		drop_mesa_placeholders(specs);
	}
	if (!specs->name[0] || opencl_words_are(&identity->product, "intel graphics")) {
		name_card(&id, specs);
	}
	opencl_words name = opencl_words_of(opencl_string_bytes(specs->name));
	opencl_models_apply(&opencl_intel_models, &name, specs);
	if (!row) {
		return OPENCL_NO_RATES;
	}
	specs->architecture = row->family->name;
	snprintf(specs->target, sizeof(specs->target), "%s", row->target);
	return row->family->rates;
}
