/* Which cards and vendors OpenCL's drivers list, and which they leave out. */
#include "src/core/health/diagnosis.h"

#include <string.h>

bool opencl_is_withheld(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	return card->assigned == OPENCL_ASSIGNED_NO && diagnosis->reaches_a_card;
}

bool opencl_is_missed(const opencl_diagnosis *diagnosis, const opencl_card *card)
{
	const opencl_reason reason = opencl_gpu_of(diagnosis, card)->reading.reason;

	return !card->device_count && !card->may_be_served && !opencl_is_withheld(diagnosis, card) &&
		reason != OPENCL_REASON_PASSED_THROUGH && opencl_state_of(reason) != OPENCL_STATE_LOST;
}

static bool lists_vendor(const opencl_snapshot *snapshot, uint32_t vendor_id)
{
	for (size_t i = 0; i < snapshot->device_count; i++) {
		const uint64_t reported = opencl_answer_uint(&snapshot->devices[i], CL_DEVICE_VENDOR_ID, 0);
		const opencl_vendor *vendor = opencl_vendor_of_id(reported);
		if (opencl_count_devices(&snapshot->devices[i], 1, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR) &&
			(vendor_id ? reported == vendor_id : reported && !(vendor && vendor->gpu_forms & OPENCL_GPU_AS_DISPLAY))) {
			return true;
		}
	}
	return false;
}

/* Mesa's drivers serve the GPUs of all vendors but NVIDIA. */
static bool has_driver(const opencl_snapshot *snapshot, uint32_t vendor_id)
{
	const opencl_vendor *vendor = opencl_vendor_of_id(vendor_id);

	for (size_t i = 0; i < snapshot->driver_count; i++) {
		const char *library = snapshot->drivers[i].library;
		if ((vendor && vendor->opencl_library && strstr(library, vendor->opencl_library)) ||
			(vendor_id != OPENCL_PCI_NVIDIA && (strstr(library, "RusticlOpenCL") || strstr(library, "MesaOpenCL")))) {
			return true;
		}
	}
	return false;
}

opencl_coverage *opencl_coverage_of(opencl_diagnosis *diagnosis, uint32_t vendor_id)
{
	const opencl_cards *cards = diagnosis->evidence->cards;
	opencl_coverage *known = (opencl_coverage *) diagnosis->coverages.data, coverage = {.vendor_id = vendor_id};
	const size_t count = OPENCL_ITEMS(diagnosis->coverages, opencl_coverage);

	for (size_t i = 0; i < count; i++) {
		if (known[i].vendor_id == vendor_id) {
			return &known[i];
		}
	}
	coverage.lists_some = lists_vendor(diagnosis->snapshot, vendor_id);
	coverage.has_driver = coverage.lists_some || has_driver(diagnosis->snapshot, vendor_id);
	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (card->location.vendor_id == vendor_id) {
			coverage.misses_some |= opencl_is_missed(diagnosis, card);
			coverage.has_working_card |= opencl_card_works(diagnosis, card);
		}
	}
	opencl_buffer_append(&diagnosis->coverages, &coverage, sizeof(coverage));
	return (opencl_coverage *) diagnosis->coverages.data + count;
}

void opencl_add_cause(opencl_diagnosis *diagnosis, uint32_t vendor_id, opencl_finding finding)
{
	opencl_coverage *coverage = opencl_coverage_of(diagnosis, vendor_id);

	coverage->fix = coverage->fix ? coverage->fix : finding.fix;
	opencl_add_note_if(diagnosis, coverage->has_working_card && !coverage->has_driver, finding);
}

const opencl_driver *opencl_find_own_driver(const opencl_snapshot *snapshot, const opencl_vendor *vendor)
{
	for (size_t i = 0; i < snapshot->driver_count; i++) {
		if (!snapshot->drivers[i].failed && strstr(snapshot->drivers[i].library, vendor->opencl_library)) {
			return &snapshot->drivers[i];
		}
	}
	return NULL;
}
