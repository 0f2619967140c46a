/* Keeps children that cannot be killed from piling up, also where the worker that started one is gone. Workers race
 * here without a lock: at worst one child goes unlisted. */
#include "core/runner/child.h"

#ifdef OPENCL_CAN_ISOLATE
#include "core/base/process.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#define ROSTER_SIZE 256

typedef struct {
	_Atomic int pid;
	_Atomic uint64_t birth;
	_Atomic uint64_t subject;
	_Atomic double overdue_at;
} roster_entry;

static roster_entry *roster;

void opencl_runner_startup(void)
{
	roster = opencl_shared_map(ROSTER_SIZE * sizeof(*roster));
}

void opencl_runner_shutdown(void)
{
	opencl_shared_unmap(roster);
	roster = NULL;
}

static uint64_t hash_subject(const char *subject)
{
	return opencl_hash(0, subject, strlen(subject));
}

void opencl_roster_add(const char *subject, int pid, double overdue_at)
{
	uint64_t birth = opencl_process_birth(pid);

	for (size_t i = 0; roster && birth && i < ROSTER_SIZE; i++) {
		int free_entry = 0;
		if (atomic_compare_exchange_strong(&roster[i].pid, &free_entry, pid)) {
			roster[i].birth = birth;
			roster[i].subject = hash_subject(subject);
			roster[i].overdue_at = overdue_at;
			return;
		}
	}
}

static roster_entry *find(int pid)
{
	for (size_t i = 0; roster && pid > 0 && i < ROSTER_SIZE; i++) {
		if (roster[i].pid == pid) {
			return &roster[i];
		}
	}
	return NULL;
}

void opencl_roster_set_overdue(int pid)
{
	roster_entry *entry = find(pid);

	if (entry) {
		entry->overdue_at = 0;
	}
}

void opencl_roster_remove(int pid)
{
	roster_entry *entry = find(pid);

	if (entry) {
		entry->overdue_at = INFINITY;
		entry->pid = 0;
	}
}

int opencl_roster_find_stuck(const char *subject)
{
	const double now = opencl_now();

	for (size_t i = 0; roster && i < ROSTER_SIZE; i++) {
		int pid = roster[i].pid;
		if (pid == 0 || now < roster[i].overdue_at) {
			continue;
		}
		if (opencl_process_birth(pid) != roster[i].birth) {
			opencl_roster_remove(pid);
		} else if (roster[i].subject == hash_subject(subject)) {
			return pid;
		}
	}
	return 0;
}
#else
void opencl_runner_startup(void)
{
}

void opencl_runner_shutdown(void)
{
}
#endif
