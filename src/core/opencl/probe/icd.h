/* The installed drivers, found as the ICD loaders find them. */
#ifndef OPENCL_ICD_H
#define OPENCL_ICD_H

#include "src/core/opencl/probe/loader.h"
#include "src/core/opencl/snapshot/snapshot.h"

typedef struct {
	char *file; /* the .icd file, or the variable that names the library */
	char *library; /* "" where the file gave none */
	int error; /* why the file could not be read, or 0 */
} opencl_icd;

typedef struct {
	opencl_icd items[OPENCL_MAX_DRIVERS];
	size_t count;
	bool over_limit;
	char *searched; /* the folder, file or library that was looked at */
	int search_error;
} opencl_icds;

/* Finds the drivers that this loader would load. Where only the loader knows them, `icds` is empty and `searched` is
 * NULL. */
void opencl_icds_find(opencl_icds *icds, opencl_loader_kind loader, char **environment);
void opencl_icds_add(opencl_icds *icds, const char *file, const char *library, int error);
void opencl_icds_free(opencl_icds *icds);

#endif
