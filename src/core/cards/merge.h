/* A card's specs, field by field, from all that tell of it: each of its devices, and its source. */
#ifndef OPENCL_MERGE_H
#define OPENCL_MERGE_H

#include "src/core/cards/card.h"

/* `specs` are those of the snapshot's devices. */
void opencl_merge_specs(opencl_card *card, const opencl_card_inputs *inputs, const opencl_specs *specs);

#endif
