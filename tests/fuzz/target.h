/* A target takes any bytes, and aborts where a property of the result does not hold. scripts/check/fuzz runs one under
 * libFuzzer, and tests/properties runs it on the inputs of seeded.c. */
#ifndef OPENCL_FUZZ_TARGET_H
#define OPENCL_FUZZ_TARGET_H

#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "src/core/health/doctor.h"
#include "src/core/opencl/snapshot/format.h"
#include "src/core/specs/derive.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Ids are URL-safe and unique, and no figure of the specs outlives one that it depends on. */
static inline void check_snapshot(const opencl_snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->platform_count + snapshot->device_count; i++) {
		const char *id = snapshot->objects[i].id;
		assert(*id && strlen(id) <= 53 && strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_") == strlen(id));
		for (size_t j = 0; j < i; j++) {
			assert(strcmp(id, snapshot->objects[j].id) != 0);
		}
	}
	for (const opencl_object *device = snapshot->devices; device < snapshot->devices + snapshot->device_count;
		 device++) {
		opencl_specs specs;
		assert(
			device >= device->platform->devices && device < device->platform->devices + device->platform->device_count);
		opencl_specs_derive(device, &specs);
		opencl_specs_implied_extension(device);
		assert(!specs.flops.value || (specs.shader_count.value && specs.clock_frequency.value));
		assert(!specs.shader_count.value == (specs.shader_count.origin == OPENCL_FROM_NOWHERE));
		assert((specs.classes & ~(uint32_t) OPENCL_CLASSES_ALL) == 0);
	}
}

/* Cards have unique ids, and findings have a fix and a message that is fit for one line of a terminal. */
static inline void check_cards(const opencl_snapshot *snapshot, const opencl_sample *sample)
{
	opencl_cards cards = opencl_cards_list(&(opencl_card_inputs){snapshot, sample, true, "/nonexistent"});
	opencl_findings findings = opencl_diagnose(&(opencl_evidence){snapshot, &cards, sample, .judges_health = true});

	for (size_t i = 0; i < cards.count; i++) {
		for (size_t j = 0; j < i; j++) {
			assert(strcmp(cards.items[i].id, cards.items[j].id) != 0);
		}
	}
	assert(!snapshot || snapshot->device_count > 0 || findings.count > 0);
	for (size_t i = 0; i < findings.count; i++) {
		assert(*findings.items[i].fix && !strpbrk(findings.items[i].message, "\n\033"));
	}
	opencl_findings_free(&findings);
	opencl_cards_free(&cards);
}

#endif
