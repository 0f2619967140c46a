#include "src/core/cards/card.h"

opencl_card *opencl_cards_add_placeholder(opencl_cards *cards, const opencl_location *location)
{
	opencl_card *card = &cards->items[cards->count++];

	card->location = *location;
	card->placeholder = opencl_alloc(1, sizeof(opencl_gpu));
	opencl_gpu_init(card->placeholder, location);
	return card;
}
