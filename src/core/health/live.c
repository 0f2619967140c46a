/* Words for the checks that a card's verdict rests on. Whether one applies is judged in health.c. */
#include "src/core/health/diagnosis.h"

#include <math.h>
#include <string.h>

typedef struct {
	opencl_diagnosis *diagnosis;
	const opencl_gpu *gpu;
	const double *figures;
	const char *name; /* to begin a sentence with */
	const char *address;
} patient;

typedef struct {
	const char *message;
	const char *fix;
} wording;

#define SAY(...) opencl_say(card->diagnosis, __VA_ARGS__)

static const char *fix_by_log(const patient *card, const char *advice)
{
	/* NVIDIA's driver logs an address without its function. */
	return SAY("# %s The kernel's log may say more:\n%sdmesg | grep -i %.*s", advice, card->diagnosis->sudo,
		(int) strcspn(card->address, "."), card->address);
}

static const char *fix_by_reset(const patient *card, const char *advice)
{
	return SAY("# %s\n# Stop the card's jobs and the monitor, then reset the card or reboot:\n%sreboot", advice,
		card->diagnosis->sudo);
}

static const char *with_reason(const patient *card, const char *what)
{
	return SAY("%s %s. %s", card->name, what, opencl_reason_meanings[card->gpu->reading.reason]);
}

static const char *say_xid(const patient *card, opencl_figure_id code, opencl_figure_id time, const char *cause)
{
	const long minute = (long) fmod(card->figures[time], 86400) / 60;

	return SAY("%s reported Xid %.0f at %02ld:%02ld UTC, which %s.", card->name, card->figures[code], minute / 60,
		minute % 60, cause);
}

static const char *say_temperature(const patient *card)
{
	const double limit = card->gpu->facts.hardware[OPENCL_FACT_TEMPERATURE_LIMIT].number;

	return SAY("%s is at %.0f °C. %s", card->name, card->figures[OPENCL_FIGURE_TEMPERATURE],
		isnan(limit) ? SAY("It gives no limit, and counts as hot from %.0f °C.", opencl_hot_temperature(card->gpu))
					 : SAY("It slows itself at %.0f °C.", limit));
}

static const char *say_throttling(const patient *card)
{
	const unsigned reasons = (unsigned) card->figures[OPENCL_FIGURE_THROTTLE] & OPENCL_HARMFUL_THROTTLES;
	const double temperature = card->figures[OPENCL_FIGURE_TEMPERATURE];
	const char *list = "";

	for (size_t i = 0; i < OPENCL_THROTTLE_COUNT; i++) {
		list = reasons >> i & 1 ? SAY("%s%s%s", list, *list ? ", " : "", opencl_throttle_names[i]) : list;
	}
	return SAY(
		"%s is slowed down (%s)%s.", card->name, list, isnan(temperature) ? "" : SAY(" at %.0f °C", temperature));
}

static const char *say_power_cap(const patient *card)
{
	const double limit = card->figures[OPENCL_FIGURE_POWER_LIMIT];

	return SAY("%s runs at its power limit%s.", card->name, isnan(limit) ? "" : SAY(" of %.0f W", limit));
}

static const char *fix_missing_sensors(const patient *card)
{
	switch (card->gpu->reading.reason) {
		case OPENCL_REASON_LIBRARY_MISSING:
			return "# Install the driver's libnvidia-ml.so.1, or start the container with:\n"
				   "--gpus all -e NVIDIA_DRIVER_CAPABILITIES=compute,utility";
		case OPENCL_REASON_NO_KERNEL_DRIVER:
			return fix_by_log(card, "Install the vendor's kernel driver, and reboot.");
		case OPENCL_REASON_NOT_SAMPLED:
			return "# Ask again in a few seconds:\nphp-opencl status";
		default:
			return "# Nothing is wrong with the card, but it is not watched.";
	}
}

