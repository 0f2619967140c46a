/* Values that are made once per thread and then cost a request nothing, as opcache's literals do. */
#ifndef PHP_OPENCL_INTERN_H
#define PHP_OPENCL_INTERN_H

#include "src/api/globals.h"

/* Replaces a value with an equal one that is not reference counted and may be kept across requests. Equal values share
 * one copy, which is never freed, so this is for values that seldom change. Returns false, and leaves the value as it
 * is, if it holds a resource or the thread has reached its limit. */
bool php_opencl_intern(zval *value);

/* Returns a persistent copy of an array whose keys the module interned at start-up, or NULL if a value cannot be
 * interned. zend_array_dup() copies it with a memcpy(). Scripts get only such copies, so it can be freed at any time.
 */
HashTable *php_opencl_template_create(zend_array *array);
void php_opencl_template_free(HashTable *template);

void php_opencl_intern_init(zend_opencl_globals *globals);
void php_opencl_intern_free(zend_opencl_globals *globals);

#endif
