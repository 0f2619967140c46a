/* A sample as records, and back. */
#include "src/core/gpu/sample.h"

#include <string.h>

static void write_part(
	const opencl_gpu *gpu, uint32_t tag, uint32_t number, const void *part, size_t size, opencl_buffer *records)
{
	opencl_record_begin(records, tag, number, sizeof(gpu->location) + size);
	opencl_buffer_append(records, &gpu->location, sizeof(gpu->location));
	opencl_buffer_append(records, part, size);
}

void opencl_gpu_write(const opencl_gpu *gpu, unsigned parts, opencl_buffer *records)
{
	if (parts & OPENCL_PART_FACTS) {
		write_part(gpu, OPENCL_PART_FACTS, 0, &gpu->facts, sizeof(gpu->facts), records);
	}
	if (parts & OPENCL_PART_PARTITIONS) {
		write_part(gpu, OPENCL_PART_PARTITIONS, 0, gpu->partitions.data, gpu->partitions.size, records);
	}
	if (parts & OPENCL_PART_READING) {
		write_part(gpu, OPENCL_PART_READING, gpu->reading.reason, &gpu->reading, sizeof(gpu->reading), records);
	}
	if (parts & OPENCL_PART_COUNTERS) {
		write_part(gpu, OPENCL_PART_COUNTERS, 0, gpu->counters.data, gpu->counters.size, records);
	}
	if (parts & OPENCL_PART_PROCESSES) {
		write_part(gpu, OPENCL_PART_PROCESSES, gpu->listing, gpu->processes.data, gpu->processes.size, records);
	}
}

void opencl_sample_write(const opencl_sample *sample, unsigned parts, opencl_buffer *records)
{
	if (parts & OPENCL_PART_FACTS) {
		opencl_record_append(records, OPENCL_TAG_SUMMARY, 0, &sample->summary, sizeof(sample->summary));
	}
	for (size_t i = 0; i < sample->count; i++) {
		opencl_gpu_write(&sample->gpus[i], parts, records);
	}
}

/* Returns how many items there now are. A list of another form, or past its limit, is taken for empty. */
static size_t put_list(opencl_buffer *list, opencl_bytes items, size_t item_size, size_t most)
{
	list->size = 0;
	if (items.size > 0 && items.size % item_size == 0 && items.size / item_size <= most) {
		opencl_buffer_append(list, items.data, items.size);
	}
	return list->size / item_size;
}

static void put_partitions(opencl_gpu *gpu, opencl_bytes items)
{
	const size_t count = put_list(&gpu->partitions, items, sizeof(opencl_partition), OPENCL_MAX_PARTITIONS);

	for (size_t i = 0; i < count; i++) {
		opencl_partition_check((opencl_partition *) gpu->partitions.data + i);
	}
}

static void put_processes(opencl_sample *sample, opencl_gpu *gpu, uint32_t listing, opencl_bytes items)
{
	size_t room = OPENCL_MAX_PROCESSES;

	gpu->processes.size = 0;
	for (size_t i = 0; items.size > 0 && i < sample->count; i++) {
		room -= OPENCL_ITEMS(sample->gpus[i].processes, opencl_process);
	}
	const size_t count = put_list(&gpu->processes, items, sizeof(opencl_process),
		room < OPENCL_MAX_CARD_PROCESSES ? room : OPENCL_MAX_CARD_PROCESSES);
	for (size_t i = 0; i < count; i++) {
		opencl_process_check((opencl_process *) gpu->processes.data + i);
	}
	gpu->listing =
		gpu->processes.size == items.size && listing < OPENCL_PROCESSES_TOO_MANY ? listing : OPENCL_PROCESSES_TOO_MANY;
}

static void put_part(opencl_sample *sample, opencl_gpu *gpu, const opencl_record *part)
{
	switch (part->tag) {
		case OPENCL_PART_FACTS:
			opencl_record_read(part, &gpu->facts, sizeof(gpu->facts));
			opencl_facts_check(&gpu->facts);
			break;
		case OPENCL_PART_PARTITIONS:
			put_partitions(gpu, part->body);
			break;
		case OPENCL_PART_READING:
			opencl_record_read(part, &gpu->reading, sizeof(gpu->reading));
			opencl_reading_check(&gpu->reading);
			/* A card that answers keeps its last list until the next arrives, which can be much later. */
			if (gpu->reading.reason != OPENCL_REASON_NONE) {
				put_processes(sample, gpu, OPENCL_PROCESSES_UNKNOWN, (opencl_bytes){0});
			}
			break;
		case OPENCL_PART_COUNTERS:
			put_list(&gpu->counters, part->body, sizeof(opencl_counter), SIZE_MAX);
			break;
		case OPENCL_PART_PROCESSES:
			/* The monitor publishes these apart from the reading, which may have failed since. */
			if (gpu->reading.reason == OPENCL_REASON_NONE) {
				put_processes(sample, gpu, part->number, part->body);
			}
			break;
		default:
			break;
	}
}

static double checked_seconds(double seconds)
{
	return seconds >= 0 && seconds < 0x1p36 ? seconds : 0;
}

static void read_summary(const opencl_record *record, opencl_sample_summary *summary)
{
	opencl_record_read(record, summary, sizeof(*summary));
	summary->probe_seconds = checked_seconds(summary->probe_seconds);
	for (opencl_source_status *source = summary->sources; source < summary->sources + OPENCL_SOURCE_COUNT; source++) {
		source->reason = source->reason < OPENCL_REASON_COUNT ? source->reason : OPENCL_REASON_NOT_SAMPLED;
		source->seconds = checked_seconds(source->seconds);
	}
}

static bool is_valid(const opencl_pci_address *address)
{
	static const opencl_pci_address none = {0};

	return address->has_domain == 1 ? address->device < 32 && address->function < 8
									: memcmp(address, &none, sizeof(none)) == 0;
}

opencl_gpu *opencl_sample_put(opencl_sample *sample, const opencl_record *record)
{
	opencl_location location;

	if (record->tag == OPENCL_TAG_SUMMARY) {
		read_summary(record, &sample->summary);
	}
	if (record->tag > OPENCL_ALL_PARTS || record->body.size < sizeof(location)) {
		return NULL;
	}
	memcpy(&location, record->body.data, sizeof(location));

	const opencl_bytes part = {record->body.data + sizeof(location), record->body.size - sizeof(location)};
	const bool adds =
		record->tag == OPENCL_PART_FACTS && part.size == sizeof(opencl_facts) && is_valid(&location.address);
	opencl_gpu *gpu = adds ? opencl_sample_add(sample, &location) : opencl_sample_find(sample, &location);
	if (gpu) {
		put_part(sample, gpu, &(opencl_record){record->tag, record->number, part});
	}
	return gpu;
}

void opencl_sample_read(opencl_sample *sample, opencl_bytes records)
{
	opencl_record record;

	while (opencl_record_next(&records, &record)) {
		opencl_sample_put(sample, &record);
	}
}

opencl_sample_summary opencl_sample_peek(opencl_bytes records)
{
	opencl_sample_summary summary = {0};
	opencl_record first;

	if (opencl_record_next(&records, &first) && first.tag == OPENCL_TAG_SUMMARY) {
		read_summary(&first, &summary);
	}
	return summary;
}
