/* A card's facts and figures as PHP values, by the units in their tables. */
#ifndef PHP_OPENCL_FIELDS_H
#define PHP_OPENCL_FIELDS_H

#include "src/api/globals.h"

/* Interned at start-up, since a dashboard asks for these arrays all the time. */
extern zend_string *php_opencl_figure_keys[OPENCL_FIGURE_COUNT];

/* Null for NAN. */
void php_opencl_field_value(zval *result, const opencl_field *field, double number);

/* Adds a number that has the unit and the range of the figure `like`, or null where it is outside that. */
void php_opencl_add_figure(zval *array, const char *key, opencl_figure_id like, double number);

/* Adds text that is "" where it is unknown. */
void php_opencl_add_text(zval *array, const char *key, const char *text);

/* Interns texts for the module's life. A NULL stays NULL. */
void php_opencl_intern_words(zend_string **words, const char *const *texts, size_t count);

void php_opencl_fields_startup(void);

#endif
