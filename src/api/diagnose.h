/* The findings of cl_diagnose(). */
#ifndef PHP_OPENCL_DIAGNOSE_H
#define PHP_OPENCL_DIAGNOSE_H

#include "src/api/cards.h"
#include "src/core/health/doctor.h"

opencl_findings php_opencl_diagnose(const php_opencl_cards *cards, unsigned needs);
void php_opencl_findings_array(zval *result, const php_opencl_cards *cards, unsigned needs);

#endif