static const char *fix_denial(const patient *card)
{
	const opencl_evidence *evidence = card->diagnosis->evidence;

	if (evidence->feed && evidence->sample == &evidence->feed->sample) {
		return "# It is the monitor that is denied. Add the group of the card's device files with\n"
			   "# \"systemctl edit php-opencl-monitor\", then restart it:\n[Service]\nSupplementaryGroups=render";
	}
	return SAY("# Add this user to the groups video and render, or let the monitor read the card:\n"
			   "%ssystemctl enable --now php-opencl-monitor",
		card->diagnosis->sudo);
}

static wording word_fault(const patient *card, opencl_check_id id)
{
	static const char cooling[] =
		"# Check the fans, the airflow and the power supply, then watch:\nphp-opencl status --watch";
	const double *figures = card->figures;

	switch (id) {
		case OPENCL_CHECK_LOST:
			return (wording){with_reason(card, "is lost"), fix_by_log(card, "Reboot, and check its seat and power.")};
		case OPENCL_CHECK_UNRESPONSIVE:
			return (wording){
				with_reason(card, "does not respond"), fix_by_log(card, "If that lasts, reset it or reboot.")};
		case OPENCL_CHECK_LIBRARY_MISMATCH:
			return (wording){with_reason(card, "is not watched"),
				SAY("# Load the kernel's driver that belongs to the library:\n%sreboot", card->diagnosis->sudo)};
		case OPENCL_CHECK_ECC_UNCORRECTED:
			return (wording){SAY("%s has had %.0f uncorrected ECC error%s since its driver was loaded.", card->name,
								 figures[OPENCL_FIGURE_ECC_ERRORS], figures[OPENCL_FIGURE_ECC_ERRORS] > 1 ? "s" : ""),
				fix_by_reset(card, "Results may be wrong. If the errors return, have the card replaced.")};
		case OPENCL_CHECK_REPAIR_FAILED:
			return (wording){SAY("%s has bad memory that it could not replace.", card->name),
				fix_by_log(card, "Take the card out of service, and have it replaced.")};
		case OPENCL_CHECK_HARDWARE_XID:
			return (wording){
				say_xid(card, OPENCL_FIGURE_HARDWARE_XID, OPENCL_FIGURE_HARDWARE_XID_AT, "points to the hardware"),
				fix_by_log(card, "Reset the card or reboot. If the error returns, have the card checked.")};
		case OPENCL_CHECK_HOT:
			return (wording){say_temperature(card), cooling};
		case OPENCL_CHECK_THROTTLED:
			return (wording){say_throttling(card), cooling};
		case OPENCL_CHECK_REPAIR_PENDING:
			return (wording){SAY("%s has bad memory that it will replace at its next reset.", card->name),
				fix_by_reset(card, "Until then, the bad memory is still in use.")};
		case OPENCL_CHECK_NARROW_LINK:
			return (wording){SAY("%s is busy on %.0f PCIe lanes, where it and its slot have %.0f.", card->name,
								 figures[OPENCL_FIGURE_PCIE_WIDTH], opencl_expected_lanes(card->gpu)),
				fix_by_log(card, "Seat the card and its riser again, and see whether the slot shares its lanes.")};
		case OPENCL_CHECK_NVLINK_DOWN:
			return (wording){SAY("%s has lost %.0f of the NVLinks that were active.", card->name,
								 figures[OPENCL_FIGURE_NVLINKS_DOWN]),
				"# Reset the linked cards or reboot, and check the bridge. To see each link:\nnvidia-smi nvlink --status"};
		default:
			return (wording){with_reason(card, "cannot be read"), fix_denial(card)};
	}
}

