/* Incidents are the faults that a card does not go on telling of: an Xid, an NVLink that went down, its own departure.
 * The monitor records them, and every reader lays them over its sample until evidence ends them. */
#ifndef OPENCL_INCIDENTS_H
#define OPENCL_INCIDENTS_H

#include "src/core/gpu/sample.h"
#include "src/core/incidents/card_key.h"
#include "src/core/incidents/store.h"

/* A code of 0 is none. The time is Unix time. */
typedef struct {
	double code;
	double at;
} opencl_stored_xid;

/* What the monitor remembers of a card in this boot: an item of the incidents' file. */
typedef struct {
	opencl_card_key key;
	char name[104];
	char source[16];
	char lost[24]; /* the word of the reason for which it is lost, or "" */
	uint32_t is_expected; /* discovery has listed it, so it has left when discovery no longer does */
	uint32_t has_left;
	uint64_t links_seen; /* a bit for each NVLink that has been up */
	uint64_t links_down;
	opencl_stored_xid last_xid, warning_xid, hardware_xid;
	uint64_t logged_faults; /* of the verdict that the log of events last gave */

	/* What shows a reset or a new start of the driver */
	uint64_t wants_reset;
	uint64_t binding;
	uint64_t driver_version; /* its hash */
	/* These change with every reading, which is no reason to save the file. */
	double read_at;
	double energy;
} opencl_incidents;

#define OPENCL_ALL_INCIDENTS(store) ((opencl_incidents *) (store)->items.data)
#define OPENCL_INCIDENTS_COUNT(store) OPENCL_ITEMS((store)->items, opencl_incidents)

/* Loads those of this boot. The caller frees the store's items. */
opencl_store opencl_incidents_load(const char *monitor_path, const char *system_root);
/* Drops what cannot be true, and ends each text. Safe on any bytes. */
void opencl_incidents_check(opencl_store *store);

/* Those of a card, wherever it was before, or NULL. */
opencl_incidents *opencl_incidents_find(const opencl_store *store, const opencl_sample *sample, const opencl_gpu *gpu);

/* Moves the incidents of each card that has a new address there. */
void opencl_incidents_follow(opencl_store *store, const opencl_sample *sample);

/* Ends the incidents that this reading disproves, and notes what later ones are compared with. Returns whether it shows
 * a reset that ended an Xid. */
bool opencl_incidents_review(opencl_incidents *incidents, const opencl_gpu *gpu);

/* Adds the cards that have left to the sample, as lost. */
void opencl_incidents_add_departed(const opencl_store *store, opencl_sample *sample);
/* Lays a card's incidents over its reading. */
void opencl_incidents_show(const opencl_incidents *incidents, opencl_gpu *gpu);

/* Reviews and shows the incidents of each card, those that have left included. */
void opencl_incidents_lay_over(opencl_store *store, opencl_sample *sample);
/* Loads them and does so, for a reader's own sample. It changes no file. */
void opencl_incidents_apply(opencl_sample *sample, const char *monitor_path, const char *system_root);

/* Whether a card's reading shows an incident. */
bool opencl_has_incident(const opencl_gpu *gpu);

/* An operator clears a card by leaving an empty file beside the monitor's, so that the incidents have one writer and
 * need no lock. Readers heed it until the monitor takes it. Returns 0 or an errno. */
int opencl_request_clearing(const char *monitor_path, const opencl_location *location);
/* Ends the card's incidents where that was requested, and returns whether it was. */
bool opencl_incidents_heed_clearing(opencl_incidents *incidents, const char *monitor_path, bool takes_request);

#endif
