/* The constants, keys and names by which PHP knows the queries. */
#ifndef PHP_OPENCL_NAMES_H
#define PHP_OPENCL_NAMES_H

#include "src/api/globals.h"
#include "src/core/opencl/queries/queries.h"

typedef struct {
	const opencl_query *query; /* never an alias; NULL for "id" */
	zend_string *key; /* interned */
} php_opencl_name;

const php_opencl_name *php_opencl_id_name(void);

/* Finds a query by its constant's value. Returns NULL if the table has none. */
const php_opencl_name *php_opencl_name_of_value(opencl_table_id table, zend_long value);

/* Finds a query by its key or its constant's name, in any letter case. Returns NULL if the table has none. */
const php_opencl_name *php_opencl_name_of_text(opencl_table_id table, zend_string *text);

/* Finds the query of a $name argument, which is `text`, or `value` if that is NULL. An unknown text also throws a
 * ValueError. */
const php_opencl_name *php_opencl_name_argument(
	opencl_table_id table, zend_string *text, zend_long value, uint32_t number);

void php_opencl_names_startup(int module_number);
void php_opencl_names_shutdown(void);

#endif
