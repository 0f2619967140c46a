#include "core/cache/cache.h"

#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>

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

static uint64_t hash_identity(uint64_t seed)
{
	struct stat root = {0};

	stat("/", &root);
	const uint64_t identity[] = {geteuid(), getegid(), root.st_dev, root.st_ino};
	return hash_groups(opencl_hash(seed, identity, sizeof(identity)));
}
#endif

uint64_t opencl_cache_key(const opencl_settings *settings)
{
	const double numbers[] = {settings->isolate, settings->timeout, settings->max_age};
	uint64_t key = opencl_hash(settings->environment_hash, numbers, sizeof(numbers));

	key = opencl_hash(key, settings->library, strlen(settings->library));
	key = opencl_hash(key, settings->system_root, strlen(settings->system_root));
#ifndef _WIN32
	key = hash_identity(key);
#endif
	return key;
}
