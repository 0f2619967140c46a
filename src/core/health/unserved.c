/* Cards that no OpenCL driver lists, and devices that fit several cards. */
#include "src/core/health/diagnosis.h"

#include <string.h>

static const char *describe_card(opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor)
{
	const opencl_facts *facts = &opencl_gpu_of(diagnosis, card)->facts;
	const char *name = opencl_say_text(diagnosis, *facts->name ? facts->name : facts->bus_name);
	const char *text =
		strstr(name, vendor->name) ? name : opencl_say(diagnosis, "%s %s", vendor->name, *name ? name : "GPU");

	if (facts->device_id) {
		text = opencl_say(
			diagnosis, "%s (%04x:%04x)", text, (unsigned) vendor->pci_vendor_id, (unsigned) facts->device_id);
	}
	return card->has_address ? opencl_say(diagnosis, "%s at %s", text, card->specs.pci_address) : text;
}

static void add_unserved(
	opencl_diagnosis *diagnosis, const opencl_card *card, const opencl_vendor *vendor, bool is_missed)
{
	const opencl_facts *facts = &opencl_gpu_of(diagnosis, card)->facts;
	const opencl_driver *driver = opencl_find_own_driver(diagnosis->snapshot, vendor);
	const char *kernel_driver = opencl_say_text(diagnosis, facts->hardware[OPENCL_FACT_KERNEL_DRIVER].text);
	const char *of_kernel = *kernel_driver ? opencl_say(diagnosis, " Its kernel driver is %s.", kernel_driver)
		: facts->is_on_bus                 ? " It has no kernel driver."
										   : "";
	const char *of_driver = driver ? opencl_say(diagnosis, " The driver named by %s loads, and does not list it.",
										 opencl_say_text(diagnosis, driver->file))
								   : "";

	opencl_add_note_if(diagnosis,
		opencl_card_works(diagnosis, card) && !opencl_coverage_of(diagnosis, vendor->pci_vendor_id)->has_driver,
		(opencl_finding){
			.code = "gpu_not_served",
			.severity = is_missed ? OPENCL_SEVERITY_WARNING : OPENCL_SEVERITY_INFO,
			.subject = card->has_address ? card->specs.pci_address : card->id,
			.message = opencl_say(diagnosis, "No OpenCL driver lists the %s.%s%s",
				describe_card(diagnosis, card, vendor), of_kernel, of_driver),
			.fix = is_missed
				? opencl_fix_driver_for(diagnosis, card, vendor)
				: opencl_say(diagnosis,
					  "# It is set aside for a virtual machine. To take it back:\n%sdriverctl unset-override %s",
					  diagnosis->sudo, card->specs.pci_address),
		});
}

void opencl_check_unserved_gpus(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_vendor *vendor = opencl_vendor_of_id(card->location.vendor_id);
		const bool is_missed = opencl_is_missed(diagnosis, card);
		const bool is_passed_through = opencl_gpu_of(diagnosis, card)->reading.reason == OPENCL_REASON_PASSED_THROUGH;
		if (vendor && vendor->packages && (is_missed || (!card->device_count && is_passed_through))) {
			add_unserved(diagnosis, card, vendor, is_missed);
			diagnosis->worth_retrying |= is_missed;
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
