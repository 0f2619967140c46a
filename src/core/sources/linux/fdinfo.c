#include "src/core/sources/linux/fdinfo.h"
#include "src/core/sources/linux/parse.h"

#include <math.h>

/* What amdgpu, i915 and xe call each kind of engine. */
static const char *const engine_names[OPENCL_ENGINE_COUNT] = {
	[OPENCL_ENGINE_RENDER] = "gfx render rcs",
	[OPENCL_ENGINE_COMPUTE] = "compute ccs",
	[OPENCL_ENGINE_COPY] = "dma copy bcs",
	[OPENCL_ENGINE_VIDEO] = "video vcs",
	[OPENCL_ENGINE_ENCODE] = "enc enc_1",
	[OPENCL_ENGINE_DECODE] = "dec",
	[OPENCL_ENGINE_JPEG] = "jpeg",
	[OPENCL_ENGINE_ENHANCE] = "vpe video-enhance vecs",
};

/* The sums of a client's lines, each NAN until one is met. */
typedef struct {
	double card;
	double system;
} memory_lines;

typedef struct {
	double capacity[OPENCL_ENGINE_COUNT];
	double nanoseconds[OPENCL_ENGINE_COUNT];
	double cycles[OPENCL_ENGINE_COUNT];
	double total_cycles;
} engine_lines;

static double parse_size(opencl_bytes text)
{
	const double number = opencl_next_number(&text, " ");
	opencl_bytes unit;

	if (!opencl_next_word(&text, " ", &unit)) {
		return number;
	}
	return number * (opencl_is_word(unit, "KiB") ? 0x1p10 : opencl_is_word(unit, "MiB") ? 0x1p20 : NAN);
}

static void add_memory(memory_lines *memory, opencl_bytes region, opencl_bytes value)
{
	if (opencl_take_prefix(&region, "vram") || opencl_take_prefix(&region, "local")) {
		memory->card = opencl_add_known(memory->card, parse_size(value));
	} else if (opencl_take_prefix(&region, "gtt") || opencl_take_prefix(&region, "system")) {
		memory->system = opencl_add_known(memory->system, parse_size(value));
	}
}

static void add_to_engine(double sums[OPENCL_ENGINE_COUNT], opencl_bytes name, opencl_bytes value)
{
	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		if (opencl_has_word(opencl_string_bytes(engine_names[i]), name)) {
			sums[i] = opencl_add_known(sums[i], opencl_next_number(&value, " "));
		}
	}
}

static void add_engine_line(engine_lines *engines, opencl_bytes key, opencl_bytes value)
{
	if (opencl_take_prefix(&key, "drm-engine-capacity-")) {
		add_to_engine(engines->capacity, key, value);
	} else if (opencl_take_prefix(&key, "drm-engine-")) {
		add_to_engine(engines->nanoseconds, key, value);
	} else if (opencl_take_prefix(&key, "drm-cycles-")) {
		add_to_engine(engines->cycles, key, value);
	} else if (opencl_take_prefix(&key, "drm-total-cycles-")) {
		engines->total_cycles = opencl_next_number(&value, " ");
	}
}

/* xe counts cycles of one clock that all engines of the card share. The other drivers count nanoseconds. */
static void set_times(const engine_lines *engines, double now, opencl_drm_client *client)
{
	const bool counts_cycles = !isnan(engines->total_cycles);

	client->elapsed = counts_cycles ? engines->total_cycles : now * 1e9;
	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		client->busy[i] = (counts_cycles ? engines->cycles : engines->nanoseconds)[i] / fmax(engines->capacity[i], 1);
	}
}

bool opencl_parse_drm_client(opencl_bytes text, double now, opencl_drm_client *client)
{
	memory_lines resident = {NAN, NAN}, legacy = {NAN, NAN};
	engine_lines engines = {.total_cycles = NAN};
	opencl_bytes key, value;
	bool has_address = false;
	/* amdgpu leaves out the engines that a client has never used. */
	const double unlisted = opencl_is_word(opencl_find_field(text, ':', "drm-driver"), "amdgpu") ? 0 : NAN;

	*client = (opencl_drm_client){.id = NAN};
	for (size_t i = 0; i < OPENCL_ENGINE_COUNT; i++) {
		engines.nanoseconds[i] = engines.cycles[i] = unlisted;
	}
	while (opencl_next_field(&text, ':', &key, &value)) {
		if (opencl_is_word(key, "drm-pdev")) {
			char address[OPENCL_PCI_TEXT_SIZE];
			has_address = opencl_pci_parse(opencl_text_copy(address, sizeof(address), value), &client->address);
		} else if (opencl_is_word(key, "drm-client-id")) {
			client->id = opencl_next_number(&value, "\n");
		} else if (opencl_take_prefix(&key, "drm-resident-")) {
			add_memory(&resident, key, value);
		} else if (opencl_take_prefix(&key, "drm-memory-")) {
			add_memory(&legacy, key, value);
		} else {
			add_engine_line(&engines, key, value);
		}
	}
	client->card_memory = isnan(resident.card) ? legacy.card : resident.card;
	client->system_memory = isnan(resident.system) ? legacy.system : resident.system;
	set_times(&engines, now, client);
	return has_address;
}
