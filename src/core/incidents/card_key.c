#include "src/core/incidents/card_key.h"

#include <string.h>

static void keep_if_known(char *out, size_t room, const char *text)
{
	if (*text) {
		opencl_text_copy(out, room, opencl_string_bytes(text));
	}
}

void opencl_card_key_update(opencl_card_key *key, const opencl_gpu *gpu)
{
	key->location = gpu->location;
	key->device_id = gpu->facts.device_id ? gpu->facts.device_id : key->device_id;
	keep_if_known(key->uuid, sizeof(key->uuid), gpu->facts.uuid);
	keep_if_known(key->serial, sizeof(key->serial), gpu->facts.hardware[OPENCL_FACT_SERIAL].text);
}

bool opencl_card_key_check(opencl_card_key *key)
{
	key->uuid[sizeof(key->uuid) - 1] = key->serial[sizeof(key->serial) - 1] = '\0';
	return key->location.address.has_domain <= 1 && key->location.address.device < 32 &&
		key->location.address.function < 8;
}

opencl_likeness opencl_card_key_compare(const opencl_card_key *key, const opencl_gpu *gpu)
{
	const opencl_facts *facts = &gpu->facts;
	const char *serial = facts->hardware[OPENCL_FACT_SERIAL].text;

	if (*key->uuid && *facts->uuid) {
		return strcmp(key->uuid, facts->uuid) == 0 ? OPENCL_SAME_UUID : OPENCL_OTHER_CARD;
	}
	/* The two GPUs of one board share a serial number, so that can only tell cards apart. */
	const bool differs = key->location.vendor_id != gpu->location.vendor_id ||
		(key->device_id && facts->device_id && key->device_id != facts->device_id) ||
		(*key->serial && *serial && strncmp(key->serial, serial, sizeof(key->serial) - 1) != 0);
	return differs ? OPENCL_OTHER_CARD : OPENCL_LIKE_CARD;
}
