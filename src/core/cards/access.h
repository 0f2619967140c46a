/* Which cards this process was given, and how it confines a job to one of them. */
#ifndef OPENCL_CARD_ACCESS_H
#define OPENCL_CARD_ACCESS_H

#include "src/core/cards/card.h"

opencl_assignment opencl_judge_assignment(const opencl_gpu *gpu, const opencl_card_inputs *inputs);

/* Changes when this process gains or loses one of the sample's cards. It looks at their device files. */
uint64_t opencl_cards_access_hash(const opencl_card_inputs *inputs);

/* Gives each card the variables that confine a job to it. */
void opencl_confine_cards(opencl_cards *cards, const opencl_sample *sample);

#endif
