/* Loaders and drivers that did not load, or that crashed, exited or hung. */
#include "src/core/health/diagnosis.h"

#include "src/core/opencl/probe/loader.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const char *signal_name(int number)
{
	switch (number) {
		case SIGSEGV:
			return "SIGSEGV";
		case SIGABRT:
			return "SIGABRT";
		case SIGILL:
			return "SIGILL";
		case SIGFPE:
			return "SIGFPE";
		case SIGTERM:
			return "SIGTERM";
#ifndef _WIN32
		case SIGBUS:
			return "SIGBUS";
		case SIGKILL:
			return "SIGKILL";
		case SIGSYS:
			return "SIGSYS";
		case SIGTRAP:
			return "SIGTRAP";
#endif
		default:
			return "a signal";
	}
}

static const char *subject_of(opencl_diagnosis *diagnosis, const opencl_driver *driver)
{
	const char *name = !driver                           ? "host"
		: strchr(driver->file, '/') || !*driver->library ? driver->file
														 : driver->library;

	return *name ? opencl_say_text(diagnosis, name) : "OpenCL loader";
}

static const char *describe(opencl_diagnosis *diagnosis, const opencl_driver *driver)
{
	if (!driver || !*driver->file) {
		return driver ? "The OpenCL loader, or one of its drivers,"
					  : "The check of this machine's GPUs and device files";
	}
	return opencl_say(diagnosis, "The driver %s (named by %s)", opencl_say_text(diagnosis, driver->library),
		opencl_say_text(diagnosis, driver->file));
}

static const char *fix_driver(opencl_diagnosis *diagnosis, const opencl_driver *driver)
{
	if (!driver || !*driver->file) {
		return opencl_say(diagnosis, "# The kernel's log may say why:\n%sdmesg | tail", diagnosis->sudo);
	}
	if (strcmp(driver->file, "OCL_ICD_VENDORS") == 0) {
		return opencl_fix_variable(diagnosis, driver->file, OPENCL_VENDORS_FOLDER "/");
	}
	if (strcmp(driver->file, "OCL_ICD_FILENAMES") == 0) {
		return diagnosis->host.server == OPENCL_SERVER_FPM
			? "; Reinstall the driver, or take it out of this line of the pool's file:\n;env[OCL_ICD_FILENAMES] = ..."
			: "# Reinstall the driver, or stop naming it:\nunset OCL_ICD_FILENAMES";
	}
	return opencl_say(diagnosis, "# Reinstall the driver, or switch it off:\n%smv -- %s %s", diagnosis->sudo,
		opencl_say_quoted(diagnosis, driver->file),
		opencl_say_quoted(diagnosis, opencl_say(diagnosis, "%s.disabled", driver->file)));
}

static void add_load_error(opencl_diagnosis *diagnosis, const opencl_driver *driver, const opencl_record *record)
{
	const char *reason = opencl_say_bytes(diagnosis, record->body);
	opencl_finding finding = {
		.code = "driver_not_loaded",
		.subject = subject_of(diagnosis, driver),
		.message = opencl_say(diagnosis, "%s does not load: %s.", describe(diagnosis, driver), reason),
		.fix = fix_driver(diagnosis, driver),
		.is_fault = true,
	};

	if (record->number == OPENCL_LOAD_ICD_PERMISSION) {
		finding.message = opencl_say(diagnosis, "User %s may not read %s.", diagnosis->user, finding.subject);
		finding.fix = opencl_fix_access(diagnosis, driver->file);
	} else if (record->number == OPENCL_LOAD_ICD_FILE) {
		finding.message =
			opencl_say(diagnosis, "%s names no driver for user %s: %s.", finding.subject, diagnosis->user, reason);
	} else if (record->number == OPENCL_LOAD_LIBRARY && strchr(driver->library, '/') &&
		strstr(reason, strerror(EACCES))) {
		finding.fix = opencl_fix_access(diagnosis, driver->library);
	} else if (record->number == OPENCL_LOAD_LOADER) {
		/* A missing loader is not logged as a fault, because the extension also runs on machines without OpenCL. */
		finding = (opencl_finding){
			.code = "no_loader",
			.subject = "OpenCL loader",
			.message = opencl_say(diagnosis, "The OpenCL loader does not load: %s.", reason),
			.fix = diagnosis->host.names_its_loader
				? "; Correct this in php.ini, or empty it for the system's loader:\nopencl.library ="
				: opencl_fix_install(diagnosis, "ocl-icd-libopencl1"),
		};
	}
	opencl_add_note_if(
		diagnosis, !finding.is_fault && !diagnosis->host.names_its_loader && diagnosis->has_working_card, finding);
}

static const char *describe_end(opencl_diagnosis *diagnosis, const opencl_failure *failure)
{
	switch (failure->kind) {
		case OPENCL_FAILURE_SIGNAL:
			return opencl_say(diagnosis, "crashed with %s (signal %d)", signal_name(failure->code), failure->code);
		case OPENCL_FAILURE_EXIT:
			return opencl_say(diagnosis, "exited with status %d", failure->code);
		case OPENCL_FAILURE_STUCK:
			return opencl_say(
				diagnosis, "is not asked again while process %d, which hung in it, cannot be killed", failure->code);
		case OPENCL_FAILURE_NOT_STARTED:
			return opencl_say(
				diagnosis, "was not asked, because no child process could be started (%s)", strerror(failure->code));
		default:
			return opencl_say(diagnosis, "hung and timed out (opencl.timeout is %g s)", diagnosis->host.timeout);
	}
}

