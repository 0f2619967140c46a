/* Copies of the environment for drivers, and the scratch folders that their variables point to. */
#ifndef OPENCL_ENVIRONMENT_H
#define OPENCL_ENVIRONMENT_H

#include "src/core/base/base.h"

/* Returns the address of `environ`, which each system keeps elsewhere. */
char ***opencl_environment_address(void);

/* Returns the process's own environment, which is never NULL. */
char **opencl_environment_current(void);

size_t opencl_environment_count(char **environment);
char **opencl_environment_copy(char **environment);
void opencl_environment_free(char **environment);
uint64_t opencl_environment_hash(char **environment);

/* Returns NULL for a variable that is unset or empty, since the ICD loaders treat both alike. */
const char *opencl_environment_get(char **environment, const char *name);

/* Sets a variable in a copy of an environment. A NULL value removes the variable. */
void opencl_environment_set(char ***environment, const char *name, const char *value);

/* Makes a copy the process's own environment. The copy must stay allocated. */
void opencl_environment_install(char **environment);

/* Sets a variable in the installed copy; call it before any driver has run. A child cannot use setenv(), which would
 * wait for ever if another thread held its lock at the fork. */
void opencl_environment_put(const char *name, const char *value);

#ifdef OPENCL_CAN_ISOLATE
/* Makes a folder that only this user may enter. Returns its path, to be freed, or NULL. */
char *opencl_scratch_create(char **environment);
void opencl_scratch_remove(const char *path);
#endif

#endif