static wording word_note(const patient *card, opencl_check_id id)
{
	switch (id) {
		case OPENCL_CHECK_ASLEEP:
			return (wording){SAY("%s is asleep, and was not woken to be read.", card->name),
				"# Nothing is wrong. It wakes when a program uses it."};
		case OPENCL_CHECK_NOT_ASSIGNED:
			return (wording){SAY("%s was not given to this container or service.", card->name),
				"# Nothing is wrong, unless its jobs are meant to run here. Then pass its device file in."};
		case OPENCL_CHECK_PASSED_THROUGH:
			return (wording){SAY("%s is set aside for a virtual machine.", card->name),
				"# Nothing is wrong. Watch the card from inside that machine."};
		case OPENCL_CHECK_POWER_CAPPED:
			return (wording){say_power_cap(card), "# Nothing is wrong. A card under full load does that."};
		case OPENCL_CHECK_PROGRAM_XID:
			return (wording){say_xid(card, OPENCL_FIGURE_XID, OPENCL_FIGURE_XID_AT, "does not point to the hardware"),
				fix_by_log(card, "As a rule a program has caused it.")};
		case OPENCL_CHECK_PERSISTENCE_OFF:
			return (wording){SAY("%s has persistence mode off, and NVML took over a second to start.", card->name),
				SAY("%ssystemctl enable --now nvidia-persistenced", card->diagnosis->sudo)};
		case OPENCL_CHECK_PROCESSES_UNREADABLE:
			return (wording){
				SAY("%s has no list of processes, because its driver refused, hung or crashed when asked.", card->name),
				"# Where this shows one, this user lacks the rights to it:\nsudo php-opencl status --processes"};
		case OPENCL_CHECK_TOO_MANY_PROCESSES:
			return (wording){SAY("%s has more processes than are listed: %d on a card, or %d on all together.",
								 card->name, OPENCL_MAX_CARD_PROCESSES, OPENCL_MAX_PROCESSES),
				"# Look for a program that leaves processes behind:\nps -eo comm= | sort | uniq -c | sort -n | tail"};
		default:
			return (wording){with_reason(card, "gives no figures"), fix_missing_sensors(card)};
	}
}

/* Three notes explain what is missing from a list, and so are given also where health is not asked for. */
static bool is_wanted(const opencl_diagnosis *diagnosis, opencl_check_id id)
{
	return diagnosis->evidence->judges_health || id == OPENCL_CHECK_TOO_MANY_PROCESSES ||
		id == OPENCL_CHECK_PROCESSES_UNREADABLE || (id == OPENCL_CHECK_NOT_ASSIGNED && diagnosis->reaches_a_card);
}

static void check_card(opencl_diagnosis *diagnosis, const opencl_card *card)
{
	const opencl_gpu *gpu = opencl_card_gpu(card, diagnosis->evidence->sample);
	const opencl_verdict verdict = opencl_judge(gpu, card->assigned);

	for (opencl_check_id id = 0; id < OPENCL_CHECK_COUNT; id++) {
		if (!verdict.applies[id] || !is_wanted(diagnosis, id)) {
			continue;
		}
		const char *name = opencl_say_bytes(diagnosis, opencl_string_bytes(card->specs.name));
		const patient described = {
			.diagnosis = diagnosis,
			.gpu = gpu,
			.figures = gpu->reading.figures,
			.name = opencl_say(diagnosis, "The %s%s%s", *name ? name : "card", card->has_address ? " at " : "",
				card->has_address ? card->specs.pci_address : ""),
			.address = card->has_address ? card->specs.pci_address : "gpu",
		};
		const opencl_check *check = &opencl_checks[id];
		const wording words = (check->severity == OPENCL_SEVERITY_INFO ? word_note : word_fault)(&described, id);
		opencl_add_finding(
			diagnosis, (opencl_finding){check->code, check->severity, card->id, words.message, .fix = words.fix});
	}
}

void opencl_check_cards(opencl_diagnosis *diagnosis)
{
	for (size_t i = 0; i < diagnosis->evidence->cards->count; i++) {
		check_card(diagnosis, &diagnosis->evidence->cards->items[i]);
	}
}
