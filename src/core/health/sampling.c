/* Trouble in getting a sample, which is no card's fault: a child that did not start, a look at the bus that failed, or
 * a monitor's file. */
#include "src/core/health/diagnosis.h"

#include <string.h>

static void check_start(opencl_diagnosis *diagnosis)
{
	const int error = diagnosis->evidence->sample->summary.start_error;

	if (error && !opencl_has_finding(diagnosis, OPENCL_SEVERITY_ERROR, "child_not_started")) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "child_not_started",
				.subject = "sensors",
				.message = opencl_say(diagnosis,
					"The cards were not read, because no child process could be started (%s). Their figures are those of the last sample.",
					strerror(error)),
				.fix = opencl_fix_limits(diagnosis),
			});
	}
}

static void check_discovery(opencl_diagnosis *diagnosis)
{
	if (diagnosis->evidence->sample->summary.discovery_failed &&
		!opencl_has_finding(diagnosis, OPENCL_SEVERITY_WARNING, "host_check_failed")) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "host_check_failed",
				.severity = OPENCL_SEVERITY_WARNING,
				.subject = "host",
				.message = "The look for cards in sysfs hung or crashed, so cards may be missing.",
				.fix = opencl_say(diagnosis, "# The kernel's log may say why:\n%sdmesg | tail", diagnosis->sudo),
			});
	}
}

static const char *describe(opencl_diagnosis *diagnosis, opencl_file_fault fault)
{
	switch (fault.kind) {
		case OPENCL_FILE_UNREADABLE:
			return opencl_say(diagnosis, "it cannot be read (%s)", strerror(fault.error));
		case OPENCL_FILE_NOT_PLAIN:
			return "it is a link, a pipe or something else that is not a plain file";
		case OPENCL_FILE_UNTRUSTED:
			return "someone other than its folder's owner can write it";
		case OPENCL_FILE_TOO_LARGE:
			return "it is larger than any that a monitor writes";
		case OPENCL_FILE_OTHER_VERSION:
			return "it was written by another version of the extension";
		case OPENCL_FILE_STALE:
			return "it is out of date";
		case OPENCL_FILE_ABSENT:
			return "the monitor was started without --processes";
		default:
			return "it is cut short, damaged or not a monitor's";
	}
}

static void check_feed(opencl_diagnosis *diagnosis, const opencl_feed *feed)
{
	const bool lacks_processes =
		diagnosis->evidence->sample == &feed->sample && feed->processes_fault.kind != OPENCL_FILE_GOOD;
	const char *path = opencl_monitor_is_down(feed) || lacks_processes ? opencl_say_text(diagnosis, feed->path) : NULL;

	if (feed->fault.kind == OPENCL_FILE_STALE) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "monitor_down",
				.severity = OPENCL_SEVERITY_WARNING,
				.subject = path,
				.message = opencl_say(diagnosis,
					"The monitor has died or stalled, and last wrote on %s. PHP takes its own samples, which miss new Xid errors.",
					opencl_say_time(diagnosis, feed->last_seen_at)),
				.fix = opencl_say(diagnosis,
					"%ssystemctl restart php-opencl-monitor\n# Where no monitor is wanted any more:\n# %srm -- %s",
					diagnosis->sudo, diagnosis->sudo, opencl_say_quoted(diagnosis, feed->path)),
			});
	} else if (opencl_monitor_is_down(feed)) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "monitor_ignored",
				.severity = OPENCL_SEVERITY_WARNING,
				.subject = path,
				.message = opencl_say(diagnosis, "%s is ignored, because %s. PHP takes its own samples.", path,
					describe(diagnosis, feed->fault)),
				.fix = opencl_say(diagnosis,
					"# Remove the file, and start the monitor again if you want one:\n%srm -f -- %s\n"
					"%ssystemctl restart php-opencl-monitor",
					diagnosis->sudo, opencl_say_quoted(diagnosis, feed->path), diagnosis->sudo),
			});
	} else if (lacks_processes) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "processes_not_published",
				.severity = OPENCL_SEVERITY_INFO,
				.subject = opencl_say(diagnosis, "%s" OPENCL_PROCESSES_SUFFIX, path),
				.message =
					opencl_say(diagnosis, "opencl.processes is on, but the monitor's list of them is not used: %s.",
						describe(diagnosis, feed->processes_fault)),
				.fix = "# Start the monitor with a group that PHP's user is in:\n"
					   "php-opencl monitor --processes --group www-data",
			});
	}
}

static void check_damage(opencl_diagnosis *diagnosis, const char *file)
{
	const char *path = opencl_say_text(diagnosis, file);

	opencl_add_finding(diagnosis,
		(opencl_finding){
			.code = "incidents_damaged",
			.severity = OPENCL_SEVERITY_WARNING,
			.subject = path,
			.message = opencl_say(diagnosis,
				"%s is damaged, unreadable or not to be trusted, so a card's earlier faults may be forgotten.", path),
			.fix = opencl_say(diagnosis,
				"# Look for them in the kernel's log, then remove the file:\n%sdmesg | grep -i xid\n%srm -- %s",
				diagnosis->sudo, diagnosis->sudo, opencl_say_quoted(diagnosis, file)),
		});
}

void opencl_check_sampling(opencl_diagnosis *diagnosis)
{
	check_start(diagnosis);
	check_discovery(diagnosis);
	if (diagnosis->evidence->damaged_file) {
		check_damage(diagnosis, diagnosis->evidence->damaged_file);
	}
	if (diagnosis->evidence->feed && diagnosis->evidence->feed->path) {
		check_feed(diagnosis, diagnosis->evidence->feed);
	}
}
