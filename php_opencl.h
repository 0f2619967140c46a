#ifndef PHP_OPENCL_H
#define PHP_OPENCL_H

#include "php.h"

extern zend_module_entry opencl_module_entry;
#define phpext_opencl_ptr &opencl_module_entry

#define PHP_OPENCL_VERSION "1.2.0"

#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
