/* Reading every process's descriptors takes a second on a host with 20,000 processes. So in each round the monitor
 * reads only those that hold a card. A search for more reads the processes that are new, and those that have run since
 * it last read them: one that has used no CPU time has opened no file. */
#include "src/core/sources/linux/drm_walk.h"

#include "src/core/base/process.h"
#include "src/core/sources/linux/process_details.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each open file costs a system call. Where nobody has asked for processes, a busy server's are not worth them. */
#define MAX_UNASKED_DESCRIPTORS 50000

/* A search is followed by a pause so many times as long, but by a short enough one to list a new job in seconds. */
#define PAUSE_FACTOR 100
#define LONGEST_PAUSE 2.5

/* The seconds that one search spends on processes that it has read before. */
#define REREAD_SECONDS 0.03

/* A busy server with very many sockets is read again only so often that it costs about 1% of a core. */
#define REREAD_DESCRIPTORS_A_SECOND 4000

typedef struct {
	char pid[12];
	bool holds_card;
	bool is_hidden;
	uint64_t cpu_time; /* when it was last read; 0 where unknown */
	double found_at; /* 0 for those that the first search found */
	double read_at; /* 0 until it has been read */
	size_t descriptor_count;
	double urgency;
} known_process;

/* What lasts from round to round, in the cache's `drm_search`. */
typedef struct {
	double next_at;
	opencl_process_listing listing;
	known_process processes[]; /* in the order of a folder's listing */
} search_state;

typedef struct {
	const opencl_settings *settings;
	char *proc;
	opencl_buffer *clients;
	size_t descriptor_count;
} walk;

/* Where the kernel is too old to describe the client, its device file has told the card all the same. */
void opencl_read_held_client(const opencl_settings *settings, opencl_held_client *held)
{
	const opencl_pci_address of_node = held->client.address;
	char text[4096];

	if (held->is_read) {
		return;
	}
	char *path =
		opencl_format("%s/proc/%lu/fdinfo/%u", settings->system_root, (unsigned long) held->pid, held->descriptor);
	const int error = opencl_read_text("", path, text, sizeof(text));
	free(path);
	if (!opencl_parse_drm_client(opencl_string_bytes(text), opencl_now(), &held->client)) {
		/* The process may have ended since the walk. */
		held->client.address = error ? (opencl_pci_address){0} : of_node;
	}
	held->is_read = true;
}

static void add_client(walk *self, const char *pid, const char *links, const char *descriptor, const char *name)
{
	opencl_held_client held = {.pid = strtoul(pid, NULL, 10), .descriptor = (unsigned) strtoul(descriptor, NULL, 10)};
	const char *root = self->settings->system_root;
	char address[OPENCL_PCI_TEXT_SIZE];
	/* A container can have the device under another number than sysfs does. */
	const int minor = opencl_device_minor(links, descriptor);
	char *node = minor < 0 ? opencl_format("%s/sys/class/drm/%s", root, name)
						   : opencl_format("%s/sys/class/drm/%s%d", root, name[0] == 'r' ? "renderD" : "card", minor);

	opencl_read_link_name(node, "device", address, sizeof(address));
	opencl_pci_parse(address, &held.client.address);
	opencl_buffer_append(self->clients, &held, sizeof(held));
	free(node);
}

static void read_process(walk *self, known_process *process)
{
	char *links = opencl_format("%s/%s/fd", self->proc, process->pid), name[32];
	const size_t size_before = self->clients->size;
	opencl_listing descriptors;

	process->read_at = opencl_now();
	process->is_hidden = opencl_list_folder(links, "", "", &descriptors) == EACCES;
	for (size_t i = 0; i < descriptors.count && !process->is_hidden; i++) {
		/* Listing another user's descriptors takes one capability, and following them takes a second. */
		process->is_hidden = opencl_read_link_name(links, descriptors.names[i], name, sizeof(name)) == EACCES;
		if (opencl_starts_with(name, "renderD") || opencl_starts_with(name, "card")) {
			add_client(self, process->pid, links, descriptors.names[i], name);
		}
	}
	process->holds_card = self->clients->size > size_before;
	process->descriptor_count = descriptors.count;
	self->descriptor_count += descriptors.count;
	opencl_listing_free(&descriptors);
	free(links);
}

static known_process *known_processes(const opencl_buffer *state, size_t *count)
{
	*count = state->size ? (state->size - sizeof(search_state)) / sizeof(known_process) : 0;
	return state->size ? ((search_state *) state->data)->processes : NULL;
}

