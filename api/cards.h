/* Keeps a machine's cards and their sample up to date, doing nothing while both are. */
#ifndef PHP_OPENCL_CARDS_H
#define PHP_OPENCL_CARDS_H

#include "api/machine.h"
#include "core/cards/cards.h"

/* A machine's cards, as the thread's last sample shows them. Outlives requests. */
typedef struct php_opencl_cards {
	opencl_cards list;
	zval array; /* that of cl_get_cards(), if it was made and could be interned */
	opencl_sample places;
	uint64_t places_hash;
	bool may_miss_some;
	bool has_sample;
	opencl_sample sample;
	uint64_t sample_identity;
} php_opencl_cards;

typedef enum {
	PHP_OPENCL_CARDS_AS_KNOWN, /* takes no sample */
	PHP_OPENCL_CARDS_ALL, /* takes one for each probe, where NVML may know more cards */
	PHP_OPENCL_CARDS_LIVE, /* takes one when the last is too old */
} php_opencl_cards_need;

/* Borrowed until the next call. */
php_opencl_cards *php_opencl_cards_get(php_opencl_machine *machine, php_opencl_cards_need need);
void php_opencl_cards_free(php_opencl_cards *cards);

void php_opencl_cards_startup(void);
void php_opencl_cards_shutdown(void);

#endif
