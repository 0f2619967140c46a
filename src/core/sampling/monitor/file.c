/* The header of a monitor's file. */
#include "src/core/sampling/monitor/file.h"

#include "src/core/gpu/sample.h"

#include <math.h>
#include <string.h>

/* Raise this when records change their meaning but neither their size nor a table. */
#define REVISION 1

/* A monitor that has missed its turn by this many seconds has died or stalled. */
#define GRACE 2.5

/* The names in all tables, so that a new row makes a new layout by itself. */
/* clang-format off */
static const char names[] =
#define FIGURE(id, key, unit, least, most, use, ...) key #use
#define FACT(id, key, unit, ...) key #unit
#define REASON(id, word, ...) word
#define WORD(id, word, ...) word
#define SOURCE(id, name) #name
#include "src/core/gpu/figures.def"
#include "src/core/gpu/facts.def"
#include "src/core/gpu/sources.def"
#include "src/core/gpu/words/activities.def"
#include "src/core/gpu/words/compute_modes.def"
#include "src/core/gpu/words/fabrics.def"
#include "src/core/gpu/words/partitions.def"
#include "src/core/gpu/words/recoveries.def"
#include "src/core/gpu/words/reasons.def"
#include "src/core/gpu/words/repairs.def"
#include "src/core/gpu/words/throttles.def"
	;
/* clang-format on */

static uint64_t layout(void)
{
	static const uint32_t sizes[] = {REVISION, sizeof(opencl_sample_summary), sizeof(opencl_facts),
		sizeof(opencl_reading), sizeof(opencl_partition), sizeof(opencl_process)};

	return opencl_hash(opencl_hash(0, sizes, sizeof(sizes)), names, sizeof(names));
}

static uint64_t checksum(opencl_bytes file)
{
	const size_t start = offsetof(opencl_file_header, published_at);

	return opencl_hash(0, file.data + start, file.size - start);
}

void opencl_file_begin(opencl_buffer *file)
{
	file->size = 0;
	opencl_buffer_append(file, &(opencl_file_header){0}, sizeof(opencl_file_header));
}

void opencl_file_seal(opencl_buffer *file, double interval)
{
	opencl_file_header *header = (opencl_file_header *) file->data;

	*header = (opencl_file_header){.layout = layout(), .published_at = opencl_unix_time(), .interval = interval};
	memcpy(header->magic, OPENCL_FILE_MAGIC, sizeof(header->magic));
	header->checksum = checksum(opencl_buffer_bytes(file));
}

opencl_file_fault_kind opencl_file_open(opencl_bytes file, opencl_file_header *header, opencl_bytes *records)
{
	if (file.size < sizeof(*header) || memcmp(file.data, OPENCL_FILE_MAGIC, sizeof(header->magic)) != 0) {
		return OPENCL_FILE_DAMAGED;
	}
	memcpy(header, file.data, sizeof(*header));
	if (header->layout != layout()) {
		return OPENCL_FILE_OTHER_VERSION;
	}
	if (header->checksum != checksum(file) ||
		!(header->interval >= OPENCL_SHORTEST_INTERVAL && header->interval <= OPENCL_LONGEST_INTERVAL)) {
		return OPENCL_FILE_DAMAGED;
	}
	*records = (opencl_bytes){file.data + sizeof(*header), file.size - sizeof(*header)};
	return fabs(opencl_unix_time() - header->published_at) <= header->interval + GRACE ? OPENCL_FILE_GOOD
																					   : OPENCL_FILE_STALE;
}
