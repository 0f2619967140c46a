/* The hooks of a source of facts and figures, and what a source may call. A new source is a file in the folder sources
 * and a row in sources.def. All hooks but `confine` run in a child, or in process without isolation. */
#ifndef OPENCL_SOURCE_H
#define OPENCL_SOURCE_H

#include "src/core/base/settings.h"
#include "src/core/base/system.h"
#include "src/core/gpu/gpu.h"

/* What the cards of one round have in common, so that it is read once. All but `drm_search` starts zeroed in each. */
typedef struct {
	bool has_drm_clients;
	opencl_process_listing drm_listing;
	opencl_buffer drm_clients;
	opencl_buffer drm_search; /* what the search of /proc keeps from round to round */
	opencl_buffer own; /* whatever else the source reads once for all of its cards */
} opencl_round_cache;

/* One card while it is read. In the monitor it lasts from round to round. */
typedef struct {
	const opencl_settings *settings;
	opencl_round_cache *cache;
	bool is_monitored;
	bool reads_facts; /* at first, after a failure or a discovery, and every five minutes in the monitor */
	bool reads_costly; /* with the facts, and in every tenth round of the monitor. Partitions count as costly. */

	opencl_gpu gpu;
	opencl_reading earlier;
	char folder[OPENCL_PATH_SIZE]; /* of its device in sysfs, which need not exist */

	/* For one round */
	int error; /* the last errno of a file that is there but could not be read */
	void *handle; /* the source's own */
	bool lacks_rate;
	opencl_buffer earlier_counters;

	/* The source's own, for as long as the readout lasts */
	void *subscription;
	opencl_buffer own;
} opencl_readout;

/* Any hook but `read` may be NULL. */
typedef struct {
	const char *name;
	uint32_t vendor_id;
	const char *kernel_driver;

	/* Starts a library, which wakes all of its cards. So it is not called while all of them sleep. */
	opencl_reason (*open)(const opencl_settings *settings);

	/* The source's own list of cards, for those that the PCI bus does not show. `discover` sets the location and the
	 * facts that it takes to find the card again, and returns false where it cannot. */
	unsigned (*count)(const opencl_settings *settings);
	bool (*discover)(const opencl_settings *settings, unsigned index, opencl_gpu *gpu);

	/* Reads the facts that the kernel gives without waking the card. It is called for a card on the bus, even one that
	 * sleeps, when it is discovered and whenever its facts are due. */
	void (*read_passive_facts)(opencl_readout *readout);

	/* In the monitor, takes the events that have come for a subscription, and returns whether any had. */
	bool (*read_events)(opencl_readout *readout);

	/* These are called in this order for a card that is awake. The reading starts as "ok", without figures. A hook that
	 * sets a reason ends the card's round. */
	void (*begin)(opencl_readout *readout);
	void (*read)(opencl_readout *readout); /* the figures, and what `reads_facts` and `reads_costly` ask for */
	opencl_process_listing (*read_processes)(opencl_readout *readout); /* only where they are asked for */

	/* For a card without an environment in its facts: writes one that names it by its position, where that is certain.
	 * `peers` are the vendor's cards that this process can reach, this one included, in the order of their addresses.
	 * It runs in PHP's process and reads no file. */
	void (*confine)(const opencl_gpu *const *peers, size_t count, size_t position, char out[OPENCL_ENVIRONMENT_SIZE]);
} opencl_source;

#define SOURCE(id, name) extern const opencl_source opencl_##name##_source;
#include "src/core/gpu/sources.def"
#undef SOURCE

/* At OPENCL_SOURCE_NONE stands one without a name or hooks. */
extern const opencl_source *const opencl_sources[OPENCL_SOURCE_COUNT];

/* The source for a card on the PCI bus. `kernel_driver` is "" where sysfs shows none. */
opencl_source_id opencl_source_for(uint32_t vendor_id, const char *kernel_driver);

/* By how much a counter has grown each second since the card was last read, or NAN. `key` is the source's own name for
 * it. Without an earlier value to go by, it is NAN. */
double opencl_readout_known_rate(opencl_readout *readout, uint64_t key, double value);

/* The same for a figure that no status should lack: without an earlier value, the card is read again 0.1 s later. */
double opencl_readout_rate(opencl_readout *readout, uint64_t key, double value);

/* Whether this child reads the card again, so that a figure can come from two reads. */
static inline bool opencl_readout_is_read_again(const opencl_readout *readout)
{
	return readout->is_monitored || readout->settings->status_span > 0;
}

static inline bool opencl_readout_is_ok(const opencl_readout *readout)
{
	return readout->gpu.reading.reason == OPENCL_REASON_NONE;
}

/* Keeps the earlier value of a costly figure. */
static inline void opencl_readout_keep(opencl_readout *readout, opencl_figure_id id)
{
	readout->gpu.reading.figures[id] = readout->earlier.figures[id];
}

static inline void opencl_readout_add_partition(opencl_readout *readout, const opencl_partition *partition)
{
	opencl_buffer_append(&readout->gpu.partitions, partition, sizeof(*partition));
}

#endif
