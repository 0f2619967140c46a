/* Runs all checks, and collects their findings. */
#include "src/core/health/diagnosis.h"

#include "src/core/base/process.h"

#include <stdlib.h>

static void read_host(opencl_diagnosis *diagnosis)
{
	opencl_bytes rest = diagnosis->snapshot->host;
	opencl_record record;

	if (opencl_record_take(&rest, OPENCL_TAG_HOST, &record)) {
		opencl_record_read(&record, &diagnosis->host, sizeof(diagnosis->host));
	}
	diagnosis->user = opencl_record_take(&rest, OPENCL_TAG_USER, &record)
		? opencl_say_bytes(diagnosis, record.body)
		: opencl_say(diagnosis, "%u", (unsigned) diagnosis->host.user_id);
	rest = diagnosis->snapshot->host;
	diagnosis->is_wsl = opencl_record_take(&rest, OPENCL_TAG_WSL, &record);
}

static void check_limits(opencl_diagnosis *diagnosis)
{
	if (diagnosis->snapshot->over_limit) {
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "limit_exceeded",
				.severity = OPENCL_SEVERITY_WARNING,
				.subject = "OpenCL",
				.message = opencl_say(diagnosis,
					"There are more than %d devices, %d platforms, %d drivers or 7 MiB of answers. The rest is left out.",
					OPENCL_MAX_DEVICES, OPENCL_MAX_PLATFORMS, OPENCL_MAX_DRIVERS),
				.fix = opencl_fix_variable(diagnosis, "OCL_ICD_VENDORS", "/a/folder/with/fewer/icd/files"),
			});
	}
}

static void check_still_running(opencl_diagnosis *diagnosis)
{
	opencl_add_finding(diagnosis,
		(opencl_finding){
			.code = "probe_running",
			.severity = OPENCL_SEVERITY_INFO,
			.subject = "OpenCL",
			.message = "Another worker's probe is still running. Only the drivers that have answered are listed.",
			.fix = "# Ask again in a few seconds. To see which driver is slow:\nphp-opencl doctor",
		});
}

static void check_drivers(opencl_diagnosis *diagnosis)
{
	const opencl_snapshot *snapshot = diagnosis->snapshot;

	read_host(diagnosis);
	diagnosis->listed_gpus = opencl_count_devices(snapshot->devices, snapshot->device_count, CL_DEVICE_TYPE_GPU);
	opencl_check_failures(diagnosis);
	check_limits(diagnosis);
	/* What is missing can be judged only once every driver has answered. */
	if (snapshot->complete) {
		opencl_check_nvidia_icd(diagnosis);
		opencl_check_nodes(diagnosis);
		opencl_check_empty_platforms(diagnosis);
		opencl_check_nothing_listed(diagnosis);
		opencl_check_unserved_gpus(diagnosis);
		opencl_check_unplaced_devices(diagnosis);
	} else {
		check_still_running(diagnosis);
	}
	diagnosis->worth_retrying |= snapshot->device_count == 0;
}

opencl_findings opencl_diagnose(const opencl_evidence *evidence)
{
	opencl_diagnosis diagnosis = {
		.evidence = evidence,
		.snapshot = evidence->snapshot,
		.host.server = evidence->server,
		.sudo = opencl_user_id() == 0 ? "" : "sudo ",
	};

	for (size_t i = 0; i < evidence->cards->count; i++) {
		diagnosis.reaches_a_card |= evidence->cards->items[i].assigned == OPENCL_ASSIGNED_YES;
		diagnosis.has_working_card |= opencl_card_works(&diagnosis, &evidence->cards->items[i]);
	}
	if (evidence->snapshot) {
		check_drivers(&diagnosis);
	}
	opencl_check_sampling(&diagnosis);
	opencl_check_cards(&diagnosis);

	opencl_buffer all = {0};
	for (size_t i = 0; i < OPENCL_SEVERITY_COUNT; i++) {
		opencl_buffer_append(&all, diagnosis.findings[i].data, diagnosis.findings[i].size);
		opencl_buffer_free(&diagnosis.findings[i]);
	}
	for (size_t i = 0; i < OPENCL_ITEMS(diagnosis.texts, char *); i++) {
		free(((char **) diagnosis.texts.data)[i]);
	}
	opencl_buffer_free(&diagnosis.texts);
	opencl_buffer_free(&diagnosis.coverages);
	return (opencl_findings){(opencl_finding *) all.data, OPENCL_ITEMS(all, opencl_finding), diagnosis.worth_retrying};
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
