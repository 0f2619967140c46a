/* AMD: finds the chip under each driver's way of naming it, and turns each driver's count into CUs. */
#include "src/core/specs/amd_chips.h"
#include "src/core/specs/models.h"

static const opencl_amd_chip *chip_named(const char *name)
{
	opencl_words words = opencl_words_of(opencl_string_bytes(name));

	return opencl_amd_chip_named(&words);
}

/* A product's name must not be read as a code name: "Radeon Pro Vega 20" is a Vega 12, and "Radeon Vega 10 Graphics" a
 * Raven. */
static opencl_words code_names(const opencl_identity *identity)
{
	opencl_words names = identity->details;

	if (!opencl_words_have(&identity->product, "radeon|firepro|instinct")) {
		opencl_words_add(&names, opencl_string_bytes(identity->product.text));
	}
	return names;
}

static const opencl_amd_chip *find_chip(const opencl_identity *identity, opencl_specs *specs)
{
	opencl_words names = code_names(identity);
	opencl_bytes target = opencl_words_find(&names, "gfx#?*");

	if (target.data) {
		opencl_text_copy(specs->target, sizeof(specs->target), target);
		const opencl_amd_chip *chip = chip_named(specs->target);
		bool is_fiji = chip == chip_named("polaris") &&
			(specs->core_count.value > chip->max_cores || opencl_identity_is(identity, "fiji|fury"));
		return is_fiji ? chip_named("fiji") : chip;
	}

	const opencl_amd_chip *chip = opencl_amd_chip_named(&names);
	if (!chip) {
		chip = opencl_amd_chip_of_product(&identity->product);
	}
	if (chip == chip_named("hawaii") && opencl_identity_is(identity, "firepro")) {
		chip = chip_named("gfx701");
	}
	/* pci.ids gives the MI350 the code name of the MI300. */
	if (opencl_identity_is(identity, "mi35#*")) {
		chip = chip_named("gfx950");
	}
	if (chip) {
		opencl_text_copy(specs->target, sizeof(specs->target), opencl_string_bytes(chip->target));
	}
	return chip;
}

static void drop_placeholders(const opencl_identity *identity, opencl_specs *specs)
{
	uint64_t mhz = specs->clock_frequency.value / OPENCL_MHZ;

	/* The AMDGPU-PRO driver of 2016 reports these figures for any card when it cannot ask the kernel. */
	if (specs->core_count.value == 14 && mhz == 555) {
		specs->core_count = OPENCL_NO_FIGURE;
		specs->clock_frequency = OPENCL_NO_FIGURE;
	}
	/* macOS may report the idle clock in place of the highest. */
	if (identity->runtime == OPENCL_RUNTIME_APPLE && mhz <= 300) {
		specs->clock_frequency = OPENCL_NO_FIGURE;
	}
}

/* AMD's drivers count RDNA's CUs in pairs, unless GPU_ENABLE_WGP_MODE is 0. No query that all of them answer tells
 * which they did, so a count is doubled only where the chip has that many CUs. */
static opencl_figure count_cores(const opencl_identity *identity, const opencl_amd_chip *chip, opencl_figure reported)
{
	/* Without a device the count is the kernel's, which counts singly. */
	bool is_amds_driver = identity->device && identity->runtime == OPENCL_RUNTIME_OTHER;

	if (!chip) {
		return is_amds_driver ? OPENCL_NO_FIGURE : reported;
	}
	if (is_amds_driver && chip->family->pairs_cores && reported.value * 2 <= chip->max_cores) {
		return opencl_figure_of(reported.value * 2, OPENCL_FROM_COMPUTATION);
	}
	return reported.value <= chip->max_cores ? reported : OPENCL_NO_FIGURE;
}

/* Hawaii and Vega 20 have their full FP64 rate on professional boards only, whichever target the driver names. */
static uint16_t fp64_rate(const opencl_identity *identity, const opencl_amd_chip *chip)
{
	if (chip == chip_named("gfx701") || chip == chip_named("gfx702")) {
		if (opencl_identity_is(identity, "firepro")) {
			return 32;
		}
		return opencl_identity_is(identity, "radeon") ? 8 : 0;
	}
	if (chip == chip_named("gfx906") && !opencl_identity_is(identity, "instinct|pro vii")) {
		return opencl_identity_is(identity, "radeon vii") ? 16 : 0;
	}
	return chip->fp64;
}

/* Where the board's name is missing or unknown, the target with the CUs and memory can still tell the model. */
static void apply_model(const opencl_identity *identity, opencl_specs *specs)
{
	opencl_words target = opencl_words_of(opencl_string_bytes(specs->target));

	/* A list in pci.ids can lack a model, so it counts only where the CUs confirm one of those that it has. */
	if (!specs->core_count.value) {
		opencl_models_apply(&opencl_amd_models, &identity->product, specs);
	} else if (!opencl_models_narrow(&opencl_amd_models, identity->name, specs) && specs->memory.value) {
		opencl_models_apply(&opencl_amd_models, &target, specs);
	}
}

opencl_rates opencl_identify_amd(const opencl_identity *identity, opencl_specs *specs)
{
	drop_placeholders(identity, specs);

	const opencl_amd_chip *chip = find_chip(identity, specs);
	specs->core_count = count_cores(identity, chip, specs->core_count);
	apply_model(identity, specs);
	if (!chip) {
		return OPENCL_NO_RATES;
	}
	specs->architecture = chip->family->name;
	specs->classes |= chip->family->classes;
	if (chip->is_apu) {
		specs->memory_kind = OPENCL_MEMORY_UNIFIED; /* ROCm and Clover report it as dedicated. */
	}
	return (opencl_rates){
		.lanes = chip->lanes,
		.fp32 = (uint16_t) (chip->lanes * chip->family->fp32_per_lane),
		.fp64 = fp64_rate(identity, chip),
		.int32 = chip->lanes,
	};
}
