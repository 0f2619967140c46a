/* What tells a card from others, also after it has moved to another address. */
#ifndef OPENCL_CARD_KEY_H
#define OPENCL_CARD_KEY_H

#include "src/core/gpu/gpu.h"

/* It is stored, so its sizes are its own. Unknown text is "". */
typedef struct {
	opencl_location location;
	uint32_t device_id;
	char uuid[40];
	char serial[40];
} opencl_card_key;

/* Moves the key to the card's address, and adds what the card now tells of itself. */
void opencl_card_key_update(opencl_card_key *key, const opencl_gpu *gpu);

/* Ends its texts, and returns whether its address can be one. Safe on any bytes. */
bool opencl_card_key_check(opencl_card_key *key);

typedef enum {
	OPENCL_OTHER_CARD,
	OPENCL_LIKE_CARD, /* nothing tells it from the key's */
	OPENCL_SAME_UUID,
} opencl_likeness;

opencl_likeness opencl_card_key_compare(const opencl_card_key *key, const opencl_gpu *gpu);

static inline bool opencl_card_key_is_at(const opencl_card_key *key, const opencl_gpu *gpu)
{
	return opencl_location_compare(&key->location, &gpu->location) == 0;
}

#endif
