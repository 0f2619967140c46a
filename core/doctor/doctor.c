#include "core/doctor/checkup.h"

#include <stdlib.h>
#include <string.h>

void opencl_add_finding(opencl_checkup *checkup, opencl_finding finding)
{
	opencl_findings *findings = &checkup->findings;
	size_t at = findings->count;

	finding.subject = opencl_format("%s", finding.subject);
	finding.message = opencl_format("%s", finding.message);
	finding.fix = opencl_format("%s", finding.fix);
	findings->items = opencl_resize(findings->items, ++findings->count, sizeof(finding));
	/* The gravest first */
	for (; at > 0 && findings->items[at - 1].severity > finding.severity; at--) {
		findings->items[at] = findings->items[at - 1];
	}
	findings->items[at] = finding;
	findings->worth_retrying |= finding.is_fault;
}

static void read_host(opencl_checkup *checkup)
{
	opencl_bytes rest = checkup->snapshot->host;
	opencl_record record;

	if (opencl_record_take(&rest, OPENCL_TAG_HOST, &record)) {
		opencl_record_read(&record, &checkup->host, sizeof(checkup->host));
	}
	checkup->user = opencl_record_take(&rest, OPENCL_TAG_USER, &record)
		? opencl_say_bytes(checkup, record.body)
		: opencl_say(checkup, "%u", (unsigned) checkup->host.user_id);
	checkup->sudo = checkup->host.user_id == 0 ? "" : "sudo ";
}

static void check_limits(opencl_checkup *checkup)
{
	if (checkup->snapshot->over_limit) {
		opencl_add_finding(checkup,
			(opencl_finding){
				.code = "limit_exceeded",
				.severity = OPENCL_SEVERITY_WARNING,
				.subject = "OpenCL",
				.message = opencl_say(checkup,
					"There are more than %d devices, %d platforms, %d drivers or 7 MiB of answers. The rest is left out.",
					OPENCL_MAX_DEVICES, OPENCL_MAX_PLATFORMS, OPENCL_MAX_DRIVERS),
				.fix = opencl_fix_variable(checkup, "OCL_ICD_VENDORS", "/a/folder/with/fewer/icd/files"),
			});
	}
}

static void check_still_running(opencl_checkup *checkup)
{
	opencl_add_finding(checkup,
		(opencl_finding){
			.code = "probe_running",
			.severity = OPENCL_SEVERITY_INFO,
			.subject = "OpenCL",
			.message = "Another worker's probe is still running. Only the drivers that have answered are listed.",
			.fix = "# Ask again in a few seconds. To see which driver is slow:\nphp-opencl doctor",
		});
}

opencl_findings opencl_diagnose(const opencl_snapshot *snapshot)
{
	opencl_checkup checkup = {.snapshot = snapshot};

	read_host(&checkup);
	opencl_match_gpus(&checkup);
	opencl_check_failures(&checkup);
	check_limits(&checkup);
	/* What is missing can be judged only once every driver has answered. */
	if (snapshot->complete) {
		opencl_check_nvidia_icd(&checkup);
		opencl_check_nodes(&checkup);
		opencl_check_empty_platforms(&checkup);
		opencl_check_nothing_listed(&checkup);
		opencl_check_unserved_gpus(&checkup);
	} else {
		check_still_running(&checkup);
	}
	checkup.findings.worth_retrying |= snapshot->device_count == 0 || checkup.unserved_gpus > 0;

	for (size_t at = 0; at < checkup.texts.size; at += sizeof(char *)) {
		char *text;
		memcpy(&text, checkup.texts.data + at, sizeof(text));
		free(text);
	}
	opencl_buffer_free(&checkup.texts);
	free(checkup.is_served);
	return checkup.findings;
}

void opencl_findings_free(opencl_findings *findings)
{
	for (size_t i = 0; i < findings->count; i++) {
		free((char *) findings->items[i].subject);
		free((char *) findings->items[i].message);
		free((char *) findings->items[i].fix);
	}
	free(findings->items);
	*findings = (opencl_findings){0};
}
