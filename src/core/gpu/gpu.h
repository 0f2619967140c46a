/* One card as its source knows it, before any OpenCL device is matched to it. The structs in it cross from a child to
 * PHP and from the monitor to its readers as they are, so they hold no pointer. */
#ifndef OPENCL_GPU_H
#define OPENCL_GPU_H

#include "src/core/base/bytes.h"
#include "src/core/base/pci.h"
#include "src/core/gpu/fields.h"

/* clang-format off */
typedef enum {
	OPENCL_SOURCE_NONE,
#define SOURCE(id, name) OPENCL_SOURCE_##id,
#include "src/core/gpu/sources.def"
#undef SOURCE
	OPENCL_SOURCE_COUNT
} opencl_source_id;
/* clang-format on */

/* A whole PCI address, or none (all zeros) for the one GPU that a vendor has in a system on a chip. */
typedef struct {
	uint32_t vendor_id;
	opencl_pci_address address;
} opencl_location;

/* Orders locations by address, as strcmp() orders strings. */
int opencl_location_compare(const opencl_location *a, const opencl_location *b);

#define OPENCL_FACT_TEXT_SIZE 80
#define OPENCL_GPU_UUID_SIZE 40
#define OPENCL_ENVIRONMENT_SIZE 192

/* A row of facts.def. Unknown is "" or NAN, by the row's unit. */
typedef union {
	double number;
	char text[OPENCL_FACT_TEXT_SIZE];
} opencl_fact;

/* What seldom changes. Unknown text is "", and an unknown integer 0. */
typedef struct {
	uint32_t source; /* an opencl_source_id */
	uint32_t is_on_bus; /* sysfs has listed it, so it is lost when its folder is gone */
	uint32_t device_id;
	uint32_t has_unified_memory;
	uint32_t is_partly_visible; /* this process has one partition, for which the facts and figures stand */
	uint64_t binding; /* differs each time that a kernel driver takes the card, within one boot */
	char folder[128]; /* below the system's root, for a card without an address */
	char node[48]; /* the device file through which a job reaches it */
	char environment[OPENCL_ENVIRONMENT_SIZE]; /* NAME=VALUE, with spaces between several */

	/* For the specs */
	char name[104];
	char bus_name[128]; /* from the system's pci.ids, as in "GH100 [H100 SXM5 80GB]" */
	char uuid[OPENCL_GPU_UUID_SIZE]; /* in the form of a device's */
	char target[16]; /* as in "sm_90" or "gfx1100" */
	uint64_t memory;
	uint64_t core_count;
	uint64_t shader_count;
	uint64_t clock_frequency;
	uint64_t bandwidth;

	opencl_fact hardware[OPENCL_FACT_COUNT];
} opencl_facts;

/* The last Xid error of one code. A slot that is free holds zeros. */
typedef struct {
	double code;
	double at; /* Unix time */
} opencl_xid;

#define OPENCL_XID_SLOTS 16

typedef struct {
	uint32_t reason; /* an opencl_reason */
	uint32_t starts_slowly; /* its source took more than a second to start */
	double sampled_at; /* Unix time */
	double figures[OPENCL_FIGURE_COUNT]; /* in base units, NAN where unknown */
	double critical_power; /* in watts, where the driver tells what the card can never draw for long; or NAN */
	uint64_t active_links; /* a bit for each link to other cards that is up, where the count of those is known */
	opencl_xid xids[OPENCL_XID_SLOTS]; /* these stay from one reading to the next */

	/* What the next read needs to know. Times are by opencl_now(). */
	uint64_t
		unsupported; /* a bit for each figure that the driver denies having, which can take longer than to give it */
	double activity_seen_at; /* when the figures last bore out the activity */
	double facts_read_at; /* 0 where they are due */
	double rests_until; /* it hung, and is not asked again before then */
	double processes_rest_until; /* likewise for its list of processes */
	double read_seconds;
} opencl_reading;

/* Each is NAN where it is unknown, and all are unless `are_read` is set. */
typedef struct {
	uint64_t are_read;
	double memory_used;
	double memory_free;
	double utilization;
} opencl_partition_figures;

typedef struct {
	uint32_t kind; /* an opencl_partition_kind */
	opencl_pci_address address; /* all zeros where it has none of its own */
	uint32_t number; /* the source's own, such as MIG's id of the GPU instance */
	uint64_t memory;
	char name[64];
	char uuid[OPENCL_GPU_UUID_SIZE];
	char environment[OPENCL_ENVIRONMENT_SIZE];

	/* Only this changes with each reading. It stands last, so that the rest can be compared without it. */
	opencl_partition_figures figures;
} opencl_partition;

typedef struct {
	uint64_t pid;
	double memory_used; /* or NAN */
	double utilization; /* or NAN */
	char name[128];
	char user[40];
	char command[200];
	char container[72];
	char job[24]; /* Slurm's id */
	char pod[40]; /* Kubernetes's uid */
	char unit[128]; /* systemd's */
	double started_at; /* Unix time, or 0 */
	uint64_t partition; /* its place among the card's partitions, counted from 1; or 0 */
} opencl_process;

#define OPENCL_MAX_CARD_PROCESSES 4096

typedef enum {
	OPENCL_PROCESSES_UNKNOWN,
	OPENCL_PROCESSES_COMPLETE,
	OPENCL_PROCESSES_VISIBLE, /* those that this user may see, which can leave out other users' */
	OPENCL_PROCESSES_FAILED, /* they were asked for, but the driver refused, hung or crashed */
	OPENCL_PROCESSES_TOO_MANY, /* and so none is listed */
} opencl_process_listing;

/* A total that only grows, and how fast it last did. */
typedef struct {
	uint64_t key;
	double value;
	double read_at;
	double rate;
} opencl_counter;

typedef struct {
	opencl_location location;
	opencl_reading reading;
	opencl_facts facts;
	opencl_process_listing listing;
	/* Arrays of the structs above. OPENCL_ITEMS() gives their counts. */
	opencl_buffer partitions;
	opencl_buffer processes;
	opencl_buffer counters;
	/* For the reader that holds this copy. No record carries it. */
	struct {
		const void *child; /* that is to read the card, or NULL */
		bool has_had_turn;
		bool has_failed; /* it has hung or crashed a child */
	} schedule;
} opencl_gpu;

#define OPENCL_ITEMS(buffer, type) ((buffer).size / sizeof(type))

/* A card of which nothing is known but where it is. */
void opencl_gpu_init(opencl_gpu *gpu, const opencl_location *location);
opencl_gpu opencl_gpu_copy(const opencl_gpu *gpu);
void opencl_gpu_free(opencl_gpu *gpu);

/* Starts a new reading, now, with no processes and no figures but those of events. */
void opencl_gpu_reset(opencl_gpu *gpu, opencl_reason reason);

bool opencl_fact_is_known(const opencl_facts *facts, opencl_fact_id id);

/* Both leave the fact as it is where the value is unknown. Text that is too long counts as unknown. */
void opencl_fact_set_text(opencl_facts *facts, opencl_fact_id id, const char *text);
void opencl_fact_set_number(opencl_facts *facts, opencl_fact_id id, double number);

/* These drop what cannot be true, and end each text. They are safe on any bytes. */
void opencl_facts_check(opencl_facts *facts);
void opencl_reading_check(opencl_reading *reading);
void opencl_partition_check(opencl_partition *partition);
void opencl_process_check(opencl_process *process);

#endif
