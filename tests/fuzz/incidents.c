/* The readers of the files of incidents and of events. Random bytes would never get past the checksum, so the input is
 * also laid over sound items, and those are encoded. */
#include "tests/fuzz/target.h"

#include "src/core/incidents/events.h"
#include "src/core/incidents/incidents.h"

#include <math.h>

/* Each ten bytes of the input are a position and what to write there. */
static void damage(opencl_buffer *items, const uint8_t *data, size_t size)
{
	for (; size >= 10; data += 10, size -= 10) {
		memcpy(items->data + (data[0] | data[1] << 8) % (items->size - 8), data + 2, 8);
	}
}

/* The items come back as they were written, and no cut or changed bit goes unseen. */
static void check_file(opencl_store *store, const uint8_t *data, size_t size)
{
	opencl_store copy = {.item_size = store->item_size};
	opencl_buffer file = {0};

	opencl_store_decode(&copy, (opencl_bytes){(const char *) data, size});
	damage(&store->items, data, size % 400);
	opencl_store_encode(store, &file);
	assert(opencl_store_decode(&copy, opencl_buffer_bytes(&file)) == OPENCL_STORE_GOOD);
	assert(opencl_bytes_equal(opencl_buffer_bytes(&copy.items), opencl_buffer_bytes(&store->items)));
	assert(opencl_store_decode(&copy, (opencl_bytes){file.data, size % file.size}) == OPENCL_STORE_DAMAGED);
	file.data[size % file.size] ^= 1;
	assert(opencl_store_decode(&copy, opencl_buffer_bytes(&file)) == OPENCL_STORE_DAMAGED && copy.items.size == 0);
	opencl_buffer_free(&copy.items);
	opencl_buffer_free(&file);
}

static void check_incidents(opencl_sample *sample, const uint8_t *data, size_t size)
{
	opencl_store store = {.item_size = sizeof(opencl_incidents)};

	for (uint8_t bus = 1; bus <= 3; bus++) {
		const opencl_incidents card = {.key.location = {OPENCL_PCI_NVIDIA, {0, bus, 0, 0, 1}},
			.lost = "removed",
			.source = "nvml",
			.has_left = bus == 3,
			.hardware_xid = {79, 1e9}};
		opencl_buffer_append(&store.items, &card, sizeof(card));
	}
	check_file(&store, data, size);
	opencl_incidents_check(&store);
	opencl_incidents_lay_over(&store, sample);
	for (const opencl_gpu *gpu = sample->gpus; gpu < sample->gpus + sample->count; gpu++) {
		for (size_t i = 0; i < OPENCL_FIGURE_COUNT; i++) {
			const double figure = gpu->reading.figures[i];
			assert(isnan(figure) || !isnan(opencl_field_check(&opencl_figures[i], figure)));
		}
	}
	check_cards(NULL, sample);
	opencl_buffer_free(&store.items);
}

static void check_events(const opencl_sample *sample, const uint8_t *data, size_t size)
{
	opencl_store log = {.item_size = sizeof(opencl_event)};
	opencl_cards cards = opencl_cards_list(&(opencl_card_inputs){NULL, sample, true, "/nonexistent"});

	opencl_events_add(&log, &sample->gpus[0], "health", NULL);
	opencl_events_add(&log, &sample->gpus[1], "xid", "Xid 79");
	check_file(&log, data, size);
	opencl_events_check(&log);
	opencl_events_add(&log, &sample->gpus[1], "health", NULL);
	for (size_t i = 0; i < OPENCL_ITEMS(log.items, opencl_event); i++) {
		const opencl_event *event = (const opencl_event *) log.items.data + i;
		const char *id = opencl_event_card_id(event, &cards, sample);
		assert(event->time > 0 && strlen(event->message) < sizeof(event->message));
		assert(!id || strlen(id) < sizeof(event->card_id));
	}
	opencl_cards_free(&cards);
	opencl_buffer_free(&log.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	opencl_sample sample = {0};

	opencl_sample_add(&sample, &(opencl_location){OPENCL_PCI_NVIDIA, {0, 1, 0, 0, 1}})->reading.reason =
		OPENCL_REASON_NONE;
	opencl_sample_add(&sample, &(opencl_location){OPENCL_PCI_NVIDIA, {0, 2, 0, 0, 1}});
	check_incidents(&sample, data, size);
	check_events(&sample, data, size);
	opencl_sample_free(&sample);
	return 0;
}
