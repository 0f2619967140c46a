/* Adreno, PowerVR and VideoCore. Their vendors publish little more than the family. All rows are model-labelled. */
#include "src/core/specs/vendors.h"

#include <stdio.h>
#include <string.h>

typedef struct {
	const char *architecture;
	const char *names;
} series;

static const series adreno[] = {
	{"Adreno 3xx", "3##*"},
	{"Adreno 4xx", "4##*"},
	{"Adreno 5xx", "5##*"},
	{"Adreno 6xx", "6##*"},
	{"Adreno 7xx", "7##*"},
	{"Adreno 8xx", "8##*"},
	{"Adreno X1", "x1"},
	{"Adreno X2", "x2"},
};

static const series powervr[] = {
	{"PowerVR A-Series", "a series|ax[e-t]"},
	{"PowerVR B-Series", "b series|bx[e-t]"},
	{"PowerVR C-Series", "c series|cx[e-t]"},
	{"PowerVR D-Series", "d series|dx[d-t]*"},
	{"PowerVR Rogue", "rogue|g6###|g[e-x][6-9]###"},
	{"PowerVR SGX", "sgx*"},
};

static const series videocore[] = {
	{"VideoCore IV", "videocore iv|vc4|v3d 2"},
	{"VideoCore VI", "videocore vi|v3d 4"},
	{"VideoCore VII", "videocore vii|v3d 7"},
};

static const char *find_series(const series *table, size_t count, const opencl_words *name)
{
	for (size_t i = 0; i < count; i++) {
		if (opencl_words_have(name, table[i].names)) {
			return table[i].architecture;
		}
	}
	return "";
}

/* Qualcomm's driver may have the number only in its version; Mesa says "FD643". */
opencl_rates opencl_identify_qualcomm(const opencl_identity *identity, opencl_specs *specs)
{
	opencl_words words = identity->product;
	opencl_words version = opencl_identity_words(identity, CL_DEVICE_VERSION);

	opencl_words_add(&words, opencl_string_bytes(version.text));
	opencl_bytes model = opencl_words_find(&words, "adreno ###*|fd###|adreno x# ##");
	if (!model.data) {
		return OPENCL_NO_RATES;
	}
	size_t brand = strcspn(model.data, "0123456789x");
	opencl_words number = opencl_words_of((opencl_bytes){model.data + brand, model.size - brand});
	specs->architecture = find_series(adreno, OPENCL_COUNT(adreno), &number);
	specs->memory_kind = OPENCL_MEMORY_UNIFIED;
	if (number.text[0] == 'x') {
		snprintf(specs->target, sizeof(specs->target), "X%c-%.2s", number.text[1], model.data + model.size - 2);
	} else {
		snprintf(specs->target, sizeof(specs->target), "%.3s", number.text);
	}
	snprintf(specs->name, sizeof(specs->name), "Adreno %s", specs->target);
	return OPENCL_NO_RATES;
}

/* The target is the last part of a name such as "PowerVR B-Series BXE-4-32" or "PowerVR Rogue GE8320". */
opencl_rates opencl_identify_imagination(const opencl_identity *identity, opencl_specs *specs)
{
	opencl_bytes rest = identity->name, word;

	specs->architecture = find_series(powervr, OPENCL_COUNT(powervr), &identity->product);
	while (opencl_next_word(&rest, " ", &word)) {
		opencl_words words = opencl_words_of(word);
		if (opencl_words_have(&words, "[a-d]x?* #*|g####|g?####|sgx#*")) {
			opencl_text_copy(specs->target, sizeof(specs->target), word);
		}
	}
	return OPENCL_NO_RATES;
}

/* The drivers count the whole GPU as one unit. A VideoCore IV has 12 QPUs, each with 4 adders and 4 multipliers. */
opencl_rates opencl_identify_broadcom(const opencl_identity *identity, opencl_specs *specs)
{
	specs->architecture = find_series(videocore, OPENCL_COUNT(videocore), &identity->product);
	if (specs->architecture != videocore[0].architecture) {
		specs->core_count = OPENCL_NO_FIGURE;
		return OPENCL_NO_RATES;
	}
	specs->core_count = opencl_figure_of(12, OPENCL_FROM_TABLE);
	return (opencl_rates){.lanes = 4, .fp32 = 4, .int32 = 4};
}
