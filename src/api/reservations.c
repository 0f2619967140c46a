/* The system calls that the library's reservations need and that PHP's core lacks. */
#include "src/api/compute/errors.h"
#include "src/api/settings.h"
#include "src/core/reservations/folder.h"

#include "zend_exceptions.h"

#include <errno.h>
#include <signal.h>

static ZEND_COLD void throw_folder_error(int error)
{
	zend_throw_exception_ex(php_opencl_exception, error, "Cannot use %s for reservations: %s", OPENCL_G(reservations),
		error == ETIMEDOUT ? "Another process keeps it locked" : strerror(error));
}

static int add_to_array(const opencl_entry *entry, void *array)
{
	zval item;

	array_init(&item);
	add_assoc_stringl(&item, "text", entry->text.data, entry->text.size);
	add_assoc_long(&item, "user_id", entry->user_id);
	add_assoc_long(&item, "modified_at", (zend_long) entry->modified_at);
	add_assoc_zval(array, entry->name, &item);
	return 0;
}

PHP_FUNCTION(cl_read_reservations)
{
	char *name = NULL;
	size_t length;

	ZEND_PARSE_PARAMETERS_START(0, 1)
		Z_PARAM_OPTIONAL
		Z_PARAM_PATH_OR_NULL(name, length)
	ZEND_PARSE_PARAMETERS_END();

	array_init(return_value);
	const int error = opencl_entries_read(OPENCL_G(reservations), name, add_to_array, return_value);
	if (error) {
		throw_folder_error(error);
	}
}

/* The text is compared too, since the caller may have read an entry while it was being written. */
static int require_known(const opencl_entry *entry, void *known)
{
	if (!known) {
		return 0;
	}
	const zval *text = zend_symtable_str_find(known, entry->name, strlen(entry->name));
	const bool is_known = text && Z_TYPE_P(text) == IS_STRING &&
		opencl_bytes_equal(entry->text, (opencl_bytes){Z_STRVAL_P(text), Z_STRLEN_P(text)});
	return is_known ? 0 : EAGAIN;
}

PHP_FUNCTION(cl_add_reservation)
{
	zend_string *text;
	HashTable *known = NULL;
	int fd = -1;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_STR(text)
		Z_PARAM_ARRAY_HT_OR_NULL(known)
	ZEND_PARSE_PARAMETERS_END();

	const int error = opencl_entries_add(OPENCL_G(reservations), (opencl_bytes){ZSTR_VAL(text), ZSTR_LEN(text)},
		OPENCL_G(timeout), require_known, known, &fd);
	if (error == EAGAIN) {
		RETURN_NULL();
	}
	if (error) {
		throw_folder_error(error);
		RETURN_THROWS();
	}
	php_stream *stream = php_stream_fopen_from_fd(fd, "w", NULL);
	php_stream_to_zval(stream, return_value);
}

/* Gives the job the signals that PHP was started with. Zend's handlers hide that one was ignored, as under nohup. */
static void restore_signals(void)
{
#ifndef PHP_WIN32
	for (int number = 1; number < NSIG; number++) {
		struct sigaction action = {0};
		zend_sigaction(number, NULL, &action);
		if (action.sa_handler == SIG_IGN) {
			signal(number, SIG_IGN);
		}
	}
	/* PHP ignores this one itself. */
	signal(SIGPIPE, SIG_DFL);
#endif
	zend_unset_timeout();
}

PHP_FUNCTION(cl_exec_job)
{
	HashTable *words;
	zval *word;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ARRAY_HT(words)
	ZEND_PARSE_PARAMETERS_END();

	if (php_opencl_server() != OPENCL_SERVER_NONE ||
		!zend_hash_str_exists(EG(function_table), ZEND_STRL("proc_open"))) {
		zend_throw_exception(
			php_opencl_exception, "Only the command line may, and only where proc_open() is enabled", 0);
		RETURN_THROWS();
	}
	char **command = ecalloc(zend_hash_num_elements(words) + 1, sizeof(char *));
	size_t count = 0;
	ZEND_HASH_FOREACH_VAL (words, word) {
		if (Z_TYPE_P(word) == IS_STRING && strlen(Z_STRVAL_P(word)) == Z_STRLEN_P(word)) {
			command[count++] = Z_STRVAL_P(word);
		}
	}
	ZEND_HASH_FOREACH_END();
	if (count == 0 || count < zend_hash_num_elements(words)) {
		efree(command);
		zend_argument_value_error(1, "must be one or more strings without null bytes");
		RETURN_THROWS();
	}
	restore_signals();
	const int error = opencl_exec_job(command);
	efree(command);
	zend_throw_exception(php_opencl_exception, strerror(error), error);
}
