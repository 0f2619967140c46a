/* The doctor's findings, each with a fix: why OpenCL misses a GPU, and why a card is not healthy. */
#ifndef OPENCL_DOCTOR_H
#define OPENCL_DOCTOR_H

#include "src/core/base/settings.h"
#include "src/core/health/health.h"
#include "src/core/sampling/monitor/feed.h"

typedef enum {
	OPENCL_SEVERITY_ERROR,
	OPENCL_SEVERITY_WARNING,
	OPENCL_SEVERITY_INFO,
	OPENCL_SEVERITY_COUNT
} opencl_severity;

typedef struct {
	const char *code;
	opencl_severity severity;
	const char *subject;
	const char *message;
	const char *fix;
	bool is_fault; /* a driver or a child failed, so the finding also goes to the error log */
} opencl_finding;

typedef struct {
	opencl_finding *items; /* the gravest first */
	size_t count;
	bool worth_retrying; /* a driver failed, there is no device, or a GPU is not served */
} opencl_findings;

typedef struct {
	const opencl_snapshot *snapshot; /* that of the cards, or NULL to leave OpenCL's drivers out */
	const opencl_cards *cards;
	const opencl_sample *sample;
	const opencl_feed *feed; /* or NULL */
	const char *damaged_file; /* of incidents or events, or NULL */
	opencl_server server;
	bool judges_health;
} opencl_evidence;

opencl_findings opencl_diagnose(const opencl_evidence *evidence);
void opencl_findings_free(opencl_findings *findings);

#endif
