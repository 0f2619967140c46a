/* Cards that no OpenCL driver lists, and devices that fit several cards. */
#include "src/core/health/diagnosis.h"

#include <string.h>

static const opencl_gpu *gpu_of(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return opencl_card_gpu(card, diagnosis->evidence->sample);
}

static bool is_on_pci(uint64_t vendor_id)
{
	const opencl_vendor *vendor = opencl_vendor_of_id(vendor_id);

	return vendor && vendor->gpu_forms & OPENCL_GPU_AS_DISPLAY;
}

bool opencl_lists_vendor(const opencl_diagnosis *diagnosis, uint32_t vendor_id)
{
	for (size_t i = 0; i < diagnosis->snapshot->device_count; i++) {
		const opencl_object *device = &diagnosis->snapshot->devices[i];
		const uint64_t reported = opencl_answer_uint(device, CL_DEVICE_VENDOR_ID, 0);
		if (opencl_count_devices(device, 1, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR) &&
			(vendor_id ? reported == vendor_id : reported && !is_on_pci(reported))) {
			return true;
		}
	}
	return false;
}

static bool is_passed_through(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return gpu_of(diagnosis, card)->reading.reason == OPENCL_REASON_PASSED_THROUGH;
}

/* A container that has some of the cards was meant to have only those. */
static bool is_withheld(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return card->assigned == OPENCL_ASSIGNED_NO && diagnosis->reaches_a_card;
}

/* A card does not count as missing where an unplaced device may be it, or where it is lost. */
static bool should_be_listed(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return !card->device_count && !card->may_be_served && !is_withheld(diagnosis, card) &&
		!is_passed_through(diagnosis, card) &&
		opencl_state_of(gpu_of(diagnosis, card)->reading.reason) != OPENCL_STATE_LOST;
}

bool opencl_misses_vendor(const opencl_diagnosis *diagnosis, uint32_t vendor_id)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (card->location.vendor_id == vendor_id && should_be_listed(diagnosis, card)) {
			return true;
		}
	}
	return false;
}

bool opencl_is_withheld_node(const opencl_diagnosis *diagnosis, const char *path)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_facts *facts = &gpu_of(diagnosis, card)->facts;
		if (is_withheld(diagnosis, card) &&
			(strcmp(path, facts->node) == 0 || strcmp(path, facts->hardware[OPENCL_FACT_RENDER_NODE].text) == 0)) {
			return true;
		}
	}
	return false;
}

static const char *fix_unserved(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor)
{
	if (is_passed_through(diagnosis, card)) {
		return opencl_say(diagnosis,
			"# It is set aside for a virtual machine. To take it back:\n%sdriverctl unset-override %s", diagnosis->sudo,
			card->specs.pci_address);
	}
	for (size_t i = 0; i < diagnosis->findings.count; i++) {
		if (diagnosis->findings.items[i].hides_vendor == vendor->pci_vendor_id) {
			return diagnosis->findings.items[i].fix;
		}
	}
	return opencl_fix_driver_for(diagnosis, card, vendor);
}

const char *opencl_fix_first_unserved(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_vendor *vendor = opencl_vendor_of_id(card->location.vendor_id);
		if (vendor && vendor->gpu_forms && should_be_listed(diagnosis, card)) {
			return fix_unserved(diagnosis, card, vendor);
		}
	}
	return NULL;
}

static const char *describe_card(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor)
{
	const opencl_facts *facts = &gpu_of(diagnosis, card)->facts;
	const char *name = opencl_say_bytes(diagnosis, opencl_string_bytes(*facts->name ? facts->name : facts->bus_name));
	const char *text =
		strstr(name, vendor->name) ? name : opencl_say(diagnosis, "%s %s", vendor->name, *name ? name : "GPU");

	if (facts->device_id) {
		text = opencl_say(
			diagnosis, "%s (%04x:%04x)", text, (unsigned) vendor->pci_vendor_id, (unsigned) facts->device_id);
	}
	return card->has_address ? opencl_say(diagnosis, "%s at %s", text, card->specs.pci_address) : text;
}

static void add_unserved(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor)
{
	const opencl_facts *facts = &gpu_of(diagnosis, card)->facts;
	const opencl_driver *driver = opencl_find_own_driver(diagnosis->snapshot, vendor);
	const char *kernel_driver =
		opencl_say_bytes(diagnosis, opencl_string_bytes(facts->hardware[OPENCL_FACT_KERNEL_DRIVER].text));
	const char *of_kernel = *kernel_driver ? opencl_say(diagnosis, " Its kernel driver is %s.", kernel_driver)
		: facts->is_on_bus                 ? " It has no kernel driver."
										   : "";
	const char *of_driver = driver ? opencl_say(diagnosis, " The driver named by %s loads, and does not list it.",
										 opencl_say_bytes(diagnosis, opencl_string_bytes(driver->file)))
								   : "";

	opencl_add_finding(diagnosis,
		(opencl_finding){
			.code = "gpu_not_served",
			.severity = is_passed_through(diagnosis, card) ? OPENCL_SEVERITY_INFO : OPENCL_SEVERITY_WARNING,
			.subject = card->has_address ? card->specs.pci_address : card->id,
			.message = opencl_say(diagnosis, "No OpenCL driver lists the %s.%s%s",
				describe_card(diagnosis, card, vendor), of_kernel, of_driver),
			.fix = fix_unserved(diagnosis, card, vendor),
		});
}

void opencl_check_unserved_gpus(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_vendor *vendor = opencl_vendor_of_id(card->location.vendor_id);
		const bool is_missed = should_be_listed(diagnosis, card);
		if (vendor && vendor->gpu_forms && (is_missed || (!card->device_count && is_passed_through(diagnosis, card)))) {
			add_unserved(diagnosis, card, vendor);
			diagnosis->findings.worth_retrying |= is_missed;
		}
	}
}

void opencl_check_unplaced_devices(opencl_diagnosis *diagnosis)
{
	for (size_t i = 0; i < diagnosis->snapshot->device_count; i++) {
		const opencl_placement *placement = &diagnosis->evidence->cards->placements[i];
		const opencl_object *device = &diagnosis->snapshot->devices[i];
		const bool misses_some = placement->lookalikes < placement->candidates;
		if (!placement->candidates) {
			continue;
		}
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "device_not_placed",
				.severity = misses_some ? OPENCL_SEVERITY_WARNING : OPENCL_SEVERITY_INFO,
				.subject = device->id,
				.message = opencl_say(diagnosis,
					"The driver of the device %s gives no whole PCI address. It lists %u such device%s for %u card%s, so nothing tells which is which%s.",
					opencl_say_bytes(diagnosis, opencl_answer_text(device, CL_DEVICE_NAME)),
					(unsigned) placement->lookalikes, placement->lookalikes > 1 ? "s" : "",
					(unsigned) placement->candidates, placement->candidates > 1 ? "s" : "",
					misses_some ? ", and some card is not served" : ""),
				.fix =
					"# Use a driver that has cl_khr_pci_bus_info. Each card is still listed and watched:\nphp-opencl status",
			});
	}
}
