/* The log of what has happened to each card. It outlasts a reboot where the monitor has a folder that does. */
#ifndef OPENCL_EVENTS_H
#define OPENCL_EVENTS_H

#include "src/core/cards/cards.h"
#include "src/core/incidents/card_key.h"
#include "src/core/incidents/store.h"

#define OPENCL_MAX_EVENTS 1000

/* An item of the log's file. It holds words, since the numbers of an enum differ between releases. */
typedef struct {
	double time;
	opencl_card_key key;
	char card_id[96];
	char kind[16];
	char health[16];
	char codes[256]; /* of the card's errors and warnings, with spaces between them */
	char message[800];
} opencl_event;

/* The caller frees the store's items, which are the oldest first. */
opencl_store opencl_events_load(const char *monitor_path);
/* Drops what cannot be true, and ends each text. Safe on any bytes. */
void opencl_events_check(opencl_store *log);

/* Logs an event with the card's present verdict. Without a message it gets those of the card's findings. */
void opencl_events_add(opencl_store *log, const opencl_gpu *gpu, const char *kind, const char *message);

/* The present id of an event's card, or NULL where another card has taken its place. */
const char *opencl_event_card_id(const opencl_event *event, const opencl_cards *cards, const opencl_sample *sample);

#endif
