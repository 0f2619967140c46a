#include "src/api/text.h"

#include "ext/standard/html.h"
#include "zend_smart_str.h"

zend_string *php_opencl_utf8(opencl_bytes bytes)
{
	smart_str text = {0};
	size_t copied = 0;

	for (size_t at = 0, start = 0; at < bytes.size; start = at) {
		zend_result status;
		php_next_utf8_char((const unsigned char *) bytes.data, bytes.size, &at, &status);
		if (status == FAILURE) {
			smart_str_appendl(&text, bytes.data + copied, start - copied);
			smart_str_appends(&text, "\xEF\xBF\xBD");
			copied = at;
		}
	}
	if (!text.s) {
		return zend_string_init(bytes.data ? bytes.data : "", bytes.size, false);
	}
	smart_str_appendl(&text, bytes.data + copied, bytes.size - copied);
	return smart_str_extract(&text);
}

opencl_bytes php_opencl_trimmed(const zend_string *string)
{
	const opencl_bytes whole = {ZSTR_VAL(string), ZSTR_LEN(string)};

	return strlen(whole.data) == whole.size ? opencl_text(whole) : whole;
}

bool php_opencl_is_word(opencl_bytes text, const char *word)
{
	return zend_binary_strcasecmp(text.data, text.size, word, strlen(word)) == 0;
}
