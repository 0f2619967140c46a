#include "src/core/base/environment.h"

#include <stdlib.h>
#include <string.h>

char **opencl_environment_current(void)
{
	static char *empty[] = {NULL};

	/* FPM's clear_env leaves none at all. */
	return *opencl_environment_address() ? *opencl_environment_address() : empty;
}

size_t opencl_environment_count(char **environment)
{
	size_t count = 0;

	while (environment[count]) {
		count++;
	}
	return count;
}

char **opencl_environment_copy(char **environment)
{
	size_t count = opencl_environment_count(environment);
	char **copy = opencl_alloc(count + 1, sizeof(char *));

	for (size_t i = 0; i < count; i++) {
		copy[i] = opencl_format("%s", environment[i]);
	}
	return copy;
}

void opencl_environment_free(char **environment)
{
	for (char **variable = environment; variable && *variable; variable++) {
		free(*variable);
	}
	free(environment);
}

uint64_t opencl_environment_hash(char **environment)
{
	uint64_t sum = 0;

	/* The hashes are added up, so that the order of the variables does not matter. */
	for (; *environment; environment++) {
		sum += opencl_hash(0, *environment, strlen(*environment));
	}
	return sum;
}

static char **find(char **environment, const char *name)
{
	size_t size = strlen(name);

	while (*environment && (strncmp(*environment, name, size) != 0 || (*environment)[size] != '=')) {
		environment++;
	}
	return environment;
}

const char *opencl_environment_get(char **environment, const char *name)
{
	const char *variable = *find(environment, name);

	return variable && variable[strlen(name) + 1] ? variable + strlen(name) + 1 : NULL;
}

void opencl_environment_set(char ***environment, const char *name, const char *value)
{
	size_t count = opencl_environment_count(*environment);
	char **old = find(*environment, name);

	if (*old) {
		free(*old);
		*old = (*environment)[--count];
	}
	*environment = opencl_resize(*environment, count + 2, sizeof(char *));
	(*environment)[count] = value ? opencl_format("%s=%s", name, value) : NULL;
	(*environment)[count + 1] = NULL;
}

void opencl_environment_install(char **environment)
{
	*opencl_environment_address() = environment;
}

void opencl_environment_put(const char *name, const char *value)
{
	opencl_environment_set(opencl_environment_address(), name, value);
}
