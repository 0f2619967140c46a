/* Ids that survive restarts, driver upgrades and the loss of another card. Users store them, so the rules are fixed. */
#include "src/core/opencl/snapshot/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static char slug_character(char c)
{
	if (c >= 'A' && c <= 'Z') {
		return (char) (c - 'A' + 'a');
	}
	return (char) ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? c : '-');
}

static void append_words(opencl_buffer *slug, opencl_bytes name)
{
	bool in_brackets = false, after_word = false;

	/* Brackets hold trade marks and, in Mesa's names, the versions of the driver, the kernel and LLVM. */
	for (size_t i = 0; i < name.size; i++) {
		const char c = slug_character(name.data[i]);
		in_brackets = name.data[i] == '(' || (in_brackets && name.data[i] != ')');
		if (in_brackets || c == '-') {
			after_word = slug->size > 0;
			continue;
		}
		opencl_buffer_append(slug, "-", after_word);
		opencl_buffer_append(slug, &c, 1);
		after_word = false;
	}
}

/* Writes a name as lower-case letters, digits and dashes. */
static void write_slug(opencl_bytes name, char out[OPENCL_SLUG_SIZE])
{
	opencl_buffer slug = {0};

	append_words(&slug, name);
	if (slug.size < OPENCL_SLUG_SIZE) {
		opencl_text_copy(out, OPENCL_SLUG_SIZE, opencl_string_bytes(slug.size ? slug.data : "unnamed"));
	} else {
		/* A name that is too long keeps its first whole words, followed by a hash of all of it. */
		const unsigned hash = opencl_hash(0, slug.data, slug.size) & 0xFFFF;
		opencl_text_copy(out, OPENCL_SLUG_SIZE - strlen("-ffff"), opencl_buffer_bytes(&slug));
		const char *last_dash = strrchr(out, '-');
		const size_t kept = last_dash ? (size_t) (last_dash - out) : strlen(out);
		snprintf(out + kept, OPENCL_SLUG_SIZE - kept, "-%04x", hash);
	}
	opencl_buffer_free(&slug);
}

void opencl_address_slug(opencl_pci_address address, char out[OPENCL_SLUG_SIZE])
{
	char text[OPENCL_PCI_TEXT_SIZE];

	address.has_domain = address.domain != 0;
	write_slug(opencl_string_bytes(opencl_pci_format(&address, text)), out);
}

static void device_part(const opencl_object *device, char out[OPENCL_SLUG_SIZE])
{
	char text[OPENCL_UUID_TEXT_SIZE];
	opencl_pci_address address;

	if (opencl_device_pci_address(device, &address)) {
		opencl_address_slug(address, out);
	} else if (opencl_device_uuid(device, text)) {
		snprintf(out, OPENCL_SLUG_SIZE, "%012" PRIx64, opencl_hash(0, text, strlen(text)) >> 16);
	} else {
		write_slug(opencl_answer_text(device, CL_DEVICE_NAME), out);
	}
}

void opencl_snapshot_name_objects(opencl_snapshot *snapshot)
{
	const size_t count = snapshot->platform_count + snapshot->device_count;
	char platform_part[OPENCL_SLUG_SIZE], part[OPENCL_SLUG_SIZE];

	for (opencl_object *object = snapshot->objects; object < snapshot->objects + count; object++) {
		if (object->platform) {
			device_part(object, part);
			opencl_text_copy(platform_part, sizeof(platform_part), opencl_string_bytes(object->platform->id));
			snprintf(object->id, sizeof(object->id), "%s-%s", platform_part, part);
		} else {
			write_slug(opencl_answer_text(object, CL_PLATFORM_NAME), object->id);
		}
	}
	/* Equal ids get "_2", "_3" and so on, which no slug contains. Going backwards leaves the earlier ids unchanged
	 * until they have been counted. */
	for (size_t i = count; i-- > 0;) {
		char *id = snapshot->objects[i].id;
		unsigned ordinal = 1;
		for (size_t j = 0; j < i; j++) {
			ordinal += strcmp(snapshot->objects[j].id, id) == 0;
		}
		if (ordinal > 1) {
			snprintf(id + strlen(id), OPENCL_ID_SIZE - strlen(id), "_%u", ordinal);
		}
	}
}
