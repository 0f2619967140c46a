/* Which card each OpenCL device is. */
#ifndef OPENCL_MATCHER_H
#define OPENCL_MATCHER_H

#include "src/core/cards/card.h"

/* Attaches each device to its card, and adds the cards that only OpenCL knows. `specs` are those of the devices. */
void opencl_match_devices(opencl_cards *cards, const opencl_card_inputs *inputs, const opencl_specs *specs);

#endif
