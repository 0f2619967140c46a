/* What the doctor's checks share. A check is a function of the evidence that adds findings. */
#ifndef OPENCL_DIAGNOSIS_H
#define OPENCL_DIAGNOSIS_H

#include "src/core/health/doctor.h"
#include "src/core/runner/runner.h"
#include "src/core/opencl/snapshot/format.h"
#include "src/core/specs/vendors.h"

/* How OpenCL's drivers serve one vendor's GPUs. The vendor 0 stands for GPUs that are not on the PCI bus. */
typedef struct {
	uint32_t vendor_id;
	bool lists_some;
	bool misses_some;
	bool has_driver; /* one that could serve them is installed, whether or not it works */
	bool has_working_card;
	const char *fix; /* of the first finding that explains why some are missed, or NULL */
} opencl_coverage;

typedef struct {
	const opencl_evidence *evidence;
	const opencl_snapshot *snapshot; /* the same as evidence->snapshot */
	opencl_buffer findings[OPENCL_SEVERITY_COUNT]; /* arrays of opencl_finding */
	bool worth_retrying;
	opencl_host host;
	const char *user; /* the name, or the number where there is none */
	const char *sudo; /* "sudo ", or nothing for root */
	size_t listed_gpus;
	bool reaches_a_card;
	bool has_working_card;
	bool has_error; /* or a note that would be one */
	bool is_wsl;
	opencl_buffer coverages;
	opencl_buffer texts; /* pointers to all that opencl_say() made */
} opencl_diagnosis;

/* Each returns a text that lasts until the diagnosis ends: formatted, or made safe for one line of a terminal. */
const char *opencl_say(opencl_diagnosis *diagnosis, const char *format, ...) OPENCL_PRINTF(2);
const char *opencl_say_bytes(opencl_diagnosis *diagnosis, opencl_bytes text);
const char *opencl_say_text(opencl_diagnosis *diagnosis, const char *text);
const char *opencl_say_time(opencl_diagnosis *diagnosis, double unix_time);
/* Quotes the text as one word for the shell, whatever it holds. */
const char *opencl_say_quoted(opencl_diagnosis *diagnosis, const char *text);

/* Fixes: the line that sets a variable for this server, and the command that restarts it (after a line break). */
const char *opencl_fix_variable(opencl_diagnosis *diagnosis, const char *name, const char *value);
const char *opencl_fix_restart(opencl_diagnosis *diagnosis);
/* Lets everyone read a file or folder. */
const char *opencl_fix_access(opencl_diagnosis *diagnosis, const char *path);
const char *opencl_fix_install(opencl_diagnosis *diagnosis, const char *packages);
/* Raises the limits that keep a child from starting. */
const char *opencl_fix_limits(const opencl_diagnosis *diagnosis);

/* Gets a driver for a card that none lists. */
const char *opencl_fix_driver_for(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor);

/* The vendor's own OpenCL driver, if it is installed and has not failed. */
const opencl_driver *opencl_find_own_driver(const opencl_snapshot *snapshot, const opencl_vendor *vendor);

/* Copies the finding's texts. */
void opencl_add_finding(opencl_diagnosis *diagnosis, opencl_finding finding);
/* OpenCL is optional, so that it is not installed is only a note where the cards work without it. */
void opencl_add_note_if(opencl_diagnosis *diagnosis, bool is_note, opencl_finding finding);
bool opencl_has_finding(const opencl_diagnosis *diagnosis, opencl_severity severity, const char *code);

static inline const opencl_gpu *opencl_gpu_of(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return opencl_card_gpu(card, diagnosis->evidence->sample);
}

static inline bool opencl_card_works(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	const opencl_reason reason = opencl_gpu_of(diagnosis, card)->reading.reason;

	return card->assigned != OPENCL_ASSIGNED_NO && (reason == OPENCL_REASON_NONE || reason == OPENCL_REASON_SUSPENDED);
}

/* A container that has some of the cards was meant to have only those. */
bool opencl_is_withheld(const opencl_diagnosis *diagnosis, const opencl_card *card);
/* Whether a driver should list the card, and none does. An unplaced device may be it, and a lost card is excused. */
bool opencl_is_missed(const opencl_diagnosis *diagnosis, const opencl_card *card);

/* The pointer is good until the next call. */
opencl_coverage *opencl_coverage_of(opencl_diagnosis *diagnosis, uint32_t vendor_id);
/* Adds a finding that explains why GPUs of the vendor are missed. */
void opencl_add_cause(opencl_diagnosis *diagnosis, uint32_t vendor_id, opencl_finding finding);

/* A finding that explains missing GPUs is an error where OpenCL lists none at all, and otherwise a warning. */
static inline opencl_severity opencl_cause_severity(const opencl_diagnosis *diagnosis)
{
	return diagnosis->listed_gpus ? OPENCL_SEVERITY_WARNING : OPENCL_SEVERITY_ERROR;
}

void opencl_check_failures(opencl_diagnosis *diagnosis);
void opencl_check_nvidia_icd(opencl_diagnosis *diagnosis);
void opencl_check_nodes(opencl_diagnosis *diagnosis);
void opencl_check_empty_platforms(opencl_diagnosis *diagnosis);
void opencl_check_unserved_gpus(opencl_diagnosis *diagnosis);
void opencl_check_nothing_listed(opencl_diagnosis *diagnosis);
void opencl_check_unplaced_devices(opencl_diagnosis *diagnosis);

/* These need no snapshot. */
void opencl_check_sampling(opencl_diagnosis *diagnosis);
void opencl_check_cards(opencl_diagnosis *diagnosis);

#endif
