/* The rules of a card's health, each with its condition and its words. Every comparison with an unknown figure, which
 * is NAN, is false. So nothing is held against a card on a guess. */
#include "src/core/health/diagnosis.h"

#include "src/core/health/xids.h"

#include <math.h>
#include <string.h>

/* In °C: how near to its own limit a card is hot, and from where on one that gives no limit is. */
#define HOT_MARGIN 5.0
#define HOT_WITHOUT_LIMIT 85.0

/* An idle card may narrow its link to save power, so the link counts only from this load on. */
#define BUSY 0.5

/* For how long an Xid that needs no reset counts, and after how long a card that is held with no load is noted. */
#define XID_SECONDS (24 * 3600.0)
#define HELD_IDLE_SECONDS 600.0
#define MOST_HOLDERS 3

/* The share of its limit from which a card has retired too many pages. NVIDIA replaces a card at 60 of 64. */
#define RETIRED_SHARE 0.9

/* The share of its bits that a sound PCIe link may damage, as DCGM assumes. Each costs a replay. */
#define PCIE_BIT_ERROR_RATE 1e-12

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
	const opencl_reason reason = self->gpu->reading.reason;
	const opencl_process_listing listing = self->gpu->listing;

	RULE("card_not_assigned", INFO,
		self->assigned == OPENCL_ASSIGNED_NO && reason != OPENCL_REASON_PASSED_THROUGH &&
			reason != OPENCL_REASON_CGROUP_DENIED && (judges_health || self->diagnosis->reaches_a_card),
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
	RULE("no_kernel_driver", WARNING, reason == OPENCL_REASON_NO_KERNEL_DRIVER && is_ours,
		"has no kernel driver, so it can run no job.",
		fix_by_log(self, "Install the vendor's kernel driver, and reboot."));
	RULE("nvml_missing", WARNING, reason == OPENCL_REASON_LIBRARY_MISSING && is_ours, SAY("is not watched. %s", why),
		"# Install the driver's libnvidia-ml.so.1, or start the container with:\n"
		"--gpus all -e NVIDIA_DRIVER_CAPABILITIES=compute,utility");
	RULE("device_rights_lost", WARNING, reason == OPENCL_REASON_CGROUP_DENIED, SAY("cannot be used from here. %s", why),
		"# Restart the container. \"systemctl daemon-reload\" on the host takes its rights away unless it names the files:\n"
		"--device /dev/nvidiactl --device /dev/nvidia-uvm --device /dev/nvidia0");
	RULE("sensors_denied", WARNING, reason == OPENCL_REASON_PERMISSION_DENIED && is_ours,
		SAY("cannot be read. %s", why), fix_denial(self));
	RULE("card_asleep", INFO, state == OPENCL_STATE_ASLEEP, "is asleep, and was not woken to be read.",
		"# Nothing is wrong. It wakes when a program uses it.");
	RULE("card_passed_through", INFO, reason == OPENCL_REASON_PASSED_THROUGH, "is set aside for a virtual machine.",
		"# Nothing is wrong. Watch the card from inside that machine.");
	RULE("no_sensors", INFO,
		state == OPENCL_STATE_UNSUPPORTED && is_ours && !self->verdict.faults && reason != OPENCL_REASON_PASSED_THROUGH,
		SAY("gives no figures. %s", why),
		reason == OPENCL_REASON_NOT_SAMPLED ? "# Ask again in a few seconds:\nphp-opencl status"
											: "# Nothing is wrong with the card, but it is not watched.");
	RULE("persistence_off", INFO, self->gpu->reading.starts_slowly && FACT(PERSISTENCE_MODE) == 0,
		"has persistence mode off, and NVML took over a second to start.",
		SAY("%ssystemctl enable --now nvidia-persistenced", SUDO));
}

/* clang-format off */
static const char *const recovery_steps[] = {
#define WORD(id, word, meaning) meaning,
#include "src/core/gpu/words/recoveries.def"
#undef WORD
};
/* clang-format on */

