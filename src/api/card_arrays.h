/* The arrays of cl_get_cards(). */
#ifndef PHP_OPENCL_CARD_ARRAYS_H
#define PHP_OPENCL_CARD_ARRAYS_H

#include "src/api/cards.h"

void php_opencl_cards_array(zval *result, php_opencl_cards *cards, unsigned needs);

#endif
