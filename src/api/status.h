/* The arrays of cl_get_device_status(). */
#ifndef PHP_OPENCL_STATUS_H
#define PHP_OPENCL_STATUS_H

#include "src/api/cards.h"

void php_opencl_card_status(zval *result, const opencl_card *card, const opencl_sample *sample);

void php_opencl_status_startup(void);
void php_opencl_status_shutdown(void);

#endif
