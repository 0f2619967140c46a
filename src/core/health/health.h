/* The one place where a card's health is judged. Everything else shows this verdict. */
#ifndef OPENCL_HEALTH_H
#define OPENCL_HEALTH_H

#include "src/core/cards/cards.h"

typedef struct {
	opencl_health health;
	uint64_t faults; /* a hash of the codes of the card's errors and warnings, or 0 where it has none */
} opencl_verdict;

opencl_verdict opencl_judge(const opencl_gpu *gpu, opencl_assignment assigned);

#endif
