#include "src/core/gpu/gpu.h"

#include <math.h>
#include <string.h>

_Static_assert(OPENCL_FIGURE_COUNT <= 64, "a reading has a bit for each figure");

#define END_TEXT(text) ((text)[sizeof(text) - 1] = '\0')

static uint64_t rank_of(const opencl_pci_address *at)
{
	return (uint64_t) at->domain << 32 | (uint32_t) at->bus << 24 | (uint32_t) at->device << 16 |
		(uint32_t) at->function << 8 | at->has_domain;
}

int opencl_location_compare(const opencl_location *a, const opencl_location *b)
{
	const uint64_t x = rank_of(&a->address), y = rank_of(&b->address);

	return x != y ? (x > y) - (x < y) : (a->vendor_id > b->vendor_id) - (a->vendor_id < b->vendor_id);
}

static bool is_text(opencl_fact_id id)
{
	return opencl_facts_table[id].unit == OPENCL_IN_TEXT;
}

void opencl_gpu_init(opencl_gpu *gpu, const opencl_location *location)
{
	memset(gpu, 0, sizeof(*gpu));
	gpu->location = *location;
	for (opencl_fact_id id = 0; id < OPENCL_FACT_COUNT; id++) {
		if (!is_text(id)) {
			gpu->facts.hardware[id].number = NAN;
		}
	}
	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		gpu->reading.figures[i] = NAN;
	}
	opencl_gpu_reset(gpu, OPENCL_REASON_NOT_SAMPLED);
}

static opencl_buffer copy_of(const opencl_buffer *buffer)
{
	opencl_buffer copy = {0};

	if (buffer->size > 0) {
		opencl_buffer_append(&copy, buffer->data, buffer->size);
	}
	return copy;
}

opencl_gpu opencl_gpu_copy(const opencl_gpu *gpu)
{
	opencl_gpu copy = *gpu;

	copy.partitions = copy_of(&gpu->partitions);
	copy.processes = copy_of(&gpu->processes);
	copy.counters = copy_of(&gpu->counters);
	return copy;
}

void opencl_gpu_free(opencl_gpu *gpu)
{
	opencl_buffer_free(&gpu->partitions);
	opencl_buffer_free(&gpu->processes);
	opencl_buffer_free(&gpu->counters);
}

void opencl_gpu_reset(opencl_gpu *gpu, opencl_reason reason)
{
	gpu->reading.reason = reason;
	gpu->reading.sampled_at = opencl_unix_time();
	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		if (opencl_figures[i].use != OPENCL_USE_EVENT) {
			gpu->reading.figures[i] = NAN;
		}
	}
	gpu->reading.critical_power = NAN;
	for (size_t i = 0; i < OPENCL_ITEMS(gpu->partitions, opencl_partition); i++) {
		((opencl_partition *) gpu->partitions.data)[i].figures = (opencl_partition_figures){0};
	}
	gpu->listing = OPENCL_PROCESSES_UNKNOWN;
	gpu->processes.size = 0;
}

bool opencl_fact_is_known(const opencl_facts *facts, opencl_fact_id id)
{
	return is_text(id) ? facts->hardware[id].text[0] != '\0' : !isnan(facts->hardware[id].number);
}

void opencl_fact_set_text(opencl_facts *facts, opencl_fact_id id, const char *text)
{
	const opencl_bytes trimmed = opencl_text(opencl_string_bytes(text));

	if (trimmed.size > 0 && trimmed.size < OPENCL_FACT_TEXT_SIZE) {
		memset(&facts->hardware[id], 0, sizeof(opencl_fact));
		memcpy(facts->hardware[id].text, trimmed.data, trimmed.size);
	}
}

void opencl_fact_set_number(opencl_facts *facts, opencl_fact_id id, double number)
{
	if (!isnan(opencl_field_check(&opencl_facts_table[id], number))) {
		facts->hardware[id].number = number;
	}
}

static uint64_t at_most(uint64_t value, double most)
{
	return (double) value <= most ? value : 0;
}

