#include "src/core/sources/amdgpu/ras.h"

#include "src/core/sources/linux/parse.h"

#include <stdio.h>
#include <string.h>

/* The memory controller, and the parts of the chip that have memory of their own. */
static const char *const blocks[] = {"umc", "gfx", "sdma", "mmhub"};

/* A file holds "ue: 3", "ce: 40" and at times "de: 0". An MI300 has it under another name, and may have both. */
static void read_counts(const opencl_sensor *sensor, const char *block, char *text, size_t room)
{
	char name[32];

	snprintf(name, sizeof(name), "ras/aca_%s", block);
	if (opencl_read_text(sensor->folder, name, text, room) != 0) {
		snprintf(name, sizeof(name), "ras/%s_err_count", block);
		opencl_read_text(sensor->folder, name, text, room);
	}
}

/* Each line ends in R for a page that is retired, P for one that is still in use, or F for one that cannot be. */
static double read_repair(const opencl_sensor *sensor)
{
	char pages[16384];

	if (opencl_read_text(sensor->folder, "ras/gpu_vram_bad_pages", pages, sizeof(pages)) != 0) {
		return NAN;
	}
	return strstr(pages, ": F") ? OPENCL_REPAIR_FAILED
		: strstr(pages, ": P")  ? OPENCL_REPAIR_PENDING
								: OPENCL_REPAIR_NONE;
}

void opencl_amdgpu_read_errors(opencl_sensor *sensor)
{
	double *figures = sensor->gpu.reading.figures;
	double *uncorrected = &figures[OPENCL_FIGURE_ECC_ERRORS], *corrected = &figures[OPENCL_FIGURE_ECC_CORRECTED];

	/* The driver asks the firmware for each count. */
	if (!sensor->reads_costly) {
		opencl_sensor_keep(sensor, OPENCL_FIGURE_ECC_ERRORS);
		opencl_sensor_keep(sensor, OPENCL_FIGURE_ECC_CORRECTED);
		opencl_sensor_keep(sensor, OPENCL_FIGURE_MEMORY_REPAIR);
		return;
	}
	for (size_t i = 0; i < OPENCL_COUNT(blocks); i++) {
		char text[128];
		read_counts(sensor, blocks[i], text, sizeof(text));

		/* A deferred error is an uncorrected one that no program has run into yet. */
		const opencl_bytes counts = opencl_string_bytes(text);
		*uncorrected = opencl_add_known(*uncorrected, opencl_field_number(counts, ':', "ue"));
		*uncorrected = opencl_add_known(*uncorrected, opencl_field_number(counts, ':', "de"));
		*corrected = opencl_add_known(*corrected, opencl_field_number(counts, ':', "ce"));
	}
	figures[OPENCL_FIGURE_MEMORY_REPAIR] = read_repair(sensor);
}
