/* The one place where a card's health is judged. Everything else shows this verdict. */
#ifndef OPENCL_HEALTH_H
#define OPENCL_HEALTH_H

#include "src/core/cards/cards.h"

typedef enum {
	OPENCL_SEVERITY_ERROR,
	OPENCL_SEVERITY_WARNING,
	OPENCL_SEVERITY_INFO,
} opencl_severity;

/* clang-format off */
typedef enum {
#define CHECK(id, code, severity) OPENCL_CHECK_##id,
#include "src/core/health/checks.def"
#undef CHECK
	OPENCL_CHECK_COUNT
} opencl_check_id;
/* clang-format on */

typedef struct {
	const char *code;
	opencl_severity severity;
} opencl_check;

extern const opencl_check opencl_checks[OPENCL_CHECK_COUNT];

typedef struct {
	opencl_health health;
	bool applies[OPENCL_CHECK_COUNT];
} opencl_verdict;

opencl_verdict opencl_judge(const opencl_gpu *gpu, opencl_assignment assigned);

/* The temperature from which the card counts as hot. */
double opencl_hot_temperature(const opencl_gpu *gpu);

/* The lanes that both the card and its slot have, or NAN unless both are known. */
double opencl_expected_lanes(const opencl_gpu *gpu);

/* The throttle reasons that are a fault, as bits. */
#define OPENCL_HARMFUL_THROTTLES \
	(1U << OPENCL_THROTTLE_THERMAL | 1U << OPENCL_THROTTLE_HARDWARE_SLOWDOWN | 1U << OPENCL_THROTTLE_POWER_BRAKE)

#endif
