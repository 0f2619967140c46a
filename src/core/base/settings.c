#include "src/core/base/settings.h"

#include "src/core/base/environment.h"
#include "src/core/base/process.h"

#include <stdlib.h>
#include <string.h>

opencl_settings opencl_settings_copy(const opencl_settings *settings)
{
	opencl_settings copy = *settings;

	copy.library = opencl_format("%s", settings->library);
	copy.system_root = opencl_format("%s", settings->system_root);
	copy.environment = opencl_environment_copy(settings->environment);
	return copy;
}

void opencl_settings_free(opencl_settings *copy)
{
	free((char *) copy->library);
	free((char *) copy->system_root);
	opencl_environment_free(copy->environment);
}

uint64_t opencl_settings_key(const opencl_settings *settings)
{
	const double numbers[] = {settings->isolate, settings->timeout, settings->max_age};
	uint64_t key = opencl_hash(settings->environment_hash, numbers, sizeof(numbers));

	key = opencl_hash(key, settings->library, strlen(settings->library));
	key = opencl_hash(key, settings->system_root, strlen(settings->system_root));
	return opencl_process_rights(key);
}
