/* Reports facts about the host that explain why OpenCL may miss a GPU. This runs in a child, because sysfs can hang and
 * looking up a user loads libraries. */
#ifndef OPENCL_HOST_H
#define OPENCL_HOST_H

#include "src/core/opencl/probe/icd.h"
#include "src/core/sources/linux/pci_bus.h"

void opencl_report_host(opencl_report *report, const opencl_settings *settings, const opencl_icds *icds);

/* Reports the device files that GPUs need and that this user cannot open. */
void opencl_report_nodes(opencl_report *report, const char *system_root);

/* Returns PoCL's cache folder, to be freed, if it cannot be written. Otherwise returns NULL. */
char *opencl_unwritable_pocl_cache(char **environment);

#endif
