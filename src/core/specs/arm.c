/* Arm Mali and Immortalis. */
#include "src/core/specs/vendors.h"

#include <stdio.h>
#include <string.h>

typedef struct {
	const char *target;
	const char *code_name; /* which drivers older than the product's launch give */
	const char *architecture;
	uint16_t lanes; /* of a core; 0 where the licensee chooses */
	uint16_t int32;
} chip;

/* Lanes and architectures: Arm's libGPUInfo. Code names from LODX on: Arm's kbase driver. The other code names and
 * the Int32 rates are model-labelled. */
static const chip chips[] = {
	{"T600", "", "Midgard", 8, 0},
	{"T604", "", "Midgard", 8, 0},
	{"T620", "", "Midgard", 8, 0},
	{"T622", "", "Midgard", 8, 0},
	{"T624", "", "Midgard", 8, 0},
	{"T628", "", "Midgard", 8, 0},
	{"T720", "", "Midgard", 4, 0},
	{"T760", "", "Midgard", 8, 0},
	{"T820", "", "Midgard", 4, 0},
	{"T830", "", "Midgard", 8, 0},
	{"T860", "", "Midgard", 8, 0},
	{"T880", "", "Midgard", 12, 0},
	{"G31", "tdvx", "Bifrost", 8, 8},
	{"G51", "tsix", "Bifrost", 12, 12},
	{"G52", "tgox", "Bifrost", 0, 0},
	{"G71", "tmix", "Bifrost", 12, 12},
	{"G72", "thex", "Bifrost", 12, 12},
	{"G76", "tnox", "Bifrost", 24, 24},
	{"G57", "tnax", "Valhall", 32, 32},
	{"G68", "lbex", "Valhall", 32, 32},
	{"G77", "ttrx", "Valhall", 32, 32},
	{"G78", "tbex", "Valhall", 32, 32},
	{"G78AE", "tbax", "Valhall", 32, 32},
	{"G310", "tvax", "Valhall", 0, 0},
	{"G510", "tgrx", "Valhall", 0, 0},
	{"G610", "lodx", "Valhall", 64, 64},
	{"G710", "todx", "Valhall", 64, 64},
	{"G615", "ltux", "Valhall", 128, 0},
	{"G715", "ttux", "Valhall", 128, 0},
	{"G620", "ltix", "5th Gen", 128, 0},
	{"G720", "ttix", "5th Gen", 128, 0},
	{"G625", "lkrx", "5th Gen", 128, 0},
	{"G725", "tkrx", "5th Gen", 128, 0},
	{"G925", "", "5th Gen", 128, 0},
	{"G1-Pro", "ldrx", "5th Gen", 128, 0},
	{"G1-Premium", "tdrx", "5th Gen", 128, 0},
	{"G1-Ultra", "idrx", "5th Gen", 128, 0},
};

static const chip *find_chip(const opencl_identity *identity)
{
	if (!opencl_words_have(&identity->product, "mali|immortalis")) {
		return NULL;
	}
	for (const chip *row = chips; row < chips + OPENCL_COUNT(chips); row++) {
		opencl_words target = opencl_words_of(opencl_string_bytes(row->target));
		if (opencl_words_have(&identity->product, target.text) ||
			opencl_words_have(&identity->product, row->code_name)) {
			return row;
		}
	}
	return NULL;
}

static void drop_revision(char *name)
{
	char *last = strrchr(name, ' ');

	if (last) {
		opencl_words word = opencl_words_of(opencl_string_bytes(last));
		if (opencl_words_are(&word, "r#p#")) {
			*last = '\0';
		}
	}
}

opencl_rates opencl_identify_arm(const opencl_identity *identity, opencl_specs *specs)
{
	const chip *row = find_chip(identity);

	if (identity->runtime == OPENCL_RUNTIME_MESA && specs->clock_frequency.value == 800 * OPENCL_MHZ) {
		specs->clock_frequency = OPENCL_NO_FIGURE; /* Panfrost reports this clock for every chip. */
	}
	drop_revision(specs->name);
	if (!row) {
		return OPENCL_NO_RATES;
	}
	if (opencl_words_have(&identity->product, row->code_name)) {
		snprintf(specs->name, sizeof(specs->name), "Mali-%s", row->target);
	}
	specs->architecture = row->architecture;
	specs->memory_kind = OPENCL_MEMORY_UNIFIED;
	snprintf(specs->target, sizeof(specs->target), "%s", row->target);

	/* A G31 or G51 with a single core may have one with fewer lanes. */
	if (specs->core_count.value == 1 && opencl_words_have(&identity->product, "g31|g51|tdvx|tsix")) {
		return OPENCL_NO_RATES;
	}
	return (opencl_rates){.lanes = row->lanes, .fp32 = row->lanes, .int32 = row->int32};
}

const char *opencl_specs_implied_extension(const opencl_object *device)
{
	/* This check saves cl_has_extension() from parsing the name of every other device. */
	if (!opencl_contains(opencl_answer_text(device, CL_DEVICE_NAME), "Mali")) {
		return NULL;
	}

	opencl_identity identity = opencl_identity_of_device(device);
	const chip *row = find_chip(&identity);

	return row && strcmp(row->target, "G76") == 0 ? "cl_arm_integer_dot_product_int8" : NULL;
}
