/* Questions to a card, and what the answers show of its state. */
#ifndef OPENCL_NVML_QUERY_H
#define OPENCL_NVML_QUERY_H

#include "src/core/sources/nvml/nvml_library.h"
#include "src/core/sources/source.h"

typedef struct {
	nvml_device device;
	int error; /* of the last question */
	unsigned answers;
	unsigned driver_errors;
	opencl_reason trouble; /* the gravest that an error has shown */
} nvml_query;

/* Notes the outcome of a call, and returns whether it succeeded. */
bool opencl_nvml_got(nvml_query *query, int error);

/* Calls a member of opencl_nvml for the card, if the driver has it, and returns whether it succeeded. */
#define OPENCL_NVML_ASK(query, function, ...) \
	opencl_nvml_got(query, \
		opencl_nvml.function ? opencl_nvml.function((query)->device, __VA_ARGS__) : NVML_ERROR_FUNCTION_NOT_FOUND)

/* These give NAN or "" where the function is missing or fails. Of a pair, the first is returned. */
double opencl_nvml_number(nvml_query *query, nvml_number_getter get);
double opencl_nvml_kind(nvml_query *query, nvml_kind_getter get, int kind);
double opencl_nvml_pair(nvml_query *query, nvml_pair_getter get, unsigned *second);
double opencl_nvml_field(nvml_query *query, unsigned id, unsigned scope);
double opencl_nvml_field_sum(nvml_query *query, nvml_field *fields, int count);
const char *opencl_nvml_text(nvml_query *query, nvml_text_getter get, char out[NVML_TEXT_SIZE + 1]);

/* Writes the UUID without its "GPU-" or "MIG-", and the variable that confines a job to it. */
void opencl_nvml_identify(
	nvml_query *query, char uuid[OPENCL_GPU_UUID_SIZE], char environment[OPENCL_ENVIRONMENT_SIZE]);

/* NVML takes longer to say that it lacks a figure than to give most, so that is remembered until the facts are due. */
bool opencl_nvml_is_unsupported(const opencl_readout *readout, opencl_figure_id id);
void opencl_nvml_set_unsupported(opencl_readout *readout, opencl_figure_id id);

/* Reads a figure that many cards lack, or keeps its earlier value where it is not due. */
void opencl_nvml_read_optional(
	nvml_query *query, opencl_readout *readout, opencl_figure_id id, bool is_due, double (*ask)(nvml_query *));

#endif
