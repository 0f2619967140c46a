/* AMD's chips, by gfx target, code name or product. */
#ifndef OPENCL_AMD_CHIPS_H
#define OPENCL_AMD_CHIPS_H

#include "src/core/specs/vendors.h"

typedef struct {
	const char *name;
	uint32_t classes;
	uint16_t fp32_per_lane; /* 2 with dual issue or packed FP32, where AMD's own peak counts it */
	bool pairs_cores; /* AMD's drivers count work-group processors, each of two CUs */
} opencl_amd_family;

typedef struct {
	const char *target;
	const opencl_amd_family *family;
	uint16_t lanes; /* of a CU */
	uint16_t fp64; /* FMAs per CU and clock cycle */
	uint16_t max_cores;
	bool is_apu;
	const char *names; /* a pattern for its code names and other targets */
} opencl_amd_chip;

/* NULL where there is none. */
const opencl_amd_chip *opencl_amd_chip_named(const opencl_words *code_names);
const opencl_amd_chip *opencl_amd_chip_of_product(const opencl_words *product);

#endif
