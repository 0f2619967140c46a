#include "src/core/sources/linux/process_details.h"

#include "src/core/base/process.h"
#include "src/core/sources/linux/cgroups.h"
#include "src/core/sources/linux/command.h"
#include "src/core/sources/linux/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernel gives its first pid namespace this number. */
#define HOST_PID_NAMESPACE "pid:[4026531836]"

/* /proc counts time in hundredths of a second, whatever the kernel's own tick is. */
#define TICKS_A_SECOND 100.0

/* /proc/stat counts every interrupt before it gives the time of the boot, so it is long and slow on a large host. The
 * time changes only when the clock is set. */
#define STAT_SIZE (1 << 20)
#define BOOT_TIME_MAX_AGE 60.0

static double read_boot_time(const opencl_settings *settings)
{
	static double booted_at, due_at;

	if (opencl_now() >= due_at) {
		char *text = opencl_resize(NULL, STAT_SIZE, 1);
		opencl_read_text(settings->system_root, "proc/stat", text, STAT_SIZE);
		booted_at = opencl_field_number(opencl_string_bytes(text), ' ', "btime");
		due_at = opencl_now() + BOOT_TIME_MAX_AGE;
		free(text);
	}
	return booted_at;
}

void opencl_describe_process(const opencl_settings *settings, opencl_process *process)
{
	char *folder = opencl_format("%s/proc/%lu", settings->system_root, (unsigned long) process->pid);
	char text[8192], executable[sizeof(process->name)], comm[32];
	size_t size = sizeof(text);

	opencl_read_link_name(folder, "exe", executable, sizeof(executable));
	opencl_read_text(folder, "comm", comm, sizeof(comm));
	opencl_read_bytes(folder, "cmdline", text, &size);
	opencl_name_process(&(opencl_process_names){executable, comm, {text, size}}, process);

	opencl_read_text(folder, "cgroup", text, sizeof(text));
	opencl_parse_cgroups(opencl_string_bytes(text), process);

	opencl_read_text(folder, "stat", text, sizeof(text));
	const double ticks = opencl_parse_start_ticks(text);
	process->started_at = (double) opencl_whole(read_boot_time(settings) + ticks / TICKS_A_SECOND);

	opencl_read_text(folder, "status", text, sizeof(text));
	const char *line = strstr(text, "\nUid:");
	if (line) {
		const unsigned long id = strtoul(line + strlen("\nUid:"), NULL, 10);
		if (!opencl_user_name((uint32_t) id, process->user, sizeof(process->user))) {
			snprintf(process->user, sizeof(process->user), "%lu", id);
		}
	}
	free(folder);
}

bool opencl_sees_host_processes(const opencl_settings *settings)
{
	char text[32];

	opencl_read_link_name(settings->system_root, "proc/self/ns/pid", text, sizeof(text));
	if (!*text || strcmp(text, HOST_PID_NAMESPACE) == 0) {
		return true;
	}
	/* A container may have the host's /proc mounted, which alone shows the kernel's threads. */
	opencl_read_text(settings->system_root, "proc/2/comm", text, sizeof(text));
	return strcmp(text, "kthreadd") == 0;
}

bool opencl_process_has_open(const opencl_settings *settings, uint64_t pid, const char *prefix)
{
	char *folder = opencl_format("%s/proc/%lu/fd", settings->system_root, (unsigned long) pid), name[64];
	opencl_listing descriptors;
	bool found = false;

	opencl_list_folder(folder, "", "", &descriptors);
	for (size_t i = 0; i < descriptors.count && !found; i++) {
		opencl_read_link_name(folder, descriptors.names[i], name, sizeof(name));
		found = opencl_starts_with(name, prefix);
	}
	opencl_listing_free(&descriptors);
	free(folder);
	return found;
}
