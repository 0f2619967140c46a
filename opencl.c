/* The module: its life cycle and phpinfo(). */
#include "src/api/compute/compute.h"
#include "src/api/diagnose.h"
#include "src/api/fields.h"
#include "src/api/intern.h"
#include "src/api/memo.h"
#include "src/api/names.h"
#include "src/api/objects.h"
#include "src/api/probe.h"
#include "src/api/sample.h"
#include "src/api/settings.h"
#include "src/api/specs.h"
#include "src/api/status.h"
#include "src/api/text.h"
#include "src/core/opencl/probe/in_process.h"

#include "ext/spl/spl_exceptions.h"
#include "ext/standard/info.h"
#include "zend_exceptions.h"

#include "opencl_arginfo.h"

ZEND_DECLARE_MODULE_GLOBALS(opencl)

static PHP_GINIT_FUNCTION(opencl)
{
#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*opencl_globals = (zend_opencl_globals){0};
	php_opencl_intern_init(opencl_globals);
	php_opencl_memo_init(opencl_globals);
}

static PHP_GSHUTDOWN_FUNCTION(opencl)
{
	php_opencl_cards_free(opencl_globals->cards[false]);
	php_opencl_cards_free(opencl_globals->cards[true]);
	if (opencl_globals->machine) {
		php_opencl_machine_release(opencl_globals->machine);
	}
	opencl_buffer_free(&opencl_globals->probe.bytes);
	opencl_buffer_free(&opencl_globals->sampled.bytes);
	opencl_sample_free(&opencl_globals->sample);
	opencl_sample_free(&opencl_globals->merged);
	opencl_feed_free(&opencl_globals->feed);
	zend_hash_destroy(&opencl_globals->memos);
	php_opencl_intern_free(opencl_globals);
}

static PHP_MINIT_FUNCTION(opencl)
{
	php_opencl_settings_startup(type, module_number);
	php_opencl_names_startup(module_number);
	php_opencl_objects_startup(module_number);
	php_opencl_probe_startup();
	opencl_runner_startup();
	php_opencl_specs_startup(module_number);
	php_opencl_sample_startup();
	php_opencl_fields_startup();
	php_opencl_status_startup();
	php_opencl_compute_startup(module_number, register_class_OpenCL_OpenCLException(spl_ce_RuntimeException));
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(opencl)
{
	php_opencl_status_shutdown();
	php_opencl_sample_shutdown();
	opencl_in_process_shutdown();
	opencl_runner_shutdown();
	php_opencl_probe_shutdown();
	php_opencl_names_shutdown();
	php_opencl_settings_shutdown(type, module_number);
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(opencl)
{
#if defined(ZTS) && defined(COMPILE_DL_OPENCL)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	php_opencl_settings_activate();
	return SUCCESS;
}

/* This is not RSHUTDOWN, because scripts can still run after that, in session and stream handlers. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(opencl)
{
	php_opencl_objects_deactivate();
	return SUCCESS;
}

/* Replaces C0 and C1 control characters. phpinfo() escapes HTML itself, but on the command line it prints to a
 * terminal. */
static zend_string *printable(const opencl_object *object, cl_uint query)
{
	zend_string *text = php_opencl_utf8(opencl_answer_text(object, query));
	unsigned char *c = (unsigned char *) ZSTR_VAL(text);

	for (size_t i = 0; i < ZSTR_LEN(text); i++) {
		if (c[i] == 0xC2 && c[i + 1] < 0xA0) {
			c[i] = c[i + 1] = ' ';
		} else if (c[i] < ' ' || c[i] == 0x7F) {
			c[i] = ' ';
		}
	}
	return text;
}

static void print_devices(const opencl_snapshot *snapshot)
{
	php_info_print_table_start();
	php_info_print_table_header(4, "Device", "Name", "Version", "Driver");
	for (const opencl_object *device = snapshot->devices; device < snapshot->devices + snapshot->device_count;
		 device++) {
		zend_string *name = printable(device, CL_DEVICE_NAME);
		zend_string *version = printable(device, CL_DEVICE_VERSION);
		zend_string *driver = printable(device, CL_DRIVER_VERSION);
		php_info_print_table_row(4, device->id, ZSTR_VAL(name), ZSTR_VAL(version), ZSTR_VAL(driver));
		zend_string_release(name);
		zend_string_release(version);
		zend_string_release(driver);
	}
	php_info_print_table_end();
}

static PHP_MINFO_FUNCTION(opencl)
{
	const php_opencl_cards *cards = php_opencl_cards_get(PHP_OPENCL_WITH_DEVICES);
	const php_opencl_machine *machine = cards->machine;
	opencl_findings found = php_opencl_diagnose(cards, PHP_OPENCL_WITH_DEVICES);
	char devices[MAX_LENGTH_OF_LONG], findings[MAX_LENGTH_OF_LONG + 32];

	snprintf(devices, sizeof(devices), "%zu", machine->snapshot->device_count);
	snprintf(findings, sizeof(findings), found.count ? "%zu, see cl_diagnose()" : "%zu", found.count);
	opencl_findings_free(&found);
	php_info_print_table_start();
	php_info_print_table_row(2, "OpenCL support", "enabled");
	php_info_print_table_row(2, "Extension version", PHP_OPENCL_VERSION);
	php_info_print_table_row(2, "OpenCL versions known", "1.0 to 3.1");
	php_info_print_table_row(2, "Devices", devices);
	php_info_print_table_row(2, "Findings", findings);
	php_info_print_table_end();
	if (machine->snapshot->device_count > 0) {
		print_devices(machine->snapshot);
	}
	DISPLAY_INI_ENTRIES();
}

static const zend_module_dep dependencies[] = {
	ZEND_MOD_REQUIRED("spl") ZEND_MOD_END,
};

zend_module_entry opencl_module_entry = {
	STANDARD_MODULE_HEADER_EX,
	NULL,
	dependencies,
	"opencl",
	ext_functions,
	PHP_MINIT(opencl),
	PHP_MSHUTDOWN(opencl),
	PHP_RINIT(opencl),
	NULL,
	PHP_MINFO(opencl),
	PHP_OPENCL_VERSION,
	PHP_MODULE_GLOBALS(opencl),
	PHP_GINIT(opencl),
	PHP_GSHUTDOWN(opencl),
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(opencl),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_OPENCL
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(opencl)
#endif
