#include "src/api/settings.h"

#include "src/api/text.h"
#include "src/core/base/environment.h"
#include "src/core/base/process.h"
#include "src/core/opencl/probe/driver_variables.h"

#include "SAPI.h"
#include "php_ini.h"

#include <float.h>

#define DEFAULT_MONITOR "/run/php-opencl/monitor"

static opencl_server server;

/* A server's environment, as it was before this process ran a script. */
static struct {
	char **variables;
	uint64_t hash;
	volatile int pid;
} startup_environment;

static zend_result refuse(const zend_ini_entry *entry, const zend_string *value, const char *expected)
{
	zend_error(E_WARNING, "%s must be %s, \"%s\" given", ZSTR_VAL(entry->name), expected, ZSTR_VAL(value));
	return FAILURE;
}

/* The limit is a year, so that every sum of times stays within the clocks' range. */
#define MAX_SECONDS 31536000

/* A rate over more seconds than this would not be the present one. */
#define MAX_SPAN 2

static zend_result set_seconds(const zend_ini_entry *entry, const zend_string *value, double *setting, double least,
	double most, const char *expected)
{
	zend_long whole;
	double seconds;
	const int type = is_numeric_string(ZSTR_VAL(value), ZSTR_LEN(value), &whole, &seconds, false);

	seconds = type == IS_LONG ? (double) whole : type == IS_DOUBLE ? seconds : -1;
	if (seconds < least || seconds > most) {
		return refuse(entry, value, expected);
	}
	*setting = seconds;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_age)
{
	return set_seconds(entry, new_value, (double *) ZEND_INI_GET_ADDR(), 0, MAX_SECONDS,
		"a number of seconds from 0 to " ZEND_TOSTR(MAX_SECONDS));
}

static ZEND_INI_MH(on_update_timeout)
{
	return set_seconds(entry, new_value, (double *) ZEND_INI_GET_ADDR(), DBL_MIN, MAX_SECONDS,
		"a number of seconds above 0 and up to " ZEND_TOSTR(MAX_SECONDS));
}

static ZEND_INI_MH(on_update_span)
{
	return set_seconds(entry, new_value, (double *) ZEND_INI_GET_ADDR(), 0, MAX_SPAN,
		"a number of seconds from 0 to " ZEND_TOSTR(MAX_SPAN));
}

/* This is stricter than OnUpdateBool, which would take a typo in opencl.isolate for "off". */
static bool parse_switch(const zend_string *value, bool *is_on)
{
	static const char *const words[] = {"1", "on", "yes", "true", "0", "off", "no", "false", "none", ""};

	for (size_t i = 0; i < OPENCL_COUNT(words); i++) {
		if (php_opencl_is_word(php_opencl_trimmed(value), words[i])) {
			*is_on = i < 4;
			return true;
		}
	}
	return false;
}

static ZEND_INI_MH(on_update_switch)
{
	return parse_switch(new_value, (bool *) ZEND_INI_GET_ADDR()) ? SUCCESS : refuse(entry, new_value, "1 or 0");
}

static ZEND_INI_MH(on_update_compute)
{
	php_opencl_compute_mode *mode = (php_opencl_compute_mode *) ZEND_INI_GET_ADDR();
	bool is_on;

	if (php_opencl_is_word(php_opencl_trimmed(new_value), "cli")) {
		*mode = PHP_OPENCL_COMPUTE_CLI;
	} else if (parse_switch(new_value, &is_on)) {
		*mode = is_on ? PHP_OPENCL_COMPUTE_ON : PHP_OPENCL_COMPUTE_OFF;
	} else {
		return refuse(entry, new_value, "cli, 1 or 0");
	}
	return SUCCESS;
}

/* PHP's parser turns "on" into "1", which would be taken for the name of a file. Any word for "off" means no path. */
static ZEND_INI_MH(on_update_path)
{
	bool is_on = false;
	const bool is_switch = parse_switch(new_value, &is_on);

	if (is_on) {
		return refuse(entry, new_value, "a path, not a switch");
	}
	*(char **) ZEND_INI_GET_ADDR() = is_switch ? "" : ZSTR_VAL(new_value);
	return SUCCESS;
}

