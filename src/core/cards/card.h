/* A card, the list of cards, and what that list is made from. */
#ifndef OPENCL_CARD_H
#define OPENCL_CARD_H

#include "src/core/gpu/sample.h"
#include "src/core/specs/specs.h"

#define OPENCL_CARD_ID_SIZE (OPENCL_ID_SIZE + 24)

/* Whether this process was given the card. */
typedef enum {
	OPENCL_ASSIGNED_UNKNOWN,
	OPENCL_ASSIGNED_YES,
	OPENCL_ASSIGNED_NO,
} opencl_assignment;

typedef struct {
	char id[OPENCL_CARD_ID_SIZE];
	opencl_location location;
	bool has_address; /* if only one without a domain */
	bool is_found; /* by the kernel or a source, and not only as a device */
	bool may_be_served; /* a device that could not be placed may be this card */
	opencl_assignment assigned;
	char environment[OPENCL_ENVIRONMENT_SIZE];
	const opencl_object **devices;
	size_t device_count;
	opencl_specs specs;

	/* opencl_card_gpu() gives whichever of these holds the card's facts and reading. */
	size_t sample_index;
	opencl_gpu *placeholder;
} opencl_card;

/* What became of one of the snapshot's devices. */
typedef struct {
	const opencl_card *card; /* NULL for a CPU, and for a device that could not be placed */
	size_t candidates; /* for the latter: how many cards it may be */
	size_t lookalikes; /* and how many such devices its platform lists */
} opencl_placement;

/* What cards are made from. */
typedef struct {
	const opencl_snapshot *snapshot; /* or NULL */
	const opencl_sample *sample;
	bool is_monitored; /* another process took the sample, with other rights */
	const char *system_root;
} opencl_card_inputs;

/* Borrows from the snapshot. It fits every sample with the same opencl_sample_identity(). */
typedef struct {
	opencl_card *items; /* in the order of their addresses, and then those without one */
	size_t count;
	opencl_placement *placements; /* one for each of the snapshot's devices */
} opencl_cards;

static inline const opencl_gpu *opencl_card_gpu(const opencl_card *card, const opencl_sample *sample)
{
	return card->placeholder ? card->placeholder : &sample->gpus[card->sample_index];
}

/* Adds a card for which the sample has no entry, so that it too has facts and a reading. The list has room for one for
 * each device. */
opencl_card *opencl_cards_add_placeholder(opencl_cards *cards, const opencl_location *location);

#endif
