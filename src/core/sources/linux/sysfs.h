/* What the sources that read sysfs have in common. */
#ifndef OPENCL_SENSORS_SYSFS_H
#define OPENCL_SENSORS_SYSFS_H

#include "src/core/sources/source.h"

/* Room for a path below a readout's folder. */
#define OPENCL_SUBFOLDER_SIZE 320

/* The number in "subfolder/name" below the readout's folder, or NAN. So it is too for an empty `subfolder`. */
double opencl_sysfs_number(opencl_readout *readout, const char *subfolder, const char *name);

/* The same, from the file `otherwise` where `name` gives none. */
double opencl_sysfs_either(opencl_readout *readout, const char *subfolder, const char *name, const char *otherwise);

/* The same, of a file that takes a parser. */
double opencl_sysfs_parse(
	opencl_readout *readout, const char *subfolder, const char *name, double (*parse)(opencl_bytes));

/* Whether the file is there. It is not read, so the card is not asked. */
bool opencl_sysfs_has(const opencl_readout *readout, const char *subfolder, const char *name);

/* Writes "parent/entry" for the first entry that starts with `prefix`, or "". */
void opencl_sysfs_find(const opencl_readout *readout, const char *parent, const char *prefix, char *subfolder);

/* The card's own hwmon folder, not one for a part of it, or "". */
void opencl_sysfs_hwmon(const opencl_readout *readout, char *subfolder);

/* Why the card has given no figure so far, going by the errors of its files. OPENCL_REASON_NONE where it has. */
opencl_reason opencl_sysfs_judge(const opencl_readout *readout);

#endif
