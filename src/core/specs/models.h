/* The figures that no driver tells: memory bandwidth and last-level cache. docs/specs.md lists the sources. */
#ifndef OPENCL_MODELS_H
#define OPENCL_MODELS_H

#include "src/core/specs/vendors.h"

typedef struct {
	const char *names; /* a pattern for the whole name, less the brand words that models.c drops */
	uint16_t cores; /* as core_count gives them; 0 for any */
	uint16_t memory; /* GiB, where nothing else tells two boards apart; 0 for any */
	double bandwidth; /* GB/s; 0 where unknown */
	double cache; /* MiB; 0 where unknown */
} opencl_model;

typedef struct {
	const opencl_model *rows;
	size_t count;
} opencl_models;

extern const opencl_models opencl_amd_models, opencl_intel_models, opencl_nvidia_models;

/* Sets each figure on which all rows that fit the device agree. Returns whether any row fits. */
bool opencl_models_apply(const opencl_models *models, const opencl_words *name, opencl_specs *specs);

/* The same for a name that may list several models, as "Radeon RX 6800/6800 XT / 6900 XT" does. Those that do not fit
 * the device are dropped from its name. A model that the table lacks stays, and then there are no figures. */
bool opencl_models_narrow(const opencl_models *models, opencl_bytes list, opencl_specs *specs);

#endif
