/* For whom a process runs, from the names that container engines, Kubernetes, Slurm and systemd give their cgroups. */
#ifndef OPENCL_CGROUPS_H
#define OPENCL_CGROUPS_H

#include "src/core/gpu/gpu.h"

/* Sets the container, pod, job and unit that a file /proc/PID/cgroup names, in version 1 or 2. Safe on any bytes. */
void opencl_parse_cgroups(opencl_bytes cgroups, opencl_process *process);

#endif
