/* NVIDIA: the compute capability gives the architecture and what an SM does. */
#include "src/core/specs/models.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
	unsigned capability; /* major × 10 + minor */
	uint32_t classes;
	const char *architecture;
	opencl_rates rates;
} generation;

/* Lanes from 3.0 on: helper_cuda.h of the CUDA samples. The other rates follow the CUDA programming guide's table of
 * arithmetic throughput: FP64 up to 8.6 and Int32 up to 5.0 as excerpts quote it, the rest model-labelled. */
static const generation generations[] = {
	{10, 0, "Tesla", {8, 8, 0, 8}},
	{11, 0, "Tesla", {8, 8, 0, 8}},
	{12, 0, "Tesla", {8, 8, 0, 8}},
	{13, 0, "Tesla", {8, 8, 1, 8}},
	{20, OPENCL_CLASS_NV_C2X, "Fermi", {32, 32, 16, 32}},
	{21, OPENCL_CLASS_NV_C2X, "Fermi", {48, 48, 4, 48}},
	{30, OPENCL_CLASS_NV_KEPLER | OPENCL_CLASS_NV_C30, "Kepler", {192, 192, 8, 160}},
	{32, OPENCL_CLASS_NV_KEPLER | OPENCL_CLASS_NV_C32, "Kepler", {192, 192, 8, 160}},
	{35, OPENCL_CLASS_NV_KEPLER | OPENCL_CLASS_NV_C35, "Kepler", {192, 192, 64, 160}},
	{37, OPENCL_CLASS_NV_KEPLER | OPENCL_CLASS_NV_C35, "Kepler", {192, 192, 64, 160}},
	{50, OPENCL_CLASS_NV_MAXWELL, "Maxwell", {128, 128, 4, 128}},
	{52, OPENCL_CLASS_NV_MAXWELL, "Maxwell", {128, 128, 4, 128}},
	{53, OPENCL_CLASS_NV_MAXWELL, "Maxwell", {128, 128, 4, 128}},
	{60, OPENCL_CLASS_NV_PASCAL, "Pascal", {64, 64, 32, 64}},
	{61, OPENCL_CLASS_NV_PASCAL, "Pascal", {128, 128, 4, 128}},
	{62, OPENCL_CLASS_NV_PASCAL, "Pascal", {128, 128, 4, 128}},
	{70, OPENCL_CLASS_NV_VOLTA, "Volta", {64, 64, 32, 64}},
	{72, OPENCL_CLASS_NV_VOLTA, "Volta", {64, 64, 0, 64}},
	{75, 0, "Turing", {64, 64, 2, 64}},
	{80, 0, "Ampere", {64, 64, 32, 64}},
	{86, 0, "Ampere", {128, 128, 2, 64}},
	{87, 0, "Ampere", {128, 128, 0, 64}},
	{89, 0, "Ada Lovelace", {128, 128, 2, 64}},
	{90, 0, "Hopper", {128, 128, 64, 64}},
	{100, 0, "Blackwell", {128, 128, 64, 64}},
	{101, 0, "Blackwell", {128, 128, 0, 0}},
	{103, 0, "Blackwell", {128, 128, 2, 64}},
	{110, 0, "Blackwell", {128, 128, 0, 0}},
	{120, 0, "Blackwell", {128, 128, 2, 128}},
	{121, 0, "Blackwell", {128, 128, 2, 128}},
};

/* For a runtime that does not give the capability: products, the chips of pci.ids, and nouveau's chipsets. The first
 * match wins. Model-labelled; products from Turing on are spelt as in NVIDIA's open-gpu-kernel-modules. */
static const struct {
	unsigned capability;
	const char *names;
} capabilities[] = {
	{121, "gb10"},
	{110, "thor|gb10b"},
	{103, "b300|gb300|gb11[0-2]"},
	{100, "b[1-2]00|gb200|gb10[0-2]"},
	{120, "rtx 50[5-9]0|rtx pro|rtx 6000d|gb20[2-7]*|nv1b#"},
	{90, "h[1-2]00|h800*|h20|h20b|gh[1-2]00"},
	{89, "ada|rtx 40[5-9]0|rtx 3050 a|l2|l4|l20|l40|l40s|ad10#*|nv19#"},
	{87, "orin|ga10b"},
	{80, "a100|a100x|a800|a30|a30x|ga100*"},
	{86, "rtx 30[5-9]0|rtx 2050|rtx a###*|a2|a10|a10g|a10m|a16|a40|mx570|ga10[2-7]*|nv17[2-7]"},
	{75, "rtx 20[6-8]0|gtx 16#0|titan rtx|quadro rtx|t4|t4g|t[4-6]00|t[1-2]#00|mx[4-5]50|tu1##*|nv16#"},
	{72, "xavier|gv11b"},
	{70, "v100*|titan v|gv100*|nv140"},
	{62, "tegra x2|gp10b"},
	{60, "p100|gp100*|nv130"},
	{61, "gtx 10#0|gt 10#0|titan xp|titan x pascal|quadro p###*|tesla p4|tesla p40|gp10[2-8]*|nv13[2-8]"},
	{53, "tegra x1|gm20b"},
	{52, "gtx 9[5-8]0|gtx 9[7-8]0m|gtx titan x|tesla m[4-6]0|gm20[0-6]*|nv12[0-6]"},
	{50, "gtx 750|gtx 9[5-6]0m|tesla m10|gm10#*|nv11#"},
	{37, "tesla k80|gk210*"},
	{35, "gtx 780|gtx titan|tesla k20*|tesla k40*|gk110*|gk208*|nvf[0-1]|nv10[6-8]"},
	{30, "gtx 6[5-9]0|gtx 7[6-7]0|gt 650m|gt 75#m|gtx 6[6-8]0mx|gtx 7[7-8]#m|gk10#*|nve[4-7]"},
	{20, "gtx 4[7-8]0|gtx 5[7-9]0|tesla [c-m]20##|gf1[0-1]0*|nvc0|nvc8"},
	{21, "gf1[0-1][4-9]*|nvc[1-4]|nvc[e-f]|nvd#"},
};

