/* The thread's list of cards, which is made again only when what it was made from has changed. */
#ifndef PHP_OPENCL_CARDS_H
#define PHP_OPENCL_CARDS_H

#include "src/api/sample.h"
#include "src/core/cards/cards.h"

/* Outlives requests. */
typedef struct php_opencl_cards {
	opencl_cards list;
	opencl_card_inputs inputs;
	php_opencl_machine *machine; /* holds a reference; or NULL */
	uint64_t identity;
	uint64_t access_hash;
	double access_judged_at;
	zval arrays[2]; /* of cl_get_cards() without and with `devices`, once they are made and interned */
} php_opencl_cards;

/* Borrowed until the next call. */
php_opencl_cards *php_opencl_cards_get(unsigned needs);
void php_opencl_cards_free(php_opencl_cards *cards);

#endif
