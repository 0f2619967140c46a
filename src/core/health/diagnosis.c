/* Adding findings, and the pieces of which their messages and fixes are made. */
#include "src/core/health/diagnosis.h"

#include <string.h>
#include <time.h>

#ifdef _WIN32
/* There each thread has its own result. */
#define gmtime_r(time, out) ((void) (out), gmtime(time))
#endif

void opencl_add_finding(opencl_diagnosis *diagnosis, opencl_finding finding)
{
	finding.subject = opencl_format("%s", finding.subject);
	finding.message = opencl_format("%s", finding.message);
	finding.fix = opencl_format("%s", finding.fix);
	opencl_buffer_append(&diagnosis->findings[finding.severity], &finding, sizeof(finding));
	diagnosis->worth_retrying |= finding.is_fault;
	diagnosis->has_error |= finding.severity == OPENCL_SEVERITY_ERROR;
}

void opencl_add_note_if(opencl_diagnosis *diagnosis, bool is_note, opencl_finding finding)
{
	diagnosis->has_error |= finding.severity == OPENCL_SEVERITY_ERROR;
	finding.severity = is_note ? OPENCL_SEVERITY_INFO : finding.severity;
	opencl_add_finding(diagnosis, finding);
}

bool opencl_has_finding(const opencl_diagnosis *diagnosis, opencl_severity severity, const char *code)
{
	const opencl_finding *findings = (const opencl_finding *) diagnosis->findings[severity].data;

	for (size_t i = 0; i < OPENCL_ITEMS(diagnosis->findings[severity], opencl_finding); i++) {
		if (strcmp(findings[i].code, code) == 0) {
			return true;
		}
	}
	return false;
}

const char *opencl_say(opencl_diagnosis *diagnosis, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = opencl_vformat(format, arguments);
	va_end(arguments);
	opencl_buffer_append(&diagnosis->texts, &text, sizeof(text));
	return text;
}

static bool is_control(char c)
{
	return (unsigned char) c < ' ' || c == '\x7F';
}

const char *opencl_say_bytes(opencl_diagnosis *diagnosis, opencl_bytes text)
{
	char line[1024];

	/* Control characters become spaces, since the text goes into one line of a log or a terminal. */
	opencl_text_copy(line, sizeof(line), opencl_text(text));
	for (char *c = line; *c; c++) {
		*c = (char) (is_control(*c) ? ' ' : *c);
	}
	return opencl_say(diagnosis, "%s", line);
}

const char *opencl_say_text(opencl_diagnosis *diagnosis, const char *text)
{
	return opencl_say_bytes(diagnosis, opencl_string_bytes(text));
}

const char *opencl_say_time(opencl_diagnosis *diagnosis, double unix_time)
{
	const time_t seconds = (time_t) (unix_time > 0 ? unix_time : 0);
	struct tm parts;
	char text[32] = "";

	strftime(text, sizeof(text), "%Y-%m-%d %H:%M UTC", gmtime_r(&seconds, &parts));
	return opencl_say(diagnosis, "%s", text);
}

const char *opencl_say_quoted(opencl_diagnosis *diagnosis, const char *text)
{
	static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@";
	opencl_buffer inner = {0};

	if (*text && strspn(text, plain) == strlen(text)) {
		return text;
	}
	opencl_buffer_append(&inner, "", 0);
	for (; *text; text++) {
		const char *part = *text == '\'' ? "'\\''" : is_control(*text) ? "'?'" : NULL;
		opencl_buffer_append(&inner, part ? part : text, part ? strlen(part) : 1);
	}
	const char *quoted = opencl_say(diagnosis, "'%s'", inner.data);
	opencl_buffer_free(&inner);
	return quoted;
}

const char *opencl_fix_variable(opencl_diagnosis *diagnosis, const char *name, const char *value)
{
	switch (diagnosis->host.server) {
		case OPENCL_SERVER_FPM:
			return opencl_say(
				diagnosis, "; Add this to the pool's file, then restart PHP-FPM:\nenv[%s] = %s", name, value);
		case OPENCL_SERVER_APACHE:
			return opencl_say(
				diagnosis, "# Add this to /etc/apache2/envvars, then restart Apache:\nexport %s=%s", name, value);
		case OPENCL_SERVER_OTHER:
			return opencl_say(
				diagnosis, "# Set this where the server starts, then restart it:\nexport %s=%s", name, value);
		default:
			return opencl_say(diagnosis, "export %s=%s", name, value);
	}
}

const char *opencl_fix_restart(opencl_diagnosis *diagnosis)
{
	switch (diagnosis->host.server) {
		case OPENCL_SERVER_FPM:
			return opencl_say(diagnosis, "\n%ssystemctl restart 'php*-fpm.service'", diagnosis->sudo);
		case OPENCL_SERVER_APACHE:
			return opencl_say(diagnosis, "\n%ssystemctl restart apache2", diagnosis->sudo);
		case OPENCL_SERVER_OTHER:
			return "\n# Then restart the server.";
		default:
			return "\n# Then log in again.";
	}
}

const char *opencl_fix_access(opencl_diagnosis *diagnosis, const char *path)
{
	const char *quoted = opencl_say_quoted(diagnosis, path);

	return opencl_say(diagnosis,
		"%schmod -R a+rX -- %s\n# If that is not enough, this shows which folder above it is closed:\n%snamei -l -- %s",
		diagnosis->sudo, quoted, diagnosis->sudo, quoted);
}

const char *opencl_fix_install(opencl_diagnosis *diagnosis, const char *packages)
{
#ifdef _WIN32
	(void) diagnosis, (void) packages;
	return "# Install the GPU vendor's graphics driver, which brings OpenCL.";
#else
	return opencl_say(diagnosis, "# On Debian:\n%sapt-get install %s", diagnosis->sudo, packages);
#endif
}

const char *opencl_fix_limits(const opencl_diagnosis *diagnosis)
{
	return diagnosis->host.server == OPENCL_SERVER_NONE
		? "ulimit -n hard; ulimit -u hard"
		: "# Add this to the server's unit with \"systemctl edit\", then restart it:\n[Service]\nTasksMax=infinity\nLimitNOFILE=65536";
}
