#include "src/core/base/process.h"

#ifndef _WIN32
#include "src/core/base/system.h"

#include <errno.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif

/* This table is written only at module start-up and shutdown, so it needs no lock. */
static struct {
	void *memory;
	size_t size;
} mappings[4];

void *opencl_shared_map(size_t size)
{
	for (size_t i = 0; i < OPENCL_COUNT(mappings); i++) {
		if (!mappings[i].memory) {
			void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON | MAP_NORESERVE, -1, 0);
			mappings[i].memory = memory == MAP_FAILED ? NULL : memory;
			mappings[i].size = size;
			return mappings[i].memory;
		}
	}
	return NULL;
}

void opencl_shared_unmap(void *memory)
{
	for (size_t i = 0; i < OPENCL_COUNT(mappings); i++) {
		if (memory && mappings[i].memory == memory) {
			munmap(memory, mappings[i].size);
			mappings[i].memory = NULL;
		}
	}
}

static void unmap_other_extensions_memory(void)
{
	FILE *maps = fopen("/proc/self/maps", "r");
	char line[OPENCL_PATH_SIZE], *rest;

	if (!maps) {
		return;
	}
	while (fgets(line, sizeof(line), maps)) {
		uintptr_t start = strtoul(line, &rest, 16), end = strtoul(rest + 1, &rest, 16);
		/* Only anonymous memory is unmapped, because a driver that is already loaded needs its device's mappings. */
		if (strncmp(rest, " rw-s", 5) == 0 &&
			(strstr(rest, " /dev/zero") || strstr(rest, " /SYSV") || strstr(rest, " /anon_hugepage"))) {
			munmap((void *) start, end - start);
		}
	}
	fclose(maps);
}

void opencl_shared_unmap_all(void)
{
	for (size_t i = 0; i < OPENCL_COUNT(mappings); i++) {
		opencl_shared_unmap(mappings[i].memory);
	}
	unmap_other_extensions_memory();
}

uint64_t opencl_process_start_stamp(int pid)
{
	/* These are the numbers of fields in proc_pid_stat(5). */
	enum {
		STATE = 3,
		THREADS = 20,
		START_TIME = 22
	};
	char name[32], status[512];
	opencl_bytes fields[START_TIME + 1];

	if (pid <= 0 || (kill(pid, 0) != 0 && errno == ESRCH)) {
		return 0;
	}
	snprintf(name, sizeof(name), "%d/stat", pid);
	opencl_read_text("/proc", name, status, sizeof(status));
	const char *name_end = strrchr(status, ')');
	opencl_bytes rest = opencl_string_bytes(name_end ? name_end + 1 : "");
	for (int i = STATE; i <= START_TIME; i++) {
		if (!opencl_next_word(&rest, " ", &fields[i])) {
			return 1; /* It runs, but /proc does not tell since when. */
		}
	}
	/* A zombie has ended, unless only its main thread has and others still run. */
	if (fields[STATE].data[0] == 'Z' && strtol(fields[THREADS].data, NULL, 10) <= 1) {
		return 0;
	}
	return 1 + strtoull(fields[START_TIME].data, NULL, 10);
}

int opencl_process_id(void)
{
	return getpid();
}

uint32_t opencl_user_id(void)
{
	return geteuid();
}

bool opencl_user_name(uint32_t id, char *out, size_t room)
{
	struct passwd entry, *user = NULL;
	char texts[4096];

	getpwuid_r(id, &entry, texts, sizeof(texts), &user);
	opencl_text_copy(out, room, opencl_string_bytes(user ? user->pw_name : ""));
	return user != NULL;
}

static uint64_t hash_groups(uint64_t seed)
{
	gid_t few[64], *groups = few;
	int count = getgroups(OPENCL_COUNT(few), few);

	if (count < 0) {
		count = getgroups(0, NULL);
		groups = opencl_alloc(count, sizeof(*groups));
		count = getgroups(count, groups);
	}
	uint64_t hash = opencl_hash(seed, groups, count > 0 ? count * sizeof(*groups) : 0);
	if (groups != few) {
		free(groups);
	}
	return hash;
}

uint64_t opencl_process_rights(uint64_t seed)
{
	struct stat root = {0};

	stat("/", &root);
	const uint64_t identity[] = {geteuid(), getegid(), root.st_dev, root.st_ino};
	return hash_groups(opencl_hash(seed, identity, sizeof(identity)));
}
#endif
