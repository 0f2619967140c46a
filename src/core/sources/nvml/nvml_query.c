#include "src/core/sources/nvml/nvml_query.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool opencl_nvml_got(nvml_query *query, int error)
{
	const opencl_reason reason = opencl_nvml_reason(error);

	query->error = error;
	query->answers += error == NVML_SUCCESS;
	query->driver_errors += reason == OPENCL_REASON_DRIVER_ERROR;
	if (opencl_state_of(reason) > opencl_state_of(query->trouble)) {
		query->trouble = reason;
	}
	return error == NVML_SUCCESS;
}

/* Answers start as all ones, so that a call that succeeds and writes nothing gives no figure. */
static double number_or_nan(nvml_query *query, int error, unsigned value)
{
	return opencl_nvml_got(query, error) && value != ~0U ? (double) value : NAN;
}

double opencl_nvml_number(nvml_query *query, nvml_number_getter get)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, &value) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

double opencl_nvml_kind(nvml_query *query, nvml_kind_getter get, int kind)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, kind, &value) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

double opencl_nvml_pair(nvml_query *query, nvml_pair_getter get, unsigned *second)
{
	unsigned value = ~0U;
	const int error = get ? get(query->device, &value, second) : NVML_ERROR_FUNCTION_NOT_FOUND;

	return number_or_nan(query, error, value);
}

const char *opencl_nvml_text(nvml_query *query, nvml_text_getter get, char out[NVML_TEXT_SIZE + 1])
{
	memset(out, 0, NVML_TEXT_SIZE + 1);
	if (!get || !opencl_nvml_got(query, get(query->device, out, NVML_TEXT_SIZE))) {
		memset(out, 0, NVML_TEXT_SIZE);
	}
	return out;
}

void opencl_nvml_identify(nvml_query *query, char uuid[OPENCL_GPU_UUID_SIZE], char environment[OPENCL_ENVIRONMENT_SIZE])
{
	char text[NVML_TEXT_SIZE + 1];
	const size_t size = strlen(opencl_nvml_text(query, opencl_nvml.uuid, text));

	/* Drivers before 470 name an instance "MIG-GPU-<the card's UUID>/1/0", which CUDA takes but which is no UUID. */
	if (size >= 40 && strspn(text, "0123456789abcdefGPUMI-/") == size) {
		snprintf(environment, OPENCL_ENVIRONMENT_SIZE, "CUDA_VISIBLE_DEVICES=%s", text);
		opencl_text_copy(uuid, OPENCL_GPU_UUID_SIZE, (opencl_bytes){text + 4, size == 40 ? 36 : 0});
	}
}

static double value_of(const nvml_field *field)
{
	switch (field->type) {
		case NVML_VALUE_TYPE_UNSIGNED_INT:
			return field->value.narrow;
		case NVML_VALUE_TYPE_SIGNED_INT:
			return field->value.narrow_signed;
		case NVML_VALUE_TYPE_UNSIGNED_LONG:
			return (double) field->value.native;
		case NVML_VALUE_TYPE_UNSIGNED_LONG_LONG:
			return (double) field->value.wide;
		case NVML_VALUE_TYPE_SIGNED_LONG_LONG:
			return (double) field->value.wide_signed;
		default:
			return NAN;
	}
}

double opencl_nvml_field_sum(nvml_query *query, nvml_field *fields, int count)
{
	const int error =
		opencl_nvml.fields ? opencl_nvml.fields(query->device, count, fields) : NVML_ERROR_FUNCTION_NOT_FOUND;
	double sum = 0;

	for (int i = 0; i < count && !isnan(sum); i++) {
		sum += opencl_nvml_got(query, error ? error : fields[i].error) ? value_of(&fields[i]) : NAN;
	}
	return sum;
}

double opencl_nvml_field(nvml_query *query, unsigned id, unsigned scope)
{
	return opencl_nvml_field_sum(query, &(nvml_field){.id = id, .scope = scope}, 1);
}

bool opencl_nvml_is_unsupported(const opencl_readout *readout, opencl_figure_id id)
{
	return readout->gpu.reading.unsupported >> id & 1;
}

void opencl_nvml_set_unsupported(opencl_readout *readout, opencl_figure_id id)
{
	readout->gpu.reading.unsupported |= UINT64_C(1) << id;
}

void opencl_nvml_read_optional(
	nvml_query *query, opencl_readout *readout, opencl_figure_id id, bool is_due, double (*ask)(nvml_query *))
{
	if (!is_due) {
		opencl_readout_keep(readout, id);
	} else if (!opencl_nvml_is_unsupported(readout, id)) {
		readout->gpu.reading.figures[id] = ask(query);
		if (isnan(readout->gpu.reading.figures[id]) && query->error == NVML_ERROR_NOT_SUPPORTED && query->answers) {
			opencl_nvml_set_unsupported(readout, id);
		}
	}
}
