#include "src/core/opencl/probe/loader_env.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/environment.h"
#include "src/core/opencl/probe/host.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These are never freed, because drivers and other threads may keep pointers into them. */
static char **drivers_environment, **volatile own_environment;
static char *pocl_cache;

static char *write_icd_files(const opencl_icds *icds, char **environment)
{
	char *folder = opencl_scratch_create(environment);

	for (size_t i = 0; folder && i < icds->count; i++) {
		char *path = opencl_format("%s/%02zu.icd", folder, i);
		FILE *file = fopen(path, "w");
		bool written = file && fputs(icds->items[i].library, file) >= 0;
		written = file && fclose(file) == 0 && written;
		free(path);
		if (!written) {
			opencl_scratch_remove(folder);
			free(folder);
			folder = NULL;
		}
	}
	return folder;
}

static void give_pocl_a_cache(char ***environment)
{
	char *unwritable = opencl_unwritable_pocl_cache(*environment);

	if (unwritable && !opencl_environment_get(*environment, "POCL_CACHE_DIR")) {
		pocl_cache = opencl_scratch_create(*environment);
		opencl_environment_set(environment, "POCL_CACHE_DIR", pocl_cache);
	}
	free(unwritable);
}

/* A driver's setenv() may reallocate libc's array, so a shallow copy is what is restored. The strings remain PHP's. */
static char **copy_own_array(void)
{
	char **own = opencl_environment_current();
	const size_t count = opencl_environment_count(own);

	return memcpy(opencl_alloc(count + 1, sizeof(char *)), own, count * sizeof(char *));
}

static void start_keeping_signals(void (*start)(void *context), void *context)
{
	/* LLVM installs handlers for these signals, on which servers rely to stop and reload. */
	static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGPIPE};
	struct sigaction handlers[OPENCL_COUNT(signals)];

	for (size_t i = 0; i < OPENCL_COUNT(signals); i++) {
		sigaction(signals[i], NULL, &handlers[i]);
	}
	start(context);
	for (size_t i = 0; i < OPENCL_COUNT(signals); i++) {
		sigaction(signals[i], &handlers[i], NULL);
	}
}

void opencl_with_loader_env(
	const opencl_settings *settings, const opencl_icds *icds, void (*start)(void *context), void *context)
{
	char *folder = icds->searched ? write_icd_files(icds, settings->environment) : NULL;

	/* Without isolation no driver is left out, so the loader's own choice will do. */
	if (icds->searched && !folder && settings->isolate) {
		return;
	}
	drivers_environment = opencl_environment_copy(settings->environment);
	if (folder) {
		/* The CUDA toolkit's loader puts no slash between the folder and a file's name. */
		char *with_slash = opencl_format("%s/", folder);
		opencl_environment_set(&drivers_environment, "OCL_ICD_VENDORS", with_slash);
		free(with_slash);
		opencl_environment_set(&drivers_environment, "OCL_ICD_FILENAMES", NULL);
	}
	give_pocl_a_cache(&drivers_environment);

	own_environment = copy_own_array();
	opencl_environment_install(drivers_environment);
	start_keeping_signals(start, context);
	opencl_environment_install(own_environment);

	opencl_scratch_remove(folder);
	free(folder);
}

void opencl_loader_env_shutdown(void)
{
	opencl_scratch_remove(pocl_cache);
	free(pocl_cache);
	pocl_cache = NULL;
}
#endif
