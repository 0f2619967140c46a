#include "src/core/sources/linux/process_details.h"

#include "src/core/base/process.h"
#include "src/core/sources/linux/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernel gives its first pid namespace this number. */
#define HOST_PID_NAMESPACE "pid:[4026531836]"

static bool is_container_id(opencl_bytes word)
{
	size_t digits = 0;

	while (digits < word.size && word.data[digits] && strchr("0123456789abcdef", word.data[digits])) {
		digits++;
	}
	return word.size == 64 && digits == 64;
}

/* Docker, containerd, CRI-O and Podman all name a cgroup for the id. LXC names it for the container. */
void opencl_parse_container(opencl_bytes cgroups, char *out, size_t room)
{
	const char *lxc = "lxc.payload.";
	opencl_bytes folder, word, found = {0};

	while (opencl_next_word(&cgroups, "/\n", &folder)) {
		if (opencl_position(folder, lxc) == 0) {
			found = (opencl_bytes){folder.data + strlen(lxc), folder.size - strlen(lxc)};
		}
		while (opencl_next_word(&folder, "-.:", &word)) {
			found = is_container_id(word) ? word : found;
		}
	}
	opencl_text_copy(out, room, found);
}

void opencl_describe_process(const opencl_settings *settings, opencl_process *process)
{
	char *folder = opencl_format("%s/proc/%lu", settings->system_root, (unsigned long) process->pid);
	char text[4096], executable[sizeof(process->name)], comm[32];
	size_t size = sizeof(text);

	opencl_read_link_name(folder, "exe", executable, sizeof(executable));
	opencl_read_text(folder, "comm", comm, sizeof(comm));
	opencl_read_bytes(folder, "cmdline", text, &size);
	opencl_name_process(&(opencl_process_names){executable, comm, {text, size}}, process);

	opencl_read_text(folder, "cgroup", text, sizeof(text));
	opencl_parse_container(opencl_string_bytes(text), process->container, sizeof(process->container));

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
