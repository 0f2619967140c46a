/* cl_memoize(): text that a thread makes once for each of the monitor's samples, however many requests show it. */
#include "src/api/memo.h"

#include "src/api/sample.h"

/* A key can hold a visitor's text, so the table is bounded. */
#define MOST_MEMOS 32

static void free_text(zval *text)
{
	zend_string_release_ex(Z_PTR_P(text), true);
}

void php_opencl_memo_init(zend_opencl_globals *globals)
{
	zend_hash_init(&globals->memos, 0, NULL, free_text, true);
}

/* Whether the table is that of the sample which a call would get now. */
static bool follow_monitor(void)
{
	if (!php_opencl_reads_monitor_alone()) {
		return false;
	}
	if (OPENCL_G(memos_published_at) != OPENCL_G(feed).published_at) {
		OPENCL_G(memos_published_at) = OPENCL_G(feed).published_at;
		zend_hash_clean(&OPENCL_G(memos));
	}
	return true;
}

PHP_FUNCTION(cl_memoize)
{
	zend_string *name;
	zend_fcall_info make;
	zend_fcall_info_cache callee;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(name)
		Z_PARAM_FUNC(make, callee)
	ZEND_PARSE_PARAMETERS_END();

	/* Applications can share a worker. With the caller's file in the key, none is served another's text. */
	const char *file = zend_get_executed_filename();
	zend_string *key = zend_string_concat2(file, strlen(file) + 1, ZSTR_VAL(name), ZSTR_LEN(name));
	const bool is_kept = follow_monitor();
	const double published_at = OPENCL_G(feed).published_at;
	const zend_string *text = is_kept ? zend_hash_find_ptr(&OPENCL_G(memos), key) : NULL;

	make.retval = return_value;
	if (text) {
		RETVAL_STRINGL(ZSTR_VAL(text), ZSTR_LEN(text));
	} else if (zend_call_function(&make, &callee) == SUCCESS && Z_TYPE_P(return_value) == IS_STRING && is_kept &&
		published_at == OPENCL_G(feed).published_at && zend_hash_num_elements(&OPENCL_G(memos)) < MOST_MEMOS) {
		zend_hash_str_update_ptr(&OPENCL_G(memos), ZSTR_VAL(key), ZSTR_LEN(key),
			zend_string_init(Z_STRVAL_P(return_value), Z_STRLEN_P(return_value), true));
	}
	zend_string_release(key);
}
