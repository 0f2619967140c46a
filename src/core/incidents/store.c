#include "src/core/incidents/store.h"

#include "src/core/base/records.h"
#include "src/core/base/system.h"
#include "src/core/sampling/monitor/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "gpu-past"
#define TAG_ITEM 1
#define MAX_FILE_SIZE ((size_t) 4 << 20)

/* A record for each item follows. */
typedef struct {
	char magic[8];
	uint64_t checksum; /* of all that follows */
	char boot_id[OPENCL_BOOT_ID_SIZE];
} header;

static uint64_t checksum(opencl_bytes file)
{
	return opencl_hash(0, file.data + offsetof(header, boot_id), file.size - offsetof(header, boot_id));
}

void opencl_store_encode(const opencl_store *store, opencl_buffer *file)
{
	header start = {MAGIC, 0, ""};

	memcpy(start.boot_id, store->boot_id, sizeof(start.boot_id));
	opencl_buffer_append(file, &start, sizeof(start));
	for (size_t at = 0; at < store->items.size; at += store->item_size) {
		/* The reader puts the zeros at an item's end back. */
		size_t size = store->item_size;
		while (size > 0 && !store->items.data[at + size - 1]) {
			size--;
		}
		opencl_record_append(file, TAG_ITEM, 0, store->items.data + at, size);
	}
	((header *) file->data)->checksum = checksum(opencl_buffer_bytes(file));
}

opencl_store_state opencl_store_decode(opencl_store *store, opencl_bytes file)
{
	header start = {0};
	opencl_record record;

	store->items.size = 0;
	if (file.size >= sizeof(start)) {
		memcpy(&start, file.data, sizeof(start));
	}
	if (memcmp(start.magic, MAGIC, sizeof(start.magic)) != 0 || start.checksum != checksum(file)) {
		return OPENCL_STORE_DAMAGED;
	}
	opencl_text_copy(store->boot_id, sizeof(store->boot_id), (opencl_bytes){start.boot_id, sizeof(start.boot_id)});

	opencl_bytes rest = {file.data + sizeof(start), file.size - sizeof(start)};
	char *item = opencl_alloc(1, store->item_size);
	for (size_t i = 0; i < OPENCL_MAX_STORED_ITEMS && opencl_record_take(&rest, TAG_ITEM, &record); i++) {
		memset(item, 0, store->item_size);
		memcpy(item, record.body.data, record.body.size < store->item_size ? record.body.size : store->item_size);
		opencl_buffer_append(&store->items, item, store->item_size);
	}
	free(item);
	return OPENCL_STORE_GOOD;
}

opencl_store_state opencl_store_load(opencl_store *store, const char *path, const char *suffix)
{
	char *name = opencl_format("%s%s", path, suffix);
	opencl_buffer file = {0};
	const opencl_file_fault fault = opencl_file_load(name, MAX_FILE_SIZE, &file);
	const opencl_store_state state = opencl_store_decode(store, opencl_buffer_bytes(&file));

	opencl_buffer_free(&file);
	free(name);
	/* That this process is out of descriptors says nothing against the file. */
	return fault.kind == OPENCL_FILE_ABSENT || fault.error == EMFILE || fault.error == ENFILE ? OPENCL_STORE_ABSENT
																							  : state;
}

opencl_store_state opencl_store_check(const char *path, const char *suffix)
{
	opencl_store store = {.item_size = 1};
	const opencl_store_state state = opencl_store_load(&store, path, suffix);

	opencl_buffer_free(&store.items);
	return state;
}

int opencl_store_save(const opencl_store *store, const char *path, const char *suffix)
{
	char *name = opencl_format("%s%s", path, suffix), *aside = opencl_format("%s" OPENCL_DAMAGED_SUFFIX, name);
	opencl_buffer file = {0};

	opencl_store_encode(store, &file);
	const int error = opencl_store_check(path, suffix) == OPENCL_STORE_DAMAGED && rename(name, aside) != 0
		? errno
		: opencl_file_replace(name, opencl_buffer_bytes(&file), 0644, -1);
	opencl_buffer_free(&file);
	free(aside);
	free(name);
	return error;
}

bool opencl_store_enter_boot(opencl_store *store, const char *system_root)
{
	char *folder = opencl_format("%s/proc/sys/kernel/random", system_root), boot_id[OPENCL_BOOT_ID_SIZE] = "";

	opencl_read_text(folder, "boot_id", boot_id, sizeof(boot_id));
	free(folder);

	const bool was_another = *boot_id && *store->boot_id && strcmp(boot_id, store->boot_id) != 0;
	if (*boot_id) {
		memcpy(store->boot_id, boot_id, sizeof(boot_id));
	}
	return was_another;
}

char *opencl_find_damaged_store(const char *monitor_path)
{
	/* The log of events is long, so it is left to the monitor to check. */
	static const char *const suffixes[] = {OPENCL_INCIDENTS_SUFFIX, OPENCL_INCIDENTS_SUFFIX OPENCL_DAMAGED_SUFFIX,
		OPENCL_EVENTS_SUFFIX OPENCL_DAMAGED_SUFFIX};

	for (size_t i = 0; i < OPENCL_COUNT(suffixes); i++) {
		const opencl_store_state state = opencl_store_check(monitor_path, suffixes[i]);
		if (state == OPENCL_STORE_DAMAGED || (i > 0 && state == OPENCL_STORE_GOOD)) {
			return opencl_format("%s%s", monitor_path, suffixes[i]);
		}
	}
	return NULL;
}

bool opencl_has_damaged_store(const char *monitor_path)
{
	char *name = opencl_find_damaged_store(monitor_path);
	const bool has_one = name != NULL;

	free(name);
	return has_one;
}
