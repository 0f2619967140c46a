#include "src/core/sources/amdgpu/ras.h"

#include "src/core/sources/linux/parse.h"
#include "src/core/sources/linux/sysfs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The memory controller, and the parts of the chip that have memory of their own. */
static const char *const blocks[] = {"umc", "gfx", "sdma", "mmhub"};

/* The list of bad pages has a line of 28 bytes for each. */
#define BAD_PAGES_SIZE (1 << 20)

/* Where the driver sets the limit itself, it allows one bad page for so many bytes of memory. */
#define BYTES_FOR_A_BAD_PAGE (100 << 20)

typedef struct {
	double uncorrected;
	double corrected;
} error_counts;

/* A file holds "ue: 3", "ce: 40" and at times "de: 0". An MI300 has it under another name, and may have both. A
 * deferred error is an uncorrected one that no program has run into yet. */
static error_counts read_counts(const opencl_readout *readout, const char *block)
{
	char name[32], text[128];

	snprintf(name, sizeof(name), "ras/aca_%s", block);
	if (opencl_read_text(readout->folder, name, text, sizeof(text)) != 0) {
		snprintf(name, sizeof(name), "ras/%s_err_count", block);
		opencl_read_text(readout->folder, name, text, sizeof(text));
	}
	const opencl_bytes counts = opencl_string_bytes(text);
	return (error_counts){
		opencl_add_known(opencl_field_number(counts, ':', "ue"), opencl_field_number(counts, ':', "de")),
		opencl_field_number(counts, ':', "ce"),
	};
}

/* AMD's own build of the driver has the number of the kernel that its code is from. An unknown one counts as new. */
static bool is_driver_before(const opencl_readout *readout, unsigned major, unsigned minor)
{
	const char *version = readout->gpu.facts.hardware[OPENCL_FACT_DRIVER_VERSION].text;
	unsigned own_major, own_minor;

	return opencl_parse_version(opencl_string_bytes(version), &own_major, &own_minor) &&
		(own_major < major || (own_major == major && own_minor < minor));
}

/* Past this many bad pages the driver gives the card up. The module's parameter is the limit itself, or says that the
 * driver sets one or that there is none. Those two values were swapped after Linux 6.2. */
static double read_page_limit(opencl_readout *readout)
{
	const double parameter = opencl_sysfs_number(readout, "driver/module/parameters", "bad_page_threshold");

	if (parameter == (is_driver_before(readout, 6, 3) ? -1 : -2)) {
		return floor(opencl_sysfs_number(readout, ".", "mem_info_vram_total") / BYTES_FOR_A_BAD_PAGE);
	}
	return parameter > 0 ? parameter : NAN;
}

/* Each line ends in R for a page that is retired, P for one that is still in use, or F for one that cannot be. Before
 * Linux 6.10 the driver looks a page up at the wrong address, and so prints F whatever became of it. */
static double judge_repair(const opencl_readout *readout, const char *pages)
{
	if (strstr(pages, ": F")) {
		return is_driver_before(readout, 6, 10) ? NAN : OPENCL_REPAIR_FAILED;
	}
	return strstr(pages, ": P") ? OPENCL_REPAIR_PENDING : OPENCL_REPAIR_NONE;
}

static void read_bad_pages(opencl_readout *readout)
{
	double *figures = readout->gpu.reading.figures;
	char *pages = opencl_resize(NULL, BAD_PAGES_SIZE, 1);

	if (opencl_read_text(readout->folder, "ras/gpu_vram_bad_pages", pages, BAD_PAGES_SIZE) == 0) {
		opencl_bytes rest = opencl_string_bytes(pages), line;
		for (figures[OPENCL_FIGURE_RETIRED_PAGES] = 0; opencl_next_word(&rest, "\n", &line);) {
			figures[OPENCL_FIGURE_RETIRED_PAGES]++;
		}
		figures[OPENCL_FIGURE_RETIRED_PAGES_LIMIT] = read_page_limit(readout);
		figures[OPENCL_FIGURE_MEMORY_REPAIR] = judge_repair(readout, pages);
	}
	free(pages);
}

void opencl_amdgpu_read_errors(opencl_readout *readout)
{
	static const opencl_figure_id costly[] = {OPENCL_FIGURE_ECC_ERRORS, OPENCL_FIGURE_ECC_CORRECTED,
		OPENCL_FIGURE_LINK_ERRORS, OPENCL_FIGURE_MEMORY_REPAIR, OPENCL_FIGURE_RETIRED_PAGES,
		OPENCL_FIGURE_RETIRED_PAGES_LIMIT};
	double *figures = readout->gpu.reading.figures;

	/* The driver asks the firmware for each count. */
	if (!readout->reads_costly) {
		for (size_t i = 0; i < OPENCL_COUNT(costly); i++) {
			opencl_readout_keep(readout, costly[i]);
		}
		return;
	}
	for (size_t i = 0; i < OPENCL_COUNT(blocks); i++) {
		const error_counts counts = read_counts(readout, blocks[i]);
		figures[OPENCL_FIGURE_ECC_ERRORS] = opencl_add_known(figures[OPENCL_FIGURE_ECC_ERRORS], counts.uncorrected);
		figures[OPENCL_FIGURE_ECC_CORRECTED] = opencl_add_known(figures[OPENCL_FIGURE_ECC_CORRECTED], counts.corrected);
	}

	/* The file xgmi_error is left alone, because reading it clears it for everyone. */
	const error_counts of_links = read_counts(readout, "xgmi_wafl");
	figures[OPENCL_FIGURE_LINK_ERRORS] = opencl_add_known(of_links.uncorrected, of_links.corrected);
	read_bad_pages(readout);
}
