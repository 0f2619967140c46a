#include "src/core/specs/models.h"

#define BRAND_WORDS "nvidia|geforce|tesla|amd|radeon|instinct|intel|data center gpu|apple|graphics|series|generation"

/* A driver keeps up to a fifth of the memory for itself or for ECC. */
static bool memory_fits(uint64_t reported, uint64_t gibibytes)
{
	uint64_t size = gibibytes << 30;

	return reported > size / 100 * 78 && reported < size / 100 * 105;
}

/* Comparing the cores also keeps a partition (MIG, CPX) from taking the whole card's figures. */
static bool row_fits(const opencl_model *model, const opencl_specs *specs)
{
	uint64_t cores = specs->core_count.value;
	uint64_t memory = specs->memory.value;

	return (!cores || !model->cores || cores == model->cores) &&
		(!memory || !model->memory || memory_fits(memory, model->memory));
}

/* Sets the figure from the first row, and withdraws it where a later row differs. */
static void merge_figure(opencl_figure *figure, uint64_t value, bool is_first)
{
	*figure = opencl_figure_of(is_first || figure->value == value ? value : 0, OPENCL_FROM_TABLE);
}

bool opencl_models_apply(const opencl_models *models, const opencl_words *name, opencl_specs *specs)
{
	opencl_words bare = opencl_words_without(name, BRAND_WORDS);
	bool found = false;

	for (size_t i = 0; i < models->count; i++) {
		const opencl_model *model = &models->rows[i];
		if (row_fits(model, specs) && opencl_words_are(&bare, model->names)) {
			/* Rounding to whole MB/s keeps 68.3 GB/s exact on every floating-point unit. */
			merge_figure(&specs->bandwidth, (uint64_t) (model->bandwidth * 1000 + 0.25) * 1000000, !found);
			merge_figure(&specs->system_level_cache, (uint64_t) (model->cache * 1024) * 1024, !found);
			found = true;
		}
	}
	return found;
}