static void check_recovery(examination *self)
{
	const double action = FIGURE(RECOVERY_ACTION), fabric = FIGURE(FABRIC_STATE);
	const bool is_partial = action == OPENCL_RECOVERY_DRAIN_P2P || action == OPENCL_RECOVERY_RECOVER_IMEX;
	const char *step = action > OPENCL_RECOVERY_NONE ? recovery_steps[(size_t) action] : NULL;

	RULE("reset_needed", ERROR, step && !is_partial, SAY("has had a fault, and its driver says: %s", step),
		fix_by_log(
			self, action == OPENCL_RECOVERY_SERVICE ? step : SAY("%s A reset needs the monitor stopped.", step)));
	RULE("drain_needed", WARNING, is_partial, SAY("can no longer reach other cards, and its driver says: %s", step),
		fix_by_log(self, step));
	RULE("fabric_failed", ERROR, fabric == OPENCL_FABRIC_FAILED, "is not part of a working NVLink fabric.",
		SAY("# Restart the fabric manager, or else reboot. Its log says why:\n%sjournalctl -u nvidia-fabricmanager",
			SUDO));
	RULE("fabric_not_ready", WARNING, fabric == OPENCL_FABRIC_STARTING || fabric == OPENCL_FABRIC_DEGRADED,
		fabric == OPENCL_FABRIC_STARTING ? "has not joined its NVLink fabric yet, and CUDA cannot start until it has."
										 : "has less bandwidth in its NVLink fabric than it should.",
		SAY("# The fabric manager must run, in the driver's version:\n%ssystemctl status nvidia-fabricmanager", SUDO));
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
	RULE("memory_spares_low", WARNING, FIGURE(RETIRED_PAGES) >= RETIRED_SHARE * FIGURE(RETIRED_PAGES_LIMIT),
		SAY("has retired %.0f bad pages or rows of memory, and can retire %.0f.", FIGURE(RETIRED_PAGES),
			FIGURE(RETIRED_PAGES_LIMIT)),
		"# Plan to have the card replaced. To see its counts:\nphp-opencl status --all");
	RULE("inforom_damaged", WARNING, FIGURE(INFOROM_DAMAGED) > 0,
		"has a damaged InfoROM, in which it keeps its settings and its list of bad memory.",
		"# Ask the card's vendor to write the InfoROM anew, and send them the output of:\nnvidia-smi -q");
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
	RULE("memory_hot", WARNING, FIGURE(MEMORY_TEMPERATURE) >= FACT(MEMORY_TEMPERATURE_LIMIT),
		SAY("has its memory at %.0f °C. It slows itself at %.0f °C.", FIGURE(MEMORY_TEMPERATURE),
			FACT(MEMORY_TEMPERATURE_LIMIT)),
		cooling);
	RULE("card_throttled", WARNING, harmful,
		SAY("is slowed down (%s)%s.", say_throttles(self, harmful),
			isnan(temperature) ? "" : SAY(" at %.0f °C", temperature)),
		cooling);
	RULE("power_capped", INFO, throttles & 1U << OPENCL_THROTTLE_POWER_CAP,
		SAY("runs at its power limit%s.", isnan(FIGURE(POWER_LIMIT)) ? "" : SAY(" of %.0f W", FIGURE(POWER_LIMIT))),
		"# Nothing is wrong. A card under full load does that.");
}

/* An idle link slows down, so this goes by the card's fastest. One that tells none counts as 16 lanes of generation 5.
 */
static double most_replays_a_minute(const examination *self)
{
	static const double bits_a_second[] = {2.5e9, 5e9, 8e9, 16e9, 32e9, 64e9, 128e9, 256e9};
	const double generation = FACT(PCIE_MAX_GENERATION), lanes = FACT(PCIE_MAX_WIDTH);

	return ceil(bits_a_second[generation >= 1 ? (size_t) generation - 1 : 4] * (lanes >= 1 ? lanes : 16) * 60 *
		PCIE_BIT_ERROR_RATE);
}

static void check_links(examination *self)
{
	const double lanes = FIGURE(PCIE_WIDTH), of_card = FACT(PCIE_MAX_WIDTH), of_slot = FACT(PCIE_SLOT_WIDTH);
	const bool is_nvidia = self->gpu->location.vendor_id == OPENCL_PCI_NVIDIA;

	RULE("pcie_link_narrow", WARNING, FIGURE(UTILIZATION) >= BUSY && lanes < of_card && lanes < of_slot,
		SAY("is busy on %.0f PCIe lanes, where it and its slot have %.0f.", lanes,
			of_card < of_slot ? of_card : of_slot),
		fix_by_log(self, "Seat the card and its riser again, and see whether the slot shares its lanes."));
	RULE("pcie_replays", WARNING,
		FIGURE(RECENT_PCIE_REPLAYS) > 0 && FIGURE(RECENT_PCIE_REPLAYS) > most_replays_a_minute(self),
		SAY("had to send %.0f PCIe packets again within a minute, where a sound link has at most %.0f.",
			FIGURE(RECENT_PCIE_REPLAYS), most_replays_a_minute(self)),
		fix_by_log(self, "Seat the card and its riser again."));
	RULE("nvlink_down", WARNING, FIGURE(NVLINKS_DOWN) > 0,
		SAY("has lost %.0f of the %s that were active.", FIGURE(NVLINKS_DOWN),
			is_nvidia ? "NVLinks" : "links to other cards"),
		SAY("# Reset the linked cards or reboot, and check the bridge. Where a link is meant to be down:\n"
			"%sphp-opencl clear %s",
			SUDO, self->card->id));
	RULE("nvlink_errors", WARNING, FIGURE(RECENT_LINK_ERRORS) > 0,
		SAY("had %.0f error%s on its links to other cards within a minute.", FIGURE(RECENT_LINK_ERRORS),
			FIGURE(RECENT_LINK_ERRORS) > 1 ? "s" : ""),
		fix_by_log(self, "If they go on, check the bridge and have the linked cards checked."));
}

