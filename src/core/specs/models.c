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

/* Merges in the figures of the rows that have the name and fit the device, and counts those in `fitting`. Returns
 * whether any row has the name. */
static bool merge_rows(const opencl_models *models, const opencl_words *name, opencl_specs *specs, size_t *fitting)
{
	const opencl_words bare = opencl_words_without(name, BRAND_WORDS);
	bool is_known = false;

	for (const opencl_model *model = models->rows; model < models->rows + models->count; model++) {
		if (!opencl_words_are(&bare, model->names)) {
			continue;
		}
		is_known = true;
		if (row_fits(model, specs)) {
			/* Rounding to whole MB/s keeps 68.3 GB/s exact on every floating-point unit. */
			merge_figure(&specs->bandwidth, (uint64_t) (model->bandwidth * 1000 + 0.25) * 1000000, !*fitting);
			merge_figure(&specs->system_level_cache, (uint64_t) (model->cache * 1024) * 1024, !*fitting);
			++*fitting;
		}
	}
	return is_known;
}

bool opencl_models_apply(const opencl_models *models, const opencl_words *name, opencl_specs *specs)
{
	size_t fitting = 0;

	merge_rows(models, name, specs, &fitting);
	return fitting > 0;
}

/* Takes the words before the model's number off a name, as "Radeon RX " off "Radeon RX 6800 XT". */
static opencl_bytes take_series(opencl_bytes *name)
{
	opencl_bytes series = {name->data, 0};

	for (size_t at = 0; at < name->size && (name->data[at] < '0' || name->data[at] > '9'); at++) {
		series.size = name->data[at] == ' ' ? at + 1 : series.size;
	}
	*name = (opencl_bytes){name->data + series.size, name->size - series.size};
	return series;
}

bool opencl_models_narrow(const opencl_models *models, opencl_bytes list, opencl_specs *specs)
{
	opencl_bytes series = {list.data, 0}, written_series = series, model;
	opencl_buffer left = {0};
	size_t fitting = 0;
	bool has_ruled_out = false, has_unknown = false;

	while (opencl_next_word(&list, "/", &model)) {
		const opencl_bytes own_series = take_series(&model);
		const size_t fitting_before = fitting;
		series = own_series.size ? own_series : series;

		opencl_words name = opencl_words_of(series);
		opencl_words_add(&name, model);
		const bool is_known = merge_rows(models, &name, specs, &fitting);
		has_unknown |= !is_known;
		if (is_known && fitting == fitting_before) {
			has_ruled_out = true;
			continue;
		}
		opencl_buffer_append(&left, "/", left.size > 0);
		opencl_buffer_append(&left, series.data, opencl_bytes_equal(series, written_series) ? 0 : series.size);
		opencl_buffer_append(&left, model.data, model.size);
		written_series = series;
	}
	if (has_ruled_out && fitting) {
		opencl_text_copy(specs->name, sizeof(specs->name), opencl_buffer_bytes(&left));
	}
	if (has_unknown) {
		specs->bandwidth = specs->system_level_cache = OPENCL_NO_FIGURE;
	}
	opencl_buffer_free(&left);
	return fitting && !has_unknown;
}
