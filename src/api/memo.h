/* The texts that cl_memoize() keeps. */
#ifndef PHP_OPENCL_MEMO_H
#define PHP_OPENCL_MEMO_H

#include "src/api/globals.h"

void php_opencl_memo_init(zend_opencl_globals *globals);

#endif
