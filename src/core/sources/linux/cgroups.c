#include "src/core/sources/linux/cgroups.h"

#include "src/core/base/system.h"
#include "src/core/sources/linux/parse.h"

#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdef"

/* A name that does not fit is left out, because its start could be another's name. */
#define KEEP(field, text) ((text).size < sizeof(field) ? opencl_text_copy(field, sizeof(field), text) : NULL)

static bool consists_of(opencl_bytes text, const char *characters)
{
	for (size_t i = 0; i < text.size; i++) {
		if (!text.data[i] || !strchr(characters, text.data[i])) {
			return false;
		}
	}
	return text.size > 0;
}

/* Docker, containerd, CRI-O and Podman all name a cgroup for the id. LXC names it for the container. */
static void find_container(opencl_bytes folder, opencl_process *process)
{
	opencl_bytes word;

	if (opencl_take_prefix(&folder, "lxc.payload.")) {
		KEEP(process->container, folder);
	}
	while (opencl_next_word(&folder, "-.:", &word)) {
		if (word.size == 64 && consists_of(word, HEX_DIGITS)) {
			KEEP(process->container, word);
		}
	}
}

/* The kubelet writes "podUID", or under systemd "kubepods-burstable-podUID.slice" with underscores for the uid's
 * hyphens. A static pod has a hash of 32 digits for a uid. */
static void find_pod(opencl_bytes folder, opencl_process *process)
{
	const char *separators = opencl_contains(folder, ".slice") ? "-." : "";
	opencl_bytes word;

	while (opencl_next_word(&folder, separators, &word)) {
		if (opencl_take_prefix(&word, "pod") && (word.size == 36 || word.size == 32) &&
			consists_of(word, HEX_DIGITS "-_")) {
			KEEP(process->pod, word);
		}
	}
	for (char *underscore; (underscore = strchr(process->pod, '_'));) {
		*underscore = '-';
	}
}

/* Slurm writes "slurm/uid_1000/job_42" in version 1 and "slurmstepd.scope/job_42" in version 2. From 26.05 on, the
 * latter has by default the job's other id, a SLUID such as "sEKNKTV3WPV500". */
static void find_job(opencl_bytes folder, opencl_process *process)
{
	opencl_bytes id = folder;

	if (opencl_take_prefix(&id, "job_") && consists_of(id, DIGITS)) {
		KEEP(process->job, id);
	} else if (folder.size == 14 && opencl_take_prefix(&id, "s") && consists_of(id, DIGITS "ABCDEFGHJKMNPQRSTVWXYZ")) {
		KEEP(process->job, folder);
	}
}

/* The unit is the first service or scope; what lies below is its own affair. Only a user's manager has units in it.
 * systemd puts an underscore before a name that could be taken for a file of the kernel's. */
static void find_unit(opencl_bytes folder, opencl_process *process)
{
	char name[256];

	opencl_take_prefix(&folder, "_");
	opencl_text_copy(name, sizeof(name), folder);
	if ((opencl_ends_with(name, ".service") || opencl_ends_with(name, ".scope")) &&
		(!process->unit[0] || opencl_starts_with(process->unit, "user@"))) {
		KEEP(process->unit, folder);
	}
}

/* Each line is "number:controllers:path". */
void opencl_parse_cgroups(opencl_bytes cgroups, opencl_process *process)
{
	opencl_bytes line, folder;

	while (opencl_next_word(&cgroups, "\n", &line)) {
		const bool is_systemds = opencl_position(line, "0::") == 0 || opencl_contains(line, ":name=systemd:");
		for (bool is_slurms = false; opencl_next_word(&line, "/", &folder);) {
			find_container(folder, process);
			find_pod(folder, process);
			if (is_slurms) {
				find_job(folder, process);
			}
			if (is_systemds) {
				find_unit(folder, process);
			}
			is_slurms |= opencl_contains(folder, "slurm");
		}
	}
}