/* A relative path would name another file for the monitor than for each script that reads it. */
static ZEND_INI_MH(on_update_monitor)
{
	bool is_on;

	if (!IS_SLASH(ZSTR_VAL(new_value)[0]) && !(parse_switch(new_value, &is_on) && !is_on)) {
		return refuse(entry, new_value, "the absolute path of the monitor's file, or empty");
	}
	return on_update_path(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_MH(on_update_folder)
{
	return IS_SLASH(ZSTR_VAL(new_value)[0]) ? OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage)
											: refuse(entry, new_value, "the absolute path of a folder");
}

/* clang-format off */
PHP_INI_BEGIN()
	STD_PHP_INI_ENTRY("opencl.library", "", PHP_INI_SYSTEM, on_update_path,
		library, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.system_root", "/", PHP_INI_SYSTEM, on_update_path,
		system_root, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.monitor", DEFAULT_MONITOR, PHP_INI_SYSTEM, on_update_monitor,
		monitor, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.reservations", "/run/lock/php-opencl", PHP_INI_SYSTEM, on_update_folder,
		reservations, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_BOOLEAN("opencl.isolate", "1", PHP_INI_SYSTEM, on_update_switch,
		isolate, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.timeout", "10", PHP_INI_ALL, on_update_timeout,
		timeout, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.max_age", "300", PHP_INI_ALL, on_update_age,
		max_age, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.status_max_age", "1", PHP_INI_ALL, on_update_age,
		status_max_age, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.status_span", "0", PHP_INI_ALL, on_update_span,
		status_span, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_BOOLEAN("opencl.processes", "0", PHP_INI_SYSTEM, on_update_switch,
		processes, zend_opencl_globals, opencl_globals)
	STD_PHP_INI_ENTRY("opencl.compute", "cli", PHP_INI_SYSTEM, on_update_compute,
		compute, zend_opencl_globals, opencl_globals)
PHP_INI_END()
/* clang-format on */

opencl_settings php_opencl_settings(void)
{
	const bool is_server = server != OPENCL_SERVER_NONE;
	char **environment = is_server ? startup_environment.variables : opencl_environment_current();

	return (opencl_settings){
		.library = OPENCL_G(library),
		.system_root = OPENCL_G(system_root),
#ifdef OPENCL_CAN_ISOLATE
		.isolate = OPENCL_G(isolate),
#endif
		.processes = OPENCL_G(processes),
		.timeout = OPENCL_G(timeout),
		.max_age = OPENCL_G(max_age),
		.status_max_age = OPENCL_G(status_max_age),
		.status_span = OPENCL_G(status_span),
		.server = server,
		.environment = environment,
		.environment_hash = is_server ? startup_environment.hash : opencl_driver_variables_hash(environment),
	};
}

opencl_server php_opencl_server(void)
{
	return server;
}

const char *php_opencl_monitor_root(void)
{
	return strcmp(OPENCL_G(monitor), DEFAULT_MONITOR) == 0 && strcmp(OPENCL_G(system_root), "/") != 0
		? OPENCL_G(system_root)
		: "";
}

static opencl_server identify_server(const char *name)
{
	if (strcmp(name, "cli") == 0 || strcmp(name, "phpdbg") == 0) {
		return OPENCL_SERVER_NONE;
	}
	if (strcmp(name, "fpm-fcgi") == 0) {
		return OPENCL_SERVER_FPM;
	}
	return strcmp(name, "apache2handler") == 0 ? OPENCL_SERVER_APACHE : OPENCL_SERVER_OTHER;
}

void php_opencl_settings_startup(int type, int module_number)
{
	server = identify_server(sapi_module.name);
	REGISTER_INI_ENTRIES();
}

void php_opencl_settings_shutdown(int type, int module_number)
{
	UNREGISTER_INI_ENTRIES();
	opencl_environment_free(startup_environment.variables);
	startup_environment.variables = NULL;
	startup_environment.pid = 0;
}

/* The environment is not noted at start-up, because FPM sets a pool's variables after it forks. It is noted once per
 * pid, because preloading runs a request in the master. */
void php_opencl_settings_activate(void)
{
	if (server == OPENCL_SERVER_NONE || startup_environment.pid == opencl_process_id()) {
		return;
	}
#ifdef ZTS
	tsrm_env_lock();
#endif
	if (startup_environment.pid != opencl_process_id()) {
		opencl_environment_free(startup_environment.variables);
		startup_environment.variables = opencl_environment_copy(opencl_environment_current());
		startup_environment.hash = opencl_environment_hash(startup_environment.variables);
		startup_environment.pid = opencl_process_id();
	}
#ifdef ZTS
	tsrm_env_unlock();
#endif
}
