/* The reader of a monitor's files. Random bytes would never get past the checksum, so the input is also laid over the
 * records of a sound file, and that is sealed. */
#include "tests/fuzz/target.h"

#include "src/core/sampling/monitor/history.h"

#include <math.h>

static void write_sound_records(opencl_buffer *file)
{
	opencl_sample sample = {0};
	opencl_history history = {0};

	for (uint8_t bus = 1; bus <= 2; bus++) {
		opencl_gpu *gpu = opencl_sample_add(&sample, &(opencl_location){OPENCL_PCI_NVIDIA, {0, bus, 0, 0, 1}});
		gpu->facts.source = bus;
		gpu->reading.reason = OPENCL_REASON_NONE;
		gpu->listing = OPENCL_PROCESSES_COMPLETE;
		opencl_buffer_append(&gpu->partitions, &(opencl_partition){0}, sizeof(opencl_partition));
		opencl_buffer_append(&gpu->processes, &(opencl_process){0}, sizeof(opencl_process));
	}
	opencl_sample_write(&sample, OPENCL_ALL_PARTS, file);
	opencl_history_add(&history, &sample, 1);
	opencl_history_write(&history, file);
	opencl_history_free(&history);
	opencl_sample_free(&sample);
}

/* Each ten bytes of the input are a position and what to write there. */
static void damage(opencl_buffer *file, const uint8_t *data, size_t size)
{
	const size_t room = file->size - sizeof(opencl_file_header) - 8;

	for (; size >= 10; data += 10, size -= 10) {
		memcpy(file->data + sizeof(opencl_file_header) + (data[0] | data[1] << 8) % room, data + 2, 8);
	}
}

static void check_history(opencl_bytes records)
{
	opencl_location location;
	opencl_bytes points;

	while (opencl_history_next_series(&records, &location, &points)) {
		double last = 0;
		for (opencl_point point = {0}; opencl_history_next_point(&points, &point); last = point.time) {
			assert(point.time > last && !(point.figures[0] < 0 || point.figures[0] > 1));
		}
	}
}

static void check_records(opencl_bytes records)
{
	opencl_sample sample = {0};

	opencl_sample_read(&sample, records);
	for (size_t at = 0; at < sample.count; at++) {
		const opencl_gpu *gpu = &sample.gpus[at];
		assert(gpu->reading.reason < OPENCL_REASON_COUNT && gpu->facts.source < OPENCL_SOURCE_COUNT);
		for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
			assert(isnan(gpu->reading.figures[i]) ||
				!isnan(opencl_field_check(&opencl_figures[i], gpu->reading.figures[i])));
		}
	}
	check_cards(NULL, &sample);
	check_history(records);
	opencl_sample_free(&sample);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	opencl_buffer file = {0};
	opencl_file_header header;
	opencl_bytes records;

	assert(opencl_file_open((opencl_bytes){(const char *) data, size}, &header, &records) != OPENCL_FILE_GOOD);
	check_records((opencl_bytes){(const char *) data, size});

	opencl_file_begin(&file);
	write_sound_records(&file);
	damage(&file, data, size % 400);
	opencl_file_seal(&file, 1);
	assert(opencl_file_open(opencl_buffer_bytes(&file), &header, &records) == OPENCL_FILE_GOOD);
	check_records(records);
	assert(opencl_file_open((opencl_bytes){file.data, size % file.size}, &header, &records) == OPENCL_FILE_DAMAGED);
	opencl_buffer_free(&file);
	return 0;
}
