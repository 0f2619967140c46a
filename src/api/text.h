/* Text that comes from drivers, and words that users type. */
#ifndef PHP_OPENCL_TEXT_H
#define PHP_OPENCL_TEXT_H

#include "src/api/globals.h"

/* Returns a new string, with U+FFFD for whatever is not valid UTF-8. */
zend_string *php_opencl_utf8(opencl_bytes bytes);

/* Trims the white space around a string. One with a NUL byte stays whole, and so matches no word. */
opencl_bytes php_opencl_trimmed(const zend_string *string);

/* Compares in any letter case. */
bool php_opencl_is_word(opencl_bytes text, const char *word);

#endif
