#include "src/core/specs/identity.h"

#include <string.h>

static const struct {
	const char *platform; /* a pattern for its name, vendor and version */
	opencl_runtime runtime;
} runtimes[] = {
	{"pocl|portable computing language", OPENCL_RUNTIME_POCL},
	{"beignet|intel gen ocl driver", OPENCL_RUNTIME_BEIGNET},
	{"mesa|clover|rusticl", OPENCL_RUNTIME_MESA},
	{"apple", OPENCL_RUNTIME_APPLE},
};

static opencl_bytes before(opencl_bytes text, size_t at)
{
	return (opencl_bytes){text.data, at};
}

static opencl_bytes from(opencl_bytes text, size_t at)
{
	return at ? (opencl_bytes){text.data + at, text.size - at} : text;
}

static bool drop_prefix(opencl_bytes *text, const char *prefix)
{
	bool found = text->size && opencl_position(*text, prefix) == 0;

	if (found) {
		*text = from(*text, strlen(prefix));
	}
	return found;
}

static void move_to_details(opencl_identity *identity, size_t at)
{
	opencl_words_add(&identity->details, from(identity->name, at));
	identity->name = before(identity->name, at);
}

/* Mesa adds details in parentheses: "AMD Radeon (TM) RX 480 Graphics (POLARIS10, DRM 3.40.0…)". Zink wraps the whole
 * name once more: "zink Vulkan 1.3(Intel(R) Xe Graphics (TGL GT2)…)". */
static void split_mesa_name(opencl_identity *identity)
{
	opencl_bytes *name = &identity->name;

	drop_prefix(name, "Mesa ");
	if (drop_prefix(name, "zink")) {
		identity->is_layered = true;
		*name = from(*name, opencl_position(*name, "("));
		if (drop_prefix(name, "(") && name->size) {
			name->size--;
		}
	}
	for (size_t at = 1; at < name->size; at++) {
		if (name->data[at - 1] == ' ' && name->data[at] == '(' && !opencl_trademark_size(from(*name, at))) {
			move_to_details(identity, at);
		}
	}
}

/* PoCL puts its back end and LLVM's name for the CPU in front: "cpu-znver3-AMD EPYC 7763 64-Core Processor". LLVM's
 * name is all lower case, and may be missing. */
static void split_pocl_name(opencl_identity *identity)
{
	opencl_bytes *name = &identity->name;

	if (!drop_prefix(name, "cpu-minimal-") && !drop_prefix(name, "cpu-") && !drop_prefix(name, "pthread-") &&
		!drop_prefix(name, "basic-")) {
		return;
	}
	for (size_t at = 1; at < name->size && strchr("abcdefghijklmnopqrstuvwxyz0123456789-_.", name->data[at - 1]);
		 at++) {
		if (name->data[at - 1] == '-' && name->data[at] >= 'A' && name->data[at] <= 'Z') {
			*name = from(*name, at);
			return;
		}
	}
}

/* pci.ids puts the product in brackets after the chip, at times without a space: "Vega 20 [Radeon VII]". Intel's driver
 * puts the PCI id there: "Intel(R) UHD Graphics [0x9b41]". */
static void split_brackets(opencl_identity *identity)
{
	opencl_bytes name = identity->name;
	size_t at = opencl_position(name, "[");

	if (at == 0 || at == name.size || name.data[name.size - 1] != ']') {
		return;
	}
	if (at == opencl_position(name, "[0x")) {
		move_to_details(identity, at);
	} else {
		opencl_words_add(&identity->details, before(name, at));
		identity->name = from(before(name, name.size - 1), at + 1);
	}
}

/* AMD's own drivers put the chip in the device's name, and the product in a query of its own. */
static void prefer_board_name(opencl_identity *identity)
{
	opencl_bytes board = opencl_answer_text(identity->device, CL_DEVICE_BOARD_NAME_AMD);
	opencl_words words = opencl_words_of(board);

	if (words.text[0] && !opencl_words_are(&words, "device ????|unknown amd gpu|unknown|n a")) {
		move_to_details(identity, 0);
		identity->name = board;
	} else if (opencl_contains(identity->name, "gfx")) {
		move_to_details(identity, opencl_position(identity->name, ":"));
	}
}

static void finish_name(opencl_identity *identity)
{
	split_brackets(identity);
	identity->name = opencl_text(identity->name);
	identity->product = opencl_words_of(identity->name);
}

opencl_identity opencl_identity_of_device(const opencl_object *device)
{
	opencl_identity identity = {.device = device, .name = opencl_answer_text(device, CL_DEVICE_NAME)};
	opencl_words platform = opencl_words_of(opencl_answer_text(device->platform, CL_PLATFORM_NAME));

	opencl_words_add(&platform, opencl_answer_text(device->platform, CL_PLATFORM_VENDOR));
	opencl_words_add(&platform, opencl_answer_text(device->platform, CL_PLATFORM_VERSION));
	for (size_t i = 0; i < OPENCL_COUNT(runtimes) && !identity.runtime; i++) {
		if (opencl_words_have(&platform, runtimes[i].platform)) {
			identity.runtime = runtimes[i].runtime;
		}
	}
	identity.is_layered = opencl_words_have(&platform, "clvk|openclon12");
	identity.pci_device_id = (uint32_t) opencl_answer_uint(device, CL_DEVICE_ID_INTEL, 0);

	if (identity.runtime == OPENCL_RUNTIME_MESA || identity.is_layered) {
		split_mesa_name(&identity);
	} else if (identity.runtime == OPENCL_RUNTIME_POCL) {
		split_pocl_name(&identity);
	} else if (identity.runtime == OPENCL_RUNTIME_APPLE) {
		move_to_details(&identity, opencl_position(identity.name, " Compute Engine"));
	} else {
		prefer_board_name(&identity);
	}
	finish_name(&identity);
	return identity;
}

opencl_identity opencl_identity_of_report(const opencl_gpu_report *report)
{
	opencl_identity identity = {.pci_device_id = report->device_id, .name = opencl_string_bytes(report->bus_name)};

	opencl_words_add(&identity.details, opencl_string_bytes(report->target));
	if (*report->name) {
		move_to_details(&identity, 0);
		identity.name = opencl_string_bytes(report->name);
	}
	finish_name(&identity);
	return identity;
}

bool opencl_identity_is(const opencl_identity *identity, const char *pattern)
{
	return opencl_words_have(&identity->product, pattern) || opencl_words_have(&identity->details, pattern);
}

uint64_t opencl_identity_number(const opencl_identity *identity, cl_uint query)
{
	return identity->device ? opencl_answer_uint(identity->device, query, 0) : 0;
}

opencl_words opencl_identity_words(const opencl_identity *identity, cl_uint query)
{
	return opencl_words_of(identity->device ? opencl_answer_text(identity->device, query) : (opencl_bytes){NULL, 0});
}
