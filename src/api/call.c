#include "src/api/call.h"

#include "src/api/settings.h"
#include "src/core/base/process.h"

#if PHP_VERSION_ID < 80200
#define zend_atomic_bool_load_ex(flag) (*(flag))
#define zend_atomic_bool_store_ex(flag, value) (*(flag) = (value))
#endif

/* Does what the engine does between two opcodes, which is how pcntl runs asynchronous handlers. */
static bool should_stop(void *context)
{
	php_opencl_call *call = context;

	/* The engine ends the script itself once this call has returned. */
	if (zend_atomic_bool_load_ex(&EG(timed_out))) {
		return true;
	}
	if (!zend_atomic_bool_load_ex(&EG(vm_interrupt)) || !zend_interrupt_function || !EG(current_execute_data)) {
		return false;
	}
	const int process_id = opencl_process_id();
	zend_atomic_bool_store_ex(&EG(vm_interrupt), false);
	zend_try
	{
		zend_interrupt_function(EG(current_execute_data));
	}
	zend_catch
	{
		call->has_bailed_out = true;
	}
	zend_end_try();
	/* exit() is an exception too. After a fork, the children are the other process's. */
	return call->has_bailed_out || EG(exception) || process_id != opencl_process_id();
}

void php_opencl_call_begin(php_opencl_call *call)
{
	*call = (php_opencl_call){.settings = php_opencl_settings()};
	call->key = opencl_settings_key(&call->settings);
	call->core = (opencl_call){.settings = &call->settings, .should_stop = should_stop, .context = call};
}

void php_opencl_call_renew(php_opencl_call *call, opencl_request *const *requests, size_t count)
{
	if (!OPENCL_G(is_waiting)) {
		OPENCL_G(is_waiting) = true;
		opencl_cache_renew(&call->core, requests, count);
		OPENCL_G(is_waiting) = false;
	}
}

void php_opencl_call_end(php_opencl_call *call)
{
	opencl_call_end(&call->core);
	if (call->has_bailed_out) {
		zend_bailout();
	}
}
