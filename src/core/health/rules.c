/* The rules of a card's health, each with its condition and its words. Every comparison with an unknown figure, which
 * is NAN, is false. So nothing is held against a card on a guess. */
#include "src/core/health/diagnosis.h"

#include <math.h>
#include <string.h>

/* In °C: how near to its own limit a card is hot, and from where on one that gives no limit is. */
#define HOT_MARGIN 5.0
#define HOT_WITHOUT_LIMIT 85.0

/* An idle card may narrow its link to save power, so the link counts only from this load on. */
#define BUSY 0.5

#define XID_SECONDS (24 * 3600.0)

typedef struct {
	const opencl_gpu *gpu;
	opencl_assignment assigned;
	opencl_verdict verdict;
	/* Both are NULL where only the verdict is wanted. */
	opencl_diagnosis *diagnosis;
	const opencl_card *card;
} examination;

#define FIGURE(id) (self->gpu->reading.figures[OPENCL_FIGURE_##id])
#define FACT(id) (self->gpu->facts.hardware[OPENCL_FACT_##id].number)
#define SAY(...) opencl_say(self->diagnosis, __VA_ARGS__)
#define SUDO (self->diagnosis->sudo)

/* Every poll judges every card, so the words are made only where findings are wanted. The message follows the card's
 * name. */
