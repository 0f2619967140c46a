/* The steps by which cards.c makes its list. */
#ifndef OPENCL_CARD_PARTS_H
#define OPENCL_CARD_PARTS_H

#include "src/core/cards/cards.h"

/* Adds a card for which the sample has no entry. The list has room for one for each device. */
opencl_card *opencl_cards_add_placeholder(opencl_cards *cards, const opencl_location *location);

/* Attaches each device to its card, and adds the cards that only OpenCL knows. `specs` are those of the devices. */
void opencl_match_devices(opencl_cards *cards, const opencl_card_inputs *inputs, const opencl_specs *specs);

/* Makes a card's specs from those of its devices and from its source's facts. */
void opencl_merge_specs(opencl_card *card, const opencl_card_inputs *inputs, const opencl_specs *specs);

opencl_assignment opencl_judge_assignment(const opencl_gpu *gpu, const opencl_card_inputs *inputs);

/* Gives each card the variables that confine a job to it. */
void opencl_confine_cards(opencl_cards *cards, const opencl_sample *sample);

#endif
