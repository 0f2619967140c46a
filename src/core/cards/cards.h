/* Each physical GPU or accelerator once: the cards that the sources found, with OpenCL's devices attached to them. */
#ifndef OPENCL_CARDS_H
#define OPENCL_CARDS_H

#include "src/core/cards/access.h"

opencl_cards opencl_cards_list(const opencl_card_inputs *inputs);
void opencl_cards_free(opencl_cards *cards);

/* Whether only OpenCL can complete this sample's cards or give them their ids. */
bool opencl_cards_need_devices(const opencl_sample *sample);

#endif