void opencl_facts_check(opencl_facts *facts)
{
	facts->source = facts->source < OPENCL_SOURCE_COUNT ? facts->source : OPENCL_SOURCE_NONE;
	END_TEXT(facts->folder);
	END_TEXT(facts->node);
	END_TEXT(facts->environment);
	END_TEXT(facts->name);
	END_TEXT(facts->bus_name);
	END_TEXT(facts->uuid);
	END_TEXT(facts->target);
	facts->memory = at_most(facts->memory, opencl_figures[OPENCL_FIGURE_MEMORY_TOTAL].most);
	facts->core_count = at_most(facts->core_count, 8192);
	facts->shader_count = at_most(facts->shader_count, 0x1p20);
	facts->clock_frequency = at_most(facts->clock_frequency, opencl_figures[OPENCL_FIGURE_CLOCK].most);
	facts->bandwidth = at_most(facts->bandwidth, 1e14);
	for (opencl_fact_id id = 0; id < OPENCL_FACT_COUNT; id++) {
		opencl_fact *fact = &facts->hardware[id];
		if (is_text(id)) {
			END_TEXT(fact->text);
		} else {
			fact->number = opencl_field_check(&opencl_facts_table[id], fact->number);
		}
	}
}

static void drop_above(double *figures, opencl_figure_id id, double most)
{
	if (figures[id] > most) {
		figures[id] = NAN;
	}
}

void opencl_reading_check(opencl_reading *reading)
{
	double *figures = reading->figures;

	reading->reason = reading->reason < OPENCL_REASON_COUNT ? reading->reason : OPENCL_REASON_NOT_SAMPLED;
	reading->sampled_at = reading->sampled_at >= 0 && reading->sampled_at < 0x1p36 ? reading->sampled_at : 0;
	for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
		const bool counts = reading->reason == OPENCL_REASON_NONE || opencl_figures[i].use == OPENCL_USE_EVENT;
		figures[i] = counts ? opencl_field_check(&opencl_figures[i], figures[i]) : NAN;
	}
	drop_above(figures, OPENCL_FIGURE_MEMORY_USED, figures[OPENCL_FIGURE_MEMORY_TOTAL]);
	drop_above(figures, OPENCL_FIGURE_MEMORY_FREE, figures[OPENCL_FIGURE_MEMORY_TOTAL]);
	if (isnan(figures[OPENCL_FIGURE_MEMORY_TOTAL])) {
		figures[OPENCL_FIGURE_MEMORY_FREE] = NAN;
	}
	drop_above(figures, OPENCL_FIGURE_NVLINKS_ACTIVE, figures[OPENCL_FIGURE_NVLINKS_TOTAL]);
	/* A card may pass its limit for a moment, but not by this much. An idle laptop GPU has claimed 593 W. */
	drop_above(figures, OPENCL_FIGURE_POWER, figures[OPENCL_FIGURE_POWER_LIMIT] * 1.5 + 100);
	drop_above(figures, OPENCL_FIGURE_POWER, reading->critical_power * 1.5);
}

void opencl_partition_check(opencl_partition *partition)
{
	opencl_partition_figures *figures = &partition->figures;

	partition->kind = partition->kind < OPENCL_PARTITION_COUNT ? partition->kind : OPENCL_PARTITION_SRIOV;
	partition->memory = at_most(partition->memory, opencl_figures[OPENCL_FIGURE_MEMORY_TOTAL].most);
	if (partition->memory && fmax(figures->memory_used, figures->memory_free) > (double) partition->memory) {
		figures->memory_used = figures->memory_free = NAN;
	}
	END_TEXT(partition->name);
	END_TEXT(partition->uuid);
	END_TEXT(partition->environment);
}

void opencl_process_check(opencl_process *process)
{
	process->pid = (uint32_t) process->pid;
	process->memory_used = opencl_field_check(&opencl_figures[OPENCL_FIGURE_MEMORY_USED], process->memory_used);
	process->utilization = opencl_field_check(&opencl_figures[OPENCL_FIGURE_UTILIZATION], process->utilization);
	END_TEXT(process->name);
	END_TEXT(process->user);
	END_TEXT(process->command);
	END_TEXT(process->container);
	END_TEXT(process->job);
	END_TEXT(process->pod);
	END_TEXT(process->unit);
}
