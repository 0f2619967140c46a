/* cl_run_monitor(). */
#include "src/api/compute/errors.h"
#include "src/api/settings.h"
#include "src/api/text.h"
#include "src/core/incidents/recorder.h"
#include "src/core/sampling/monitor/monitor.h"

#include "zend_exceptions.h"

static zend_result read_group(const zend_string *group, opencl_monitor_options *options)
{
	const opencl_bytes trimmed = php_opencl_trimmed(group);
	char name[256];

	if (!options->processes) {
		zend_argument_value_error(4, "must be null unless argument #3 ($processes) is true");
		return FAILURE;
	}
	if (strlen(opencl_text_copy(name, sizeof(name), trimmed)) != trimmed.size ||
		!opencl_find_group(name, &options->group)) {
		zend_argument_value_error(4, "must be the name or the number of a group");
		return FAILURE;
	}
	return SUCCESS;
}

static void log_trouble(const char *message)
{
	char *line = opencl_format("opencl: monitor: %s", message);

	php_log_err(line);
	free(line);
}

/* Returns NULL, or a message to be freed. */
static char *run(opencl_monitor_options options)
{
	const opencl_settings settings = php_opencl_settings();

	if (settings.server != OPENCL_SERVER_NONE) {
		return opencl_format("The monitor runs only on the command line");
	}
	if (!options.path && !*OPENCL_G(monitor)) {
		return opencl_format("opencl.monitor is empty, so the monitor must be given a file");
	}
	if (options.path && php_check_open_basedir_ex(options.path, false)) {
		return opencl_format("%s is outside of open_basedir", options.path);
	}
	char *configured = opencl_format("%s%s", php_opencl_monitor_root(), OPENCL_G(monitor));
	options.path = options.path ? options.path : configured;
	options.is_configured = strcmp(options.path, configured) == 0;

	/* systemd sets this variable for a unit with StateDirectory. */
	const char *state = getenv("STATE_DIRECTORY");
	char *lasting =
		state && options.is_configured ? opencl_format("%.*s/monitor", (int) strcspn(state, ":"), state) : NULL;
	opencl_recorder recorder = {options.path, settings.system_root, lasting, .log = log_trouble};

	options.before_publish = opencl_recorder_update;
	options.context = &recorder;

	char *message = opencl_run_monitor(&settings, &options);
	opencl_recorder_free(&recorder);
	free(lasting);
	free(configured);
	return message;
}

PHP_FUNCTION(cl_run_monitor)
{
	opencl_monitor_options options = {.interval = 1, .group = -1, .log = log_trouble};
	zend_string *file = NULL, *group = NULL;

	ZEND_PARSE_PARAMETERS_START(0, 4)
		Z_PARAM_OPTIONAL
		Z_PARAM_PATH_STR_OR_NULL(file)
		Z_PARAM_DOUBLE(options.interval)
		Z_PARAM_BOOL(options.processes)
		Z_PARAM_STR_OR_NULL(group)
	ZEND_PARSE_PARAMETERS_END();

	if (file && ZSTR_LEN(file) == 0) {
		zend_argument_value_error(1, "must not be empty");
		RETURN_THROWS();
	}
	if (!(options.interval >= OPENCL_SHORTEST_INTERVAL && options.interval <= OPENCL_LONGEST_INTERVAL)) {
		zend_argument_value_error(2, "must be between %g and %g", OPENCL_SHORTEST_INTERVAL, OPENCL_LONGEST_INTERVAL);
		RETURN_THROWS();
	}
	if (group && read_group(group, &options) == FAILURE) {
		RETURN_THROWS();
	}
	options.path = file ? ZSTR_VAL(file) : NULL;

	char *message = run(options);
	if (message) {
		zend_throw_exception(php_opencl_exception, message, 0);
		free(message);
	}
}
