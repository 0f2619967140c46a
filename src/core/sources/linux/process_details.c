#include "src/core/sources/linux/process_details.h"

#include "src/core/base/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernel gives its first pid namespace this number. */
#define HOST_PID_NAMESPACE "pid:[4026531836]"

static bool is_any(const char *text, const char *words)
{
	return opencl_has_word(opencl_string_bytes(words), opencl_string_bytes(text));
}

/* "python3.12" and "php8.2" count as "python" and "php". */
static bool is_interpreter(const char *program)
{
	const opencl_bytes stem = {program, strcspn(program, "0123456789")};

	return opencl_has_word(
		opencl_string_bytes("python pypy php node nodejs ruby perl lua luajit julia Rscript java sh bash dash"), stem);
}

static bool is_named_like_a_script(const char *argument)
{
	const char *dot = strrchr(argument, '.');

	return dot && !strpbrk(argument, "=:") && is_any(dot, ".py .php .js .mjs .rb .pl .lua .jl .R .jar .sh");
}

static const char *next_argument(const char *argument, const char *end)
{
	return argument + strlen(argument) + 1 < end ? argument + strlen(argument) + 1 : NULL;
}

/* What follows these is code, or the arguments of code that comes from elsewhere. Short options can be run together, as
 * in "bash -euxc". */
static bool introduces_code(const char *option)
{
	const size_t letters =
		option[0] != '-' ? 0 : strspn(option + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

	return is_any(option, "- -- --eval --print -p") ||
		(letters > 0 && !is_any(option, "-jar -cp -classpath") && strcspn(option + 1, "cer") < letters);
}

static void append_word(opencl_buffer *command, const char *prefix, const char *word)
{
	if (!strpbrk(word, OPENCL_WHITE_SPACE)) {
		opencl_buffer_append(command, prefix, strlen(prefix));
		opencl_buffer_append(command, word, strlen(word));
	}
}

/* An interpreter's options can take values, so after one of them only a script's suffix tells it from a value. */
static void append_script(const char *program, const char *argument, const char *end, opencl_buffer *command)
{
	const bool is_python = opencl_starts_with(program, "py");

	for (bool may_be_value = false; argument; argument = next_argument(argument, end)) {
		if (is_python && opencl_starts_with(argument, "-m")) {
			const char *module = argument[2] ? argument + 2 : next_argument(argument, end);
			append_word(command, module ? " -m " : "", module ? module : "");
			return;
		}
		if (argument[0] != '-' && (!may_be_value || is_named_like_a_script(argument))) {
			append_word(command, " ", argument);
			return;
		}
		if (introduces_code(argument)) {
			return;
		}
		may_be_value |= !(is_python && is_any(argument, "-u -B -O -OO -s -S -E -I"));
	}
}

void opencl_parse_command(opencl_bytes arguments, char *out, size_t room)
{
	opencl_buffer all = {0}, command = {0};

	opencl_buffer_append(&all, arguments.data, arguments.size);
	/* A process that has given itself a title, as "gunicorn: worker" does, may have put its arguments into it. */
	if (!strchr(all.data, ' ')) {
		const char *slash = strrchr(all.data, '/'), *program = slash ? slash + 1 : all.data, *end = all.data + all.size;
		opencl_buffer_append(&command, program, strlen(program));
		if (is_interpreter(program)) {
			append_script(program, next_argument(all.data, end), end, &command);
		}
	}
	opencl_text_copy(out, room, opencl_buffer_bytes(&command));
	opencl_buffer_free(&command);
	opencl_buffer_free(&all);
}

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
	char text[4096], short_name[32];
	size_t size = sizeof(text);

	opencl_read_text(folder, "comm", short_name, sizeof(short_name));
	if (!process->name[0]) {
		opencl_text_copy(process->name, sizeof(process->name), opencl_string_bytes(short_name));
	}
	opencl_read_bytes(folder, "cmdline", text, &size);
	opencl_parse_command((opencl_bytes){text, size}, process->command, sizeof(process->command));
	if (!process->command[0]) {
		opencl_text_copy(
			process->command, sizeof(process->command), (opencl_bytes){short_name, strcspn(short_name, " ")});
	}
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