#define RULE(code, severity, condition, message, fix) \
	((condition) && count(self, code, OPENCL_SEVERITY_##severity) \
			? report(self, code, OPENCL_SEVERITY_##severity, message, fix) \
			: (void) 0)

/* Adds a rule that applies to the verdict, and returns whether its words are wanted. */
static bool count(examination *self, const char *code, opencl_severity severity)
{
	opencl_verdict *verdict = &self->verdict;

	if (severity != OPENCL_SEVERITY_INFO) {
		const bool is_critical = severity == OPENCL_SEVERITY_ERROR || verdict->health == OPENCL_HEALTH_CRITICAL;
		verdict->health = is_critical ? OPENCL_HEALTH_CRITICAL : OPENCL_HEALTH_WARNING;
		verdict->faults = opencl_hash(verdict->faults, code, strlen(code));
	}
	return self->diagnosis != NULL;
}

static void report(examination *self, const char *code, opencl_severity severity, const char *message, const char *fix)
{
	const opencl_card *card = self->card;
	const char *name = opencl_say_text(self->diagnosis, card->specs.name);

	message = SAY("The %s%s%s %s", *name ? name : "card", card->has_address ? " at " : "",
		card->has_address ? card->specs.pci_address : "", message);
	opencl_add_finding(self->diagnosis, (opencl_finding){code, severity, card->id, message, .fix = fix});
}

static const char *fix_by_log(const examination *self, const char *advice)
{
	const char *address = self->card->has_address ? self->card->specs.pci_address : "gpu";

	/* NVIDIA's driver logs an address without its function. */
	return SAY("# %s The kernel's log may say more:\n%sdmesg | grep -i %.*s", advice, SUDO, (int) strcspn(address, "."),
		address);
}

static const char *fix_by_reset(const examination *self, const char *advice)
{
	return SAY("# %s\n# Stop the card's jobs and the monitor, then reset the card or reboot:\n%sreboot", advice, SUDO);
}

/* These notes explain what is missing from a list, and so are given also where health is not asked for. */
static void check_lists(examination *self, bool judges_health)
{
	const opencl_process_listing listing = self->gpu->listing;

	RULE("card_not_assigned", INFO,
		self->assigned == OPENCL_ASSIGNED_NO && self->gpu->reading.reason != OPENCL_REASON_PASSED_THROUGH &&
			(judges_health || self->diagnosis->reaches_a_card),
		"was not given to this container or service.",
		"# Nothing is wrong, unless its jobs are meant to run here. Then pass its device file in.");
	RULE("processes_unreadable", INFO, listing == OPENCL_PROCESSES_FAILED,
		"has no list of processes, because its driver refused, hung or crashed when asked.",
		"# Where this shows one, this user lacks the rights to it:\nsudo php-opencl status --processes");
	RULE("too_many_processes", INFO, listing == OPENCL_PROCESSES_TOO_MANY,
		SAY("has more processes than are listed: %d on a card, or %d on all together.", OPENCL_MAX_CARD_PROCESSES,
			OPENCL_MAX_PROCESSES),
		"# Look for a program that leaves processes behind:\nps -eo comm= | sort | uniq -c | sort -n | tail");
}

static const char *fix_denial(const examination *self)
{
	const opencl_evidence *evidence = self->diagnosis->evidence;

	if (evidence->feed && evidence->sample == &evidence->feed->sample) {
		return "# It is the monitor that is denied. Add the group of the card's device files with\n"
			   "# \"systemctl edit php-opencl-monitor\", then restart it:\n[Service]\nSupplementaryGroups=render";
	}
	return SAY("# Add this user to the groups video and render, or let the monitor read the card:\n"
			   "%ssystemctl enable --now php-opencl-monitor",
		SUDO);
}

static const char *fix_missing_sensors(const examination *self)
{
	switch (self->gpu->reading.reason) {
		case OPENCL_REASON_LIBRARY_MISSING:
			return "# Install the driver's libnvidia-ml.so.1, or start the container with:\n"
				   "--gpus all -e NVIDIA_DRIVER_CAPABILITIES=compute,utility";
		case OPENCL_REASON_NO_KERNEL_DRIVER:
			return fix_by_log(self, "Install the vendor's kernel driver, and reboot.");
		case OPENCL_REASON_NOT_SAMPLED:
			return "# Ask again in a few seconds:\nphp-opencl status";
		default:
			return "# Nothing is wrong with the card, but it is not watched.";
	}
}

static void check_state(examination *self)
{
	const opencl_reason reason = self->gpu->reading.reason;
	const opencl_state state = opencl_state_of(reason);
	const char *why = opencl_reason_meanings[reason];
	const bool is_ours = self->assigned != OPENCL_ASSIGNED_NO;

	RULE("card_lost", ERROR, state == OPENCL_STATE_LOST, SAY("is lost. %s", why),
		fix_by_log(self, "Reboot, and check its seat and power."));
	RULE("card_unresponsive", ERROR, state == OPENCL_STATE_UNRESPONSIVE, SAY("does not respond. %s", why),
		fix_by_log(self, "If that lasts, reset it or reboot."));
	RULE("nvml_mismatch", ERROR, reason == OPENCL_REASON_NVML_MISMATCH, SAY("is not watched. %s", why),
		SAY("# Load the kernel's driver that belongs to the library:\n%sreboot", SUDO));
	RULE("sensors_denied", WARNING, state == OPENCL_STATE_DENIED && is_ours, SAY("cannot be read. %s", why),
		fix_denial(self));
	RULE("card_asleep", INFO, state == OPENCL_STATE_ASLEEP, "is asleep, and was not woken to be read.",
		"# Nothing is wrong. It wakes when a program uses it.");
	RULE("card_passed_through", INFO, reason == OPENCL_REASON_PASSED_THROUGH, "is set aside for a virtual machine.",
		"# Nothing is wrong. Watch the card from inside that machine.");
	RULE("no_sensors", INFO,
		state == OPENCL_STATE_UNSUPPORTED && is_ours && !self->verdict.faults && reason != OPENCL_REASON_PASSED_THROUGH,
		SAY("gives no figures. %s", why), fix_missing_sensors(self));
	RULE("persistence_off", INFO, self->gpu->reading.starts_slowly && FACT(PERSISTENCE_MODE) == 0,
		"has persistence mode off, and NVML took over a second to start.",
		SAY("%ssystemctl enable --now nvidia-persistenced", SUDO));
}

static void check_memory(examination *self)
{
	RULE("ecc_uncorrected", ERROR, FIGURE(ECC_ERRORS) > 0,
		SAY("has had %.0f uncorrected ECC error%s since its driver was loaded.", FIGURE(ECC_ERRORS),
			FIGURE(ECC_ERRORS) > 1 ? "s" : ""),
		fix_by_reset(self, "Results may be wrong. If the errors return, have the card replaced."));
	RULE("memory_repair_failed", ERROR, FIGURE(MEMORY_REPAIR) == OPENCL_REPAIR_FAILED,
		"has bad memory that it could not replace.",
		fix_by_log(self, "Take the card out of service, and have it replaced."));
	RULE("memory_repair_pending", WARNING, FIGURE(MEMORY_REPAIR) == OPENCL_REPAIR_PENDING,
		"has bad memory that it will replace at its next reset.",
		fix_by_reset(self, "Until then, the bad memory is still in use."));
}

static const char *say_throttles(const examination *self, unsigned throttles)
{
	const char *list = "";

	for (size_t i = 0; i < OPENCL_THROTTLE_COUNT; i++) {
		list = throttles >> i & 1 ? SAY("%s%s%s", list, *list ? ", " : "", opencl_throttle_names[i]) : list;
	}
	return list;
}

static void check_heat_and_power(examination *self)
{
	static const char cooling[] =
		"# Check the fans, the airflow and the power supply, then watch:\nphp-opencl status --watch";
	const double temperature = FIGURE(TEMPERATURE), limit = FACT(TEMPERATURE_LIMIT);
	const unsigned throttles = FIGURE(THROTTLE) > 0 ? (unsigned) FIGURE(THROTTLE) : 0;
	const unsigned harmful = throttles &
		(1U << OPENCL_THROTTLE_THERMAL | 1U << OPENCL_THROTTLE_HARDWARE_SLOWDOWN | 1U << OPENCL_THROTTLE_POWER_BRAKE);

	RULE("card_hot", WARNING, temperature >= (isnan(limit) ? HOT_WITHOUT_LIMIT : limit - HOT_MARGIN),
		SAY("is at %.0f °C. %s", temperature,
			isnan(limit) ? SAY("It gives no limit, and counts as hot from %.0f °C.", HOT_WITHOUT_LIMIT)
						 : SAY("It slows itself at %.0f °C.", limit)),
		cooling);
	RULE("card_throttled", WARNING, harmful,
		SAY("is slowed down (%s)%s.", say_throttles(self, harmful),
			isnan(temperature) ? "" : SAY(" at %.0f °C", temperature)),
		cooling);
	RULE("power_capped", INFO, throttles & 1U << OPENCL_THROTTLE_POWER_CAP,
		SAY("runs at its power limit%s.", isnan(FIGURE(POWER_LIMIT)) ? "" : SAY(" of %.0f W", FIGURE(POWER_LIMIT))),
		"# Nothing is wrong. A card under full load does that.");
}

static void check_links(examination *self)
{
	const double lanes = FIGURE(PCIE_WIDTH), of_card = FACT(PCIE_MAX_WIDTH), of_slot = FACT(PCIE_SLOT_WIDTH);

	RULE("pcie_link_narrow", WARNING, FIGURE(UTILIZATION) >= BUSY && lanes < of_card && lanes < of_slot,
		SAY("is busy on %.0f PCIe lanes, where it and its slot have %.0f.", lanes,
			of_card < of_slot ? of_card : of_slot),
		fix_by_log(self, "Seat the card and its riser again, and see whether the slot shares its lanes."));
	RULE("nvlink_down", WARNING, FIGURE(NVLINKS_DOWN) > 0,
		SAY("has lost %.0f of the NVLinks that were active.", FIGURE(NVLINKS_DOWN)),
		"# Reset the linked cards or reboot, and check the bridge. To see each link:\nnvidia-smi nvlink --status");
}

static const char *say_xid(const examination *self, double code, double time, const char *cause)
{
	const long minute = (long) fmod(time, 86400) / 60;

	return SAY("reported Xid %.0f at %02ld:%02ld UTC, which %s.", code, minute / 60, minute % 60, cause);
}

static void check_xids(examination *self)
{
	const double yesterday = self->gpu->reading.sampled_at - XID_SECONDS;

	RULE("xid_hardware", ERROR, FIGURE(HARDWARE_XID_AT) > yesterday,
		say_xid(self, FIGURE(HARDWARE_XID), FIGURE(HARDWARE_XID_AT), "points to the hardware"),
		fix_by_log(self, "Reset the card or reboot. If the error returns, have the card checked."));
	RULE("xid_program", INFO, FIGURE(XID_AT) > yesterday && FIGURE(XID) != FIGURE(HARDWARE_XID),
		say_xid(self, FIGURE(XID), FIGURE(XID_AT), "does not point to the hardware"),
		fix_by_log(self, "As a rule a program has caused it."));
}

static opencl_verdict examine(examination *self)
{
	self->verdict.health = self->gpu->reading.reason ? OPENCL_HEALTH_UNKNOWN : OPENCL_HEALTH_OK;
	check_state(self);
	check_memory(self);
	check_xids(self);
	check_heat_and_power(self);
	check_links(self);
	return self->verdict;
}

opencl_verdict opencl_judge(const opencl_gpu *gpu, opencl_assignment assigned)
{
	return examine(&(examination){gpu, .assigned = assigned});
}

void opencl_check_cards(opencl_diagnosis *diagnosis)
{
	const opencl_evidence *evidence = diagnosis->evidence;

	for (size_t i = 0; i < evidence->cards->count; i++) {
		const opencl_card *card = &evidence->cards->items[i];
		examination self = {opencl_card_gpu(card, evidence->sample), card->assigned, .diagnosis = diagnosis, card};
		if (evidence->judges_health) {
			examine(&self);
		}
		check_lists(&self, evidence->judges_health);
	}
}
