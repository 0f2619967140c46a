/* Apple silicon. Its OpenCL reports 1000 MHz for every chip, so the clock comes from the table too. */
#include "src/core/specs/models.h"

#include <stdio.h>

typedef struct {
	const char *target;
	const char *architecture;
	uint16_t mhz;
	uint16_t metal_family;
} chip;

/* Clocks and families up to the M3 Ultra: applegpuinfo. The clocks of the M3 and of the M5 Max are the top states in
 * their powermetrics logs. The other later clocks are such states too, but which tier has which is model-labelled,
 * as are the later families. */
static const chip chips[] = {
	{"M1 Pro", "Apple M1", 1296, 1007},
	{"M1 Max", "Apple M1", 1296, 1007},
	{"M1 Ultra", "Apple M1", 1296, 1007},
	{"M1", "Apple M1", 1278, 1007},
	{"M2 Pro", "Apple M2", 1398, 1008},
	{"M2 Max", "Apple M2", 1398, 1008},
	{"M2 Ultra", "Apple M2", 1398, 1008},
	{"M2", "Apple M2", 1398, 1008},
	{"M3 Pro", "Apple M3", 1380, 1009},
	{"M3 Max", "Apple M3", 1380, 1009},
	{"M3 Ultra", "Apple M3", 1380, 1009},
	{"M3", "Apple M3", 1338, 1009},
	{"M4 Pro", "Apple M4", 1578, 1009},
	{"M4 Max", "Apple M4", 1578, 1009},
	{"M4", "Apple M4", 1470, 1009},
	{"M5 Pro", "Apple M5", 1620, 1010},
	{"M5 Max", "Apple M5", 1620, 1010},
	{"M5 Ultra", "Apple M5", 0, 1010},
	{"M5", "Apple M5", 1578, 1010},
};

/* Names, cores where they matter, GiB (never needed), GB/s and MiB of system-level cache. */
static const opencl_model rows[] = {
	/* applegpuinfo, but for the M3 Pro's cache, which is model-labelled */
	{"m1", 0, 0, 68.256, 8},
	{"m2|m3", 0, 0, 102.4, 8},
	{"m1 pro|m2 pro", 0, 0, 204.8, 24},
	{"m3 pro", 0, 0, 153.6, 12},
	{"m1 max|m2 max", 0, 0, 409.6, 48},
	{"m3 max", 30, 0, 307.2, 48},
	{"m3 max", 40, 0, 409.6, 48},
	{"m[1-3] ultra", 0, 0, 819.2, 96},
	{"m4 pro", 0, 0, 273, 24},
	{"m4 max", 40, 0, 546, 48},
	/* Bandwidth: Apple's, as reports of the launch quote it. Cache: applegpuinfo. */
	{"m4", 0, 0, 120, 8},
	/* Bandwidth: model-labelled. Cache: applegpuinfo. */
	{"m4 max", 32, 0, 410, 48},
	/* Apple's figures, as FluidX3D and reports of the launch quote them */
	{"m5", 0, 0, 153, 0},
	{"m5 pro", 0, 0, 307, 0},
	{"m5 max", 32, 0, 460, 0},
	{"m5 max", 40, 0, 614, 0},
};

/* applegpuinfo and metal-benchmarks. There is no FP64 hardware. */
static const opencl_rates rates = {128, 128, 0, 128};

opencl_rates opencl_identify_apple(const opencl_identity *identity, opencl_specs *specs)
{
	static const opencl_models models = {rows, OPENCL_COUNT(rows)};
	opencl_words name = opencl_words_without(&identity->product, "apple|gpu");

	specs->clock_frequency = OPENCL_NO_FIGURE;
	for (const chip *row = chips; row < chips + OPENCL_COUNT(chips); row++) {
		opencl_words target = opencl_words_of(opencl_string_bytes(row->target));
		if (opencl_words_are(&name, target.text)) {
			specs->architecture = row->architecture;
			snprintf(specs->target, sizeof(specs->target), "%s", row->target);
			specs->clock_frequency = opencl_figure_of(row->mhz * OPENCL_MHZ, OPENCL_FROM_TABLE);
			specs->metal_family = opencl_figure_of(row->metal_family, OPENCL_FROM_TABLE);
			specs->memory_kind = OPENCL_MEMORY_UNIFIED;
			opencl_models_apply(&models, &name, specs);
			return rates;
		}
	}
	return OPENCL_NO_RATES;
}