static const char *say_xid(const examination *self, double code, double time)
{
	return SAY("reported Xid %.0f on %s: %s.", code, opencl_say_time(self->diagnosis, time),
		opencl_look_up_xid(code)->meaning);
}

static const char *fix_xid(const examination *self, double code)
{
	return SAY("%s\n# If the finding stays once the card is well:\n# %sphp-opencl clear %s",
		fix_by_log(self, opencl_look_up_xid(code)->step), SUDO, self->card->id);
}

static void check_xids(examination *self)
{
	const double yesterday = self->gpu->reading.sampled_at - XID_SECONDS;

	RULE("xid_hardware", ERROR, FIGURE(HARDWARE_XID) > 0, say_xid(self, FIGURE(HARDWARE_XID), FIGURE(HARDWARE_XID_AT)),
		fix_xid(self, FIGURE(HARDWARE_XID)));
	RULE("xid_warning", WARNING, FIGURE(WARNING_XID_AT) > yesterday,
		say_xid(self, FIGURE(WARNING_XID), FIGURE(WARNING_XID_AT)), fix_xid(self, FIGURE(WARNING_XID)));
	RULE("xid_program", INFO,
		FIGURE(XID_AT) > yesterday && opencl_look_up_xid(FIGURE(XID))->gravity == OPENCL_XID_PROGRAM,
		say_xid(self, FIGURE(XID), FIGURE(XID_AT)), fix_by_log(self, opencl_look_up_xid(FIGURE(XID))->step));
	RULE("mig_xids_unseen", INFO, self->gpu->facts.is_partly_visible && FIGURE(XID_ERRORS) >= 0,
		"is split by MIG, and the monitor may see only those Xid errors that concern the whole card.",
		"# To see those of each instance, let the monitor's user read the device file that this names:\n"
		"cat /proc/driver/nvidia/capabilities/mig/monitor");
}

/* A reader has the list of processes only if it may see them. The library cuts the message where this part begins. */
static const char *say_holders(const examination *self)
{
	const opencl_process *processes = (const opencl_process *) self->gpu->processes.data;
	const size_t count = OPENCL_ITEMS(self->gpu->processes, opencl_process);
	const char *list = "";

	for (size_t i = 0; i < count && i < MOST_HOLDERS; i++) {
		const char *name = opencl_say_text(self->diagnosis, processes[i].name);
		const char *user = opencl_say_text(self->diagnosis, processes[i].user);
		list = SAY("%s%s%s (pid %u%s%s)", list, i ? ", " : "", *name ? name : "a process", (unsigned) processes[i].pid,
			*user ? ", user " : "", user);
	}
	return count
		? SAY(" It is held by %s%s.", list, count > MOST_HOLDERS ? SAY(" and %zu more", count - MOST_HOLDERS) : "")
		: "";
}

static void check_use(examination *self)
{
	RULE("compute_prohibited", INFO, FIGURE(COMPUTE_MODE) == OPENCL_COMPUTE_MODE_PROHIBITED,
		"takes no compute job, because its compute mode is prohibited.",
		SAY("# Unless that is meant:\n%snvidia-smi -i %s -c DEFAULT", SUDO, self->card->specs.pci_address));
	RULE("card_held_idle", INFO, FIGURE(HELD_IDLE_SINCE) <= self->gpu->reading.sampled_at - HELD_IDLE_SECONDS,
		SAY("has had memory held with no load since %s.%s", opencl_say_time(self->diagnosis, FIGURE(HELD_IDLE_SINCE)),
			say_holders(self)),
		"# End the job if it was forgotten. This shows whose it is:\nphp-opencl status --processes");
}

static opencl_verdict examine(examination *self)
{
	self->verdict.health = self->gpu->reading.reason ? OPENCL_HEALTH_UNKNOWN : OPENCL_HEALTH_OK;
	check_state(self);
	check_recovery(self);
	check_memory(self);
	check_xids(self);
	check_heat_and_power(self);
	check_links(self);
	check_use(self);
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