/* Adds the processes that have started, and drops those that have ended. Returns 0 or an errno. */
static int list_processes(const walk *self, opencl_buffer *state)
{
	size_t count, at = 0;
	const known_process *known = known_processes(state, &count);
	const double found_at = state->size ? opencl_now() : 0;
	opencl_buffer listed = {0};
	opencl_listing entries;
	const int error = opencl_list_folder(self->proc, "", "", &entries);

	opencl_buffer_append(&listed, &(search_state){0}, sizeof(search_state));
	for (size_t i = 0; i < entries.count; i++) {
		const char *pid = entries.names[i];
		known_process process = {.found_at = found_at};
		while (at < count && strcmp(known[at].pid, pid) < 0) {
			at++;
		}
		if (!pid[strspn(pid, "0123456789")]) {
			opencl_text_copy(process.pid, sizeof(process.pid), opencl_string_bytes(pid));
			opencl_buffer_append(
				&listed, at < count && strcmp(known[at].pid, pid) == 0 ? &known[at] : &process, sizeof(process));
		}
	}
	opencl_listing_free(&entries);
	opencl_buffer_free(state);
	*state = listed;
	return error;
}

/* A pid names the same process to a system call only where /proc is that of this process's own namespace. */
static bool has_own_pids(const walk *self)
{
	char pid[16];

	opencl_read_link_name(self->proc, "self", pid, sizeof(pid));
	return strtol(pid, NULL, 10) == opencl_process_id();
}

static uint64_t cpu_time_of(const known_process *process, bool has_clocks)
{
	return has_clocks ? opencl_process_cpu_time((int) strtol(process->pid, NULL, 10)) : 0;
}

static int compare_urgency(const void *left, const void *right)
{
	const known_process *a = *(known_process *const *) left, *b = *(known_process *const *) right;

	return (a->urgency < b->urgency) - (a->urgency > b->urgency);
}

/* A job opens its card soon after it starts. So where time is too short for all, those come first that have gone unread
 * for the largest share of their life. */
static void reread_processes(walk *self, known_process *processes, size_t count, bool has_clocks)
{
	known_process **due = (known_process **) opencl_alloc(count, sizeof(known_process *));
	const double now = opencl_now();
	size_t due_count = 0;

	for (size_t i = 0; i < count; i++) {
		known_process *process = &processes[i];
		const double unread = now - process->read_at;
		if (process->read_at && !process->holds_card &&
			unread * REREAD_DESCRIPTORS_A_SECOND > (double) process->descriptor_count &&
			(!process->cpu_time || process->cpu_time != cpu_time_of(process, has_clocks))) {
			process->urgency = unread / (now - process->found_at);
			due[due_count++] = process;
		}
	}
	qsort((void *) due, due_count, sizeof(known_process *), compare_urgency);

	const double deadline = opencl_now() + REREAD_SECONDS;
	for (size_t i = 0; i < due_count && opencl_now() < deadline; i++) {
		due[i]->cpu_time = cpu_time_of(due[i], has_clocks);
		read_process(self, due[i]);
	}
	free((void *) due);
}

static opencl_process_listing search(walk *self, opencl_buffer *state)
{
	const int error = list_processes(self, state);
	const bool has_clocks = has_own_pids(self), is_asked = self->settings->processes;
	size_t count;
	known_process *processes = known_processes(state, &count);
	/* With the mount option hidepid, other users' processes are not even listed. The first one is always root's. */
	bool is_complete = count > 0 && strcmp(processes[0].pid, "1") == 0 && opencl_sees_host_processes(self->settings);

	if (is_asked || (is_complete && !processes[0].is_hidden)) {
		reread_processes(self, processes, count, has_clocks);
	}
	for (size_t i = 0; i < count && (is_complete || is_asked); i++) {
		known_process *process = &processes[i];
		if (!process->read_at) {
			process->cpu_time = cpu_time_of(process, has_clocks);
			read_process(self, process);
		}
		is_complete &= !process->is_hidden && (is_asked || self->descriptor_count <= MAX_UNASKED_DESCRIPTORS);
	}
	return error ? OPENCL_PROCESSES_UNKNOWN : is_complete ? OPENCL_PROCESSES_COMPLETE : OPENCL_PROCESSES_VISIBLE;
}

static int compare_clients(const void *left, const void *right)
{
	const opencl_held_client *a = left, *b = right;

	return a->pid != b->pid ? (a->pid > b->pid) - (a->pid < b->pid) : (int) a->descriptor - (int) b->descriptor;
}

opencl_process_listing opencl_walk_drm_clients(
	const opencl_settings *settings, opencl_buffer *state, opencl_buffer *clients)
{
	walk self = {settings, opencl_format("%s/proc", settings->system_root), clients, 0};
	size_t count;
	known_process *processes = known_processes(state, &count);

	opencl_buffer_append(clients, "", 0);
	for (size_t i = 0; i < count; i++) {
		if (processes[i].holds_card) {
			read_process(&self, &processes[i]);
		}
	}

	const double started_at = opencl_now();
	if (!state->size || started_at >= ((search_state *) state->data)->next_at) {
		const opencl_process_listing listing = search(&self, state);
		const double pause = fmin((opencl_now() - started_at) * PAUSE_FACTOR, LONGEST_PAUSE);
		*(search_state *) state->data = (search_state){started_at + pause, listing};
	}
	qsort(clients->data, OPENCL_ITEMS(*clients, opencl_held_client), sizeof(opencl_held_client), compare_clients);
	free(self.proc);
	return ((search_state *) state->data)->listing;
}
