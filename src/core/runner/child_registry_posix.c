/* Keeps children that cannot be killed from piling up, also where the worker that started one is gone. Workers race
 * here without a lock: at worst one child goes unlisted. */
#include "src/core/runner/child.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/process.h"

#include <stdatomic.h>
#include <string.h>

#define REGISTRY_SIZE 1024

/* An overloaded machine can take this many seconds to end a killed child that is not stuck. */
#define SLOWEST_EXIT 10

struct opencl_registered_child {
	_Atomic int pid;
	_Atomic int supervisor; /* 0 while the entry is being filled in */
	_Atomic uint64_t stamp;
	_Atomic uint64_t supervisor_stamp;
	_Atomic uint64_t name; /* a hash of the task's name */
	_Atomic uint64_t step;
	_Atomic bool has_hung;
	_Atomic uint64_t stuck_from; /* by opencl_now(); 0 until the child is seen without its supervisor */
};

static struct {
	_Atomic size_t used; /* no entry from here on has ever been taken */
	opencl_registered_child entries[REGISTRY_SIZE];
} * registry;

void opencl_runner_startup(void)
{
	registry = opencl_shared_map(sizeof(*registry));
}

void opencl_runner_shutdown(void)
{
	opencl_shared_unmap(registry);
	registry = NULL;
}

static uint64_t hash_name(const char *name)
{
	return opencl_hash(0, name, strlen(name));
}

opencl_registered_child *opencl_child_registry_add(const char *name, int pid, int supervisor)
{
	const uint64_t stamp = opencl_process_start_stamp(pid);

	for (size_t i = 0; registry && stamp && i < REGISTRY_SIZE; i++) {
		opencl_registered_child *entry = &registry->entries[i];
		int free_entry = 0;
		if (atomic_compare_exchange_strong(&entry->pid, &free_entry, pid)) {
			entry->stamp = stamp;
			entry->name = hash_name(name);
			entry->step = OPENCL_NO_STEP;
			entry->has_hung = false;
			entry->stuck_from = 0;
			entry->supervisor_stamp = opencl_process_start_stamp(supervisor);
			entry->supervisor = supervisor;
			registry->used = i < registry->used ? registry->used : i + 1;
			return entry;
		}
	}
	return NULL;
}

void opencl_child_registry_note_step(opencl_registered_child *entry, int pid, uint64_t step)
{
	if (entry && entry->pid == pid) {
		entry->step = step;
	}
}

void opencl_child_registry_note_hang(opencl_registered_child *entry, int pid)
{
	if (entry && entry->pid == pid) {
		entry->has_hung = true;
	}
}

void opencl_child_registry_remove(opencl_registered_child *entry, int pid)
{
	if (entry && entry->pid == pid) {
		entry->supervisor = 0;
		atomic_compare_exchange_strong(&entry->pid, &pid, 0);
	}
}

/* A child that never hung in its driver may only be waiting for a processor, so it gets time to end. */
static bool is_orphan_stuck(opencl_registered_child *entry)
{
	const uint64_t now = (uint64_t) opencl_now();

	if (!entry->stuck_from) {
		entry->stuck_from = now + SLOWEST_EXIT;
	}
	return entry->has_hung || now >= entry->stuck_from;
}

/* A supervisor exits only after it has killed its child and waited for it. So only a child that outlives its supervisor
 * can be stuck, and one that is merely late, as under a paused worker, is not. */
static int find_stuck(const char *name, bool in_any_step, uint64_t step)
{
	const uint64_t hash = hash_name(name);

	for (size_t i = 0; registry && i < registry->used; i++) {
		opencl_registered_child *entry = &registry->entries[i];
		const int pid = entry->pid, supervisor = entry->supervisor;
		if (!pid || !supervisor || entry->name != hash || !(in_any_step || entry->step == step)) {
			continue;
		}
		const uint64_t supervisor_stamp = opencl_process_start_stamp(supervisor);
		if (opencl_process_start_stamp(pid) != entry->stamp) {
			opencl_child_registry_remove(entry, pid);
		} else if ((!supervisor_stamp || supervisor_stamp != entry->supervisor_stamp) && is_orphan_stuck(entry)) {
			return pid;
		}
	}
	return 0;
}

/* Frees the entries that killed workers have left. */
static void remove_stale_entries(void)
{
	for (size_t i = 0; registry && registry->used > REGISTRY_SIZE / 2 && i < registry->used; i++) {
		opencl_registered_child *entry = &registry->entries[i];
		const int pid = entry->pid;
		if (pid && entry->supervisor && opencl_process_start_stamp(pid) != entry->stamp) {
			opencl_child_registry_remove(entry, pid);
		}
	}
}

int opencl_child_registry_find_stuck(const opencl_task *task)
{
	remove_stale_entries();
	/* A task with a listener can skip the step that hung, so only a hang outside any step prevents it from starting. */
	return find_stuck(task->name, !task->listener, OPENCL_NO_STEP);
}

int opencl_runner_stuck_child(const char *name, uint64_t step)
{
	return find_stuck(name, false, step);
}
#endif
