#include "src/core/incidents/events.h"

#include "src/core/health/doctor.h"

#include <stdio.h>
#include <string.h>

/* A card that wavers at a limit, or a program that fails in a loop, must not push all else out of the log. */
#define MAX_ALIKE 25

#define END_TEXT(text) ((text)[sizeof(text) - 1] = '\0')

_Static_assert(offsetof(opencl_event, message) == 488, "other releases read the log of events");

opencl_store opencl_events_load(const char *monitor_path)
{
	opencl_store log = {.item_size = sizeof(opencl_event)};

	opencl_store_load(&log, monitor_path, OPENCL_EVENTS_SUFFIX);
	opencl_events_check(&log);
	return log;
}

void opencl_events_check(opencl_store *log)
{
	opencl_event *events = (opencl_event *) log->items.data;
	size_t kept = 0;

	for (size_t i = 0; i < OPENCL_ITEMS(log->items, opencl_event) && kept < OPENCL_MAX_EVENTS; i++) {
		opencl_event *event = &events[i];
		END_TEXT(event->card_id);
		END_TEXT(event->kind);
		END_TEXT(event->health);
		END_TEXT(event->codes);
		END_TEXT(event->message);
		if (opencl_card_key_check(&event->key) && event->time > 0 && event->time < 0x1p36) {
			events[kept++] = *event;
		}
	}
	log->items.size = kept * sizeof(*events);
}

/* What does not fit whole is left out. */
static void append(char *list, size_t room, const char *text)
{
	const size_t size = strlen(list);

	if (size + strlen(text) + 1 < room) {
		snprintf(list + size, room - size, "%s%s", size ? " " : "", text);
	}
}

static void describe(opencl_event *event, const opencl_gpu *gpu)
{
	const opencl_sample sample = {.gpus = (opencl_gpu *) gpu, .count = 1};
	opencl_cards cards =
		opencl_cards_list(&(opencl_card_inputs){.sample = &sample, .is_monitored = true, .system_root = ""});

	/* Which cards it was given is each reader's own matter. */
	cards.items[0].assigned = OPENCL_ASSIGNED_UNKNOWN;
	append(event->card_id, sizeof(event->card_id), cards.items[0].id);
	append(
		event->health, sizeof(event->health), opencl_health_names[opencl_judge(gpu, OPENCL_ASSIGNED_UNKNOWN).health]);

	/* Notes are left out, and with them the only finding that names a process. */
	opencl_findings findings = opencl_diagnose(&(opencl_evidence){.cards = &cards, &sample, .judges_health = true});
	for (size_t i = 0; i < findings.count && findings.items[i].severity != OPENCL_SEVERITY_INFO; i++) {
		append(event->codes, sizeof(event->codes), findings.items[i].code);
		append(event->message, sizeof(event->message), findings.items[i].message);
	}
	opencl_findings_free(&findings);
	opencl_cards_free(&cards);
}

/* The messages of a change of health differ by their figures, so its codes stand for them. */
static bool is_alike(const opencl_event *a, const opencl_event *b)
{
	return opencl_location_compare(&a->key.location, &b->key.location) == 0 && strcmp(a->kind, b->kind) == 0 &&
		(strcmp(a->kind, "health") == 0 ? strcmp(a->codes, b->codes) : strcmp(a->message, b->message)) == 0;
}

static void make_room(opencl_store *log, const opencl_event *event)
{
	opencl_event *events = (opencl_event *) log->items.data;
	const size_t count = OPENCL_ITEMS(log->items, opencl_event);
	size_t alike = 0, oldest = 0;

	for (size_t i = count; i-- > 0 && alike < MAX_ALIKE;) {
		alike += is_alike(&events[i], event);
		oldest = i;
	}
	if (alike == MAX_ALIKE || count == OPENCL_MAX_EVENTS) {
		memmove(&events[oldest], &events[oldest + 1], (count - oldest - 1) * sizeof(*events));
		log->items.size -= sizeof(*events);
	}
}

void opencl_events_add(opencl_store *log, const opencl_gpu *gpu, const char *kind, const char *message)
{
	opencl_event event = {.time = opencl_unix_time()};

	opencl_card_key_update(&event.key, gpu);
	append(event.kind, sizeof(event.kind), kind);
	describe(&event, gpu);
	if (message || !*event.codes) {
		memset(event.message, 0, sizeof(event.message));
		append(event.message, sizeof(event.message), message ? message : "The card has no error or warning any more.");
	}
	make_room(log, &event);
	opencl_buffer_append(&log->items, &event, sizeof(event));
}

const char *opencl_event_card_id(const opencl_event *event, const opencl_cards *cards, const opencl_sample *sample)
{
	const char *in_place = event->card_id, *moved = NULL;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_gpu *gpu = opencl_card_gpu(card, sample);
		const opencl_likeness likeness = opencl_card_key_compare(&event->key, gpu);
		if (!opencl_card_key_is_at(&event->key, gpu)) {
			moved = likeness == OPENCL_SAME_UUID ? card->id : moved;
		} else if (likeness != OPENCL_OTHER_CARD) {
			return card->id;
		} else {
			in_place = NULL;
		}
	}
	return moved ? moved : in_place;
}
