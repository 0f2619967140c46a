/* The arrays of cl_get_device_status(). */
#ifndef PHP_OPENCL_STATUS_H
#define PHP_OPENCL_STATUS_H

#include "api/cards.h"

void php_opencl_card_status(zval *result, const php_opencl_cards *cards, const opencl_card *card);

void php_opencl_status_startup(void);

#endif