static const char *describe_step(opencl_diagnosis *diagnosis, uint64_t step)
{
	const unsigned platform = (unsigned) (step >> 48), device = (unsigned) (step >> 32) & 0xFFFF;
	const opencl_query *query =
		opencl_query_find(&opencl_tables[device ? OPENCL_TABLE_DEVICE : OPENCL_TABLE_PLATFORM], (cl_uint) step);
	const char *asked = query                          ? query->name
		: (cl_uint) step == OPENCL_STEP_DEFAULT_DEVICE ? "the default device"
													   : "the custom devices";

	return device ? opencl_say(diagnosis, "%s of its device %u", asked, device - 1)
				  : opencl_say(diagnosis, "%s of its platform %u", asked, platform);
}

static void add_failure(
	opencl_diagnosis *diagnosis, const opencl_driver *driver, const opencl_failure *failure, size_t repeats)
{
	static const char *const codes[] = {
		[OPENCL_FAILURE_SIGNAL] = "driver_crashed",
		[OPENCL_FAILURE_EXIT] = "driver_exited",
		[OPENCL_FAILURE_TIMEOUT] = "driver_timeout",
		[OPENCL_FAILURE_STUCK] = "driver_stuck",
		[OPENCL_FAILURE_NOT_STARTED] = "child_not_started",
	};
	const char *output = opencl_say_bytes(diagnosis, (opencl_bytes){failure->output, sizeof(failure->output)});
	const char *when = "";
	opencl_finding finding = {
		.code = codes[failure->kind],
		.subject = subject_of(diagnosis, driver),
		.fix = fix_driver(diagnosis, driver),
		.is_fault = true,
	};

	diagnosis->worth_retrying = true;
	if (failure->kind == OPENCL_FAILURE_NOT_STARTED) {
		/* Debian's PHP crashes if it logs while it is out of descriptors, because it must open its time zones. */
		finding.is_fault = failure->code != EMFILE && failure->code != ENFILE;
		finding.fix = opencl_fix_limits(diagnosis);
	} else if (failure->kind == OPENCL_FAILURE_STUCK) {
		finding.fix =
			opencl_say(diagnosis, "# See where it waits, then reset the card or the machine:\n%scat /proc/%d/stack",
				diagnosis->sudo, failure->code);
	} else if (!driver) {
		finding.code = "host_check_failed";
		finding.severity = OPENCL_SEVERITY_WARNING;
	} else if (failure->step != OPENCL_NO_STEP) {
		finding.code = "query_failed";
		finding.severity = OPENCL_SEVERITY_WARNING;
		when = opencl_say(diagnosis, " when asked for %s%s, so that answer is missing",
			describe_step(diagnosis, failure->step), repeats ? " and of others" : "");
	}
	finding.message = opencl_say(diagnosis, "%s %s%s.%s%s", describe(diagnosis, driver),
		describe_end(diagnosis, failure), when, *output ? " Its output ended: " : "", output);
	opencl_add_finding(diagnosis, finding);
}

/* How many of the failures are in steps of the same kind, which for a driver is the same query. */
static size_t count_alike(opencl_bytes records, const opencl_failure *failure)
{
	opencl_record record;
	opencl_failure other;
	size_t count = 0;

	while (opencl_record_take(&records, OPENCL_TAG_FAILURE, &record)) {
		count +=
			opencl_record_read(&record, &other, sizeof(other)) && (uint32_t) other.step == (uint32_t) failure->step;
	}
	return count;
}

static void check_section(opencl_diagnosis *diagnosis, const opencl_driver *driver, opencl_bytes records)
{
	opencl_bytes rest = records;
	opencl_record record;
	opencl_failure failure;

	while (opencl_record_next(&rest, &record)) {
		if (record.tag == OPENCL_TAG_LOAD_ERROR && driver) {
			add_load_error(diagnosis, driver, &record);
		} else if (record.tag == OPENCL_TAG_FAILURE && opencl_record_read(&record, &failure, sizeof(failure)) &&
			failure.kind < OPENCL_FAILURE_TOO_LARGE &&
			count_alike((opencl_bytes){records.data, records.size - rest.size}, &failure) == 1) {
			add_failure(diagnosis, driver, &failure, count_alike(rest, &failure));
		}
	}
}

void opencl_check_failures(opencl_diagnosis *diagnosis)
{
	const opencl_snapshot *snapshot = diagnosis->snapshot;

	for (size_t i = 0; i < snapshot->driver_count; i++) {
		if (snapshot->drivers[i].failed) {
			check_section(diagnosis, &snapshot->drivers[i], snapshot->drivers[i].records);
		}
	}
	/* Where no child starts at all, a driver's finding already says so. */
	if (!opencl_has_finding(diagnosis, OPENCL_SEVERITY_ERROR, "child_not_started")) {
		check_section(diagnosis, NULL, snapshot->host);
	}
}
