#include "src/core/gpu/fields.h"

#include <math.h>

/* clang-format off */
const opencl_field opencl_figures[OPENCL_FIGURE_COUNT] = {
#define FIGURE(id, key, unit, least, most, use, ...) {key, OPENCL_IN_##unit, least, most, OPENCL_USE_##use},
#include "src/core/gpu/figures.def"
#undef FIGURE
};

const opencl_field opencl_facts_table[OPENCL_FACT_COUNT] = {
#define FACT(id, key, unit, least, most, ...) {key, OPENCL_IN_##unit, least, most, OPENCL_USE_LIVE},
#include "src/core/gpu/facts.def"
#undef FACT
};

static const opencl_field_type types[] = {
#define UNIT(id, type, symbol) OPENCL_AS_##type,
#include "src/core/gpu/units.def"
#undef UNIT
};

static const opencl_state states[OPENCL_REASON_COUNT] = {
	OPENCL_STATE_OK,
#define REASON(id, word, state, meaning) OPENCL_STATE_##state,
#include "src/core/gpu/words/reasons.def"
#undef REASON
};

const char *const opencl_reason_names[OPENCL_REASON_COUNT] = {
	NULL,
#define REASON(id, word, state, meaning) word,
#include "src/core/gpu/words/reasons.def"
#undef REASON
};

const char *const opencl_reason_meanings[OPENCL_REASON_COUNT] = {
	"",
#define REASON(id, word, state, meaning) meaning,
#include "src/core/gpu/words/reasons.def"
#undef REASON
};

#define WORD(id, word, ...) word,
const char *const opencl_unit_words[OPENCL_UNIT_COUNT][OPENCL_MOST_WORDS] = {
	[OPENCL_IN_THROTTLES] = {
#include "src/core/gpu/words/throttles.def"
	},
	[OPENCL_IN_REPAIR] = {
#include "src/core/gpu/words/repairs.def"
	},
	[OPENCL_IN_ACTIVITY] = {
#include "src/core/gpu/words/activities.def"
	},
	[OPENCL_IN_COMPUTE_MODE] = {
#include "src/core/gpu/words/compute_modes.def"
	},
	[OPENCL_IN_RECOVERY] = {
#include "src/core/gpu/words/recoveries.def"
	},
	[OPENCL_IN_FABRIC] = {
#include "src/core/gpu/words/fabrics.def"
	},
};
const char *const opencl_state_names[OPENCL_STATE_COUNT] = {
#include "src/core/gpu/words/states.def"
};
const char *const opencl_throttle_names[OPENCL_THROTTLE_COUNT] = {
#include "src/core/gpu/words/throttles.def"
};
const char *const opencl_partition_names[OPENCL_PARTITION_COUNT] = {
#include "src/core/gpu/words/partitions.def"
};
const char *const opencl_health_names[OPENCL_HEALTH_COUNT] = {
#include "src/core/gpu/words/health.def"
};
#undef WORD
/* clang-format on */

opencl_field_type opencl_field_type_of(const opencl_field *field)
{
	return types[field->unit];
}

double opencl_field_check(const opencl_field *field, double value)
{
	return value >= field->least && value <= field->most ? value : NAN;
}

opencl_state opencl_state_of(opencl_reason reason)
{
	return states[reason];
}
