/* The facts, figures and words of a card, from their tables. */
#ifndef OPENCL_FIELDS_H
#define OPENCL_FIELDS_H

#include "src/core/base/base.h"

/* clang-format off */
typedef enum {
#define UNIT(id, ...) OPENCL_IN_##id,
#include "src/core/gpu/units.def"
#undef UNIT
	OPENCL_UNIT_COUNT
} opencl_field_unit;

typedef enum {
#define FIGURE(id, ...) OPENCL_FIGURE_##id,
#include "src/core/gpu/figures.def"
#undef FIGURE
	OPENCL_FIGURE_COUNT
} opencl_figure_id;

typedef enum {
#define FACT(id, ...) OPENCL_FACT_##id,
#include "src/core/gpu/facts.def"
#undef FACT
	OPENCL_FACT_COUNT
} opencl_fact_id;

typedef enum {
#define WORD(id, ...) OPENCL_STATE_##id,
#include "src/core/gpu/words/states.def"
#undef WORD
	OPENCL_STATE_COUNT
} opencl_state;

typedef enum {
	OPENCL_REASON_NONE, /* the state is "ok" */
#define REASON(id, ...) OPENCL_REASON_##id,
#include "src/core/gpu/words/reasons.def"
#undef REASON
	OPENCL_REASON_COUNT
} opencl_reason;

typedef enum {
#define WORD(id, ...) OPENCL_THROTTLE_##id,
#include "src/core/gpu/words/throttles.def"
#undef WORD
	OPENCL_THROTTLE_COUNT
} opencl_throttle;

typedef enum {
#define WORD(id, ...) OPENCL_REPAIR_##id,
#include "src/core/gpu/words/repairs.def"
#undef WORD
	OPENCL_REPAIR_COUNT
} opencl_repair;

typedef enum {
#define WORD(id, ...) OPENCL_ACTIVITY_##id,
#include "src/core/gpu/words/activities.def"
#undef WORD
	OPENCL_ACTIVITY_COUNT
} opencl_activity;

typedef enum {
#define WORD(id, ...) OPENCL_COMPUTE_MODE_##id,
#include "src/core/gpu/words/compute_modes.def"
#undef WORD
	OPENCL_COMPUTE_MODE_COUNT
} opencl_compute_mode;

typedef enum {
#define WORD(id, ...) OPENCL_RECOVERY_##id,
#include "src/core/gpu/words/recoveries.def"
#undef WORD
	OPENCL_RECOVERY_COUNT
} opencl_recovery;

typedef enum {
#define WORD(id, ...) OPENCL_FABRIC_##id,
#include "src/core/gpu/words/fabrics.def"
#undef WORD
	OPENCL_FABRIC_COUNT
} opencl_fabric;

typedef enum {
#define WORD(id, ...) OPENCL_PARTITION_##id,
#include "src/core/gpu/words/partitions.def"
#undef WORD
	OPENCL_PARTITION_COUNT
} opencl_partition_kind;

typedef enum {
#define WORD(id, ...) OPENCL_HEALTH_##id,
#include "src/core/gpu/words/health.def"
#undef WORD
	OPENCL_HEALTH_COUNT
} opencl_health;
/* clang-format on */

/* How a value of a unit is kept. All but text are doubles: a word's number, or a bit for each of the words. */
typedef enum {
	OPENCL_AS_FLOAT,
	OPENCL_AS_INT,
	OPENCL_AS_BOOL,
	OPENCL_AS_STRING,
	OPENCL_AS_WORD,
	OPENCL_AS_WORDS,
} opencl_field_type;

/* figures.def says what each means. */
typedef enum {
	OPENCL_USE_LIVE,
	OPENCL_USE_CHARTED,
	OPENCL_USE_EVENT,
} opencl_figure_use;

typedef struct {
	const char *key;
	opencl_field_unit unit;
	double least;
	double most;
	opencl_figure_use use; /* of a figure */
} opencl_field;

extern const opencl_field opencl_figures[OPENCL_FIGURE_COUNT];
extern const opencl_field opencl_facts_table[OPENCL_FACT_COUNT];

/* The words of each unit that has any, by their numbers. The places that are left over hold NULL. */
#define OPENCL_MOST_WORDS 8
extern const char *const opencl_unit_words[OPENCL_UNIT_COUNT][OPENCL_MOST_WORDS];

opencl_field_type opencl_field_type_of(const opencl_field *field);

/* The value, or NAN where it is outside the field's range. */
double opencl_field_check(const opencl_field *field, double value);

opencl_state opencl_state_of(opencl_reason reason);

extern const char *const opencl_state_names[OPENCL_STATE_COUNT];
extern const char *const opencl_reason_names[OPENCL_REASON_COUNT]; /* NULL at OPENCL_REASON_NONE */
extern const char *const opencl_reason_meanings[OPENCL_REASON_COUNT];
extern const char *const opencl_throttle_names[OPENCL_THROTTLE_COUNT];
extern const char *const opencl_partition_names[OPENCL_PARTITION_COUNT];
extern const char *const opencl_health_names[OPENCL_HEALTH_COUNT];

#endif
