#include "src/api/compute/errors.h"

#include "zend_exceptions.h"

zend_class_entry *php_opencl_exception;

void php_opencl_throw(cl_int code, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	zend_string *text = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);

	const char *function = get_active_function_name();
	const char *name = opencl_constant_name("error", code);
	if (name) {
		zend_throw_exception_ex(php_opencl_exception, code, "%s(): %s: %s", function, name, ZSTR_VAL(text));
	} else {
		zend_throw_exception_ex(php_opencl_exception, code, "%s(): Error %d: %s", function, code, ZSTR_VAL(text));
	}
	zend_string_release(text);
}

void php_opencl_throw_argument(cl_int code, uint32_t number, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	zend_string *text = zend_vstrpprintf(0, format, arguments);
	va_end(arguments);

	php_opencl_throw(code, "Argument #%u ($%s) %s", number, get_active_function_arg_name(number), ZSTR_VAL(text));
	zend_string_release(text);
}

zend_result php_opencl_check(cl_int code, const char *call)
{
	if (code != CL_SUCCESS) {
		php_opencl_throw(code, "The driver's %s() failed", call);
		return FAILURE;
	}
	return SUCCESS;
}