/* Laptop chips with the name and SM count of a desktop card, but slower memory. They never reach its boost clock. */
static const struct {
	const char *names;
	uint64_t desktop_mhz;
} laptop_variants[] = {
	{"rtx 2060", 1600},
	{"rtx 2080 super", 1750},
	{"quadro p4000", 1400},
};

/* PoCL's version ends in what it compiles for, "CUDA-sm_61", which from Turing on can be older than the card. */
static unsigned capability_in_version(const opencl_identity *identity)
{
	opencl_words version = opencl_identity_words(identity, CL_DEVICE_VERSION);
	opencl_bytes target = opencl_words_find(&version, "sm [2-6]#|sm 7[0-2]");

	return target.data ? (unsigned) strtoul(target.data + target.size - 2, NULL, 10) : 0;
}

static unsigned find_capability(const opencl_identity *identity)
{
	uint64_t major = opencl_identity_number(identity, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
	uint64_t minor = opencl_identity_number(identity, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
	const opencl_bytes reported = opencl_words_find(&identity->details, "sm ##|sm ###");

	if (major) {
		return major < 100 && minor < 10 ? (unsigned) (major * 10 + minor) : 0;
	}
	if (reported.data && !identity->device) {
		return (unsigned) strtoul(reported.data + 2, NULL, 10);
	}
	for (size_t i = 0; i < OPENCL_COUNT(capabilities); i++) {
		if (opencl_identity_is(identity, capabilities[i].names)) {
			return capabilities[i].capability;
		}
	}
	return capability_in_version(identity);
}

/* Some chips have their full FP64 rate on some products only. A TITAN's depends on a switch in the driver. */
static uint16_t fp64_rate(const opencl_identity *identity, const generation *row)
{
	if (row->capability == 20 || row->capability == 35) {
		if (opencl_identity_is(identity, "tesla|quadro [4-6]000|quadro k6000")) {
			return row->rates.fp64;
		}
		if (opencl_identity_is(identity, "geforce") && !opencl_identity_is(identity, "titan")) {
			return row->capability == 20 ? 4 : 8;
		}
		return 0;
	}
	return opencl_identity_is(identity, "h800*|h20|h20b|cmp") ? 0 : row->rates.fp64;
}

static bool may_be_laptop(const opencl_identity *identity, const opencl_specs *specs)
{
	for (size_t i = 0; i < OPENCL_COUNT(laptop_variants); i++) {
		if (opencl_words_have(&identity->product, laptop_variants[i].names)) {
			/* NVML's highest clock is far above the boost clock, so it cannot tell a laptop's chip from a desktop's. */
			return !identity->device || specs->clock_frequency.value < laptop_variants[i].desktop_mhz * OPENCL_MHZ;
		}
	}
	return false;
}

static opencl_rates apply_generation(const opencl_identity *identity, opencl_specs *specs)
{
	const unsigned capability = find_capability(identity);

	if (capability) {
		snprintf(specs->target, sizeof(specs->target), "sm_%u", capability);
	}
	for (size_t i = 0; i < OPENCL_COUNT(generations); i++) {
		if (generations[i].capability == capability) {
			opencl_rates rates = generations[i].rates;
			rates.fp64 = fp64_rate(identity, &generations[i]);
			specs->architecture = generations[i].architecture;
			specs->classes |= generations[i].classes;
			return rates;
		}
	}
	return OPENCL_NO_RATES;
}

opencl_rates opencl_identify_nvidia(const opencl_identity *identity, opencl_specs *specs)
{
	const opencl_rates rates = apply_generation(identity, specs);

	if (identity->runtime == OPENCL_RUNTIME_MESA) {
		specs->clock_frequency = OPENCL_NO_FIGURE; /* nouveau always says 512 MHz */
	}
	/* NVML counts lanes, and not the SMs that hold them. */
	if (!specs->core_count.value && rates.lanes && specs->shader_count.value % rates.lanes == 0) {
		specs->core_count = opencl_figure_of(specs->shader_count.value / rates.lanes, OPENCL_FROM_COMPUTATION);
	}
	opencl_models_apply(&opencl_nvidia_models, &identity->product, specs);
	if (may_be_laptop(identity, specs)) {
		specs->bandwidth = OPENCL_NO_FIGURE;
	}
	return rates;
}
