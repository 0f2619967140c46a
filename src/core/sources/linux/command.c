#include "src/core/sources/linux/command.h"

#include "src/core/base/system.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define COMM_LENGTH 15

/* How much of the text could be a path. Options, URLs and titles need signs that this leaves out. */
static size_t plain_size(const char *text)
{
	size_t size = 0;

	while ((unsigned char) text[size] > 0x7F || (text[size] && strchr(LETTERS DIGITS "/._+-", text[size]))) {
		size++;
	}
	return size;
}

static bool is_plain_path(const char *text)
{
	return *text && !text[plain_size(text)];
}

static const char *file_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash ? slash + 1 : path;
}

static bool is_any(const char *text, const char *words)
{
	return opencl_has_word(opencl_string_bytes(words), opencl_string_bytes(text));
}

/* "python3.12" and "php8.2" count as "python" and "php". */
static bool is_interpreter(const char *program)
{
	const opencl_bytes stem = {program, strcspn(program, DIGITS)};

	return opencl_has_word(
		opencl_string_bytes("python pypy php node nodejs ruby perl lua luajit julia Rscript java sh bash dash"), stem);
}

static bool is_named_like_a_script(const char *argument)
{
	const char *dot = strrchr(argument, '.');

	return dot && is_any(dot, ".py .php .js .mjs .rb .pl .lua .jl .R .jar .sh");
}

static const char *next_argument(const char *argument, const char *end)
{
	return argument + strlen(argument) + 1 < end ? argument + strlen(argument) + 1 : NULL;
}

/* What follows these is code, or the arguments of code that comes from elsewhere. Short options can be run together, as
 * in "bash -euxc". */
static bool introduces_code(const char *option)
{
	const size_t letters = option[0] != '-' ? 0 : strspn(option + 1, LETTERS);

	return is_any(option, "- -- --eval --print -p") ||
		(letters > 0 && !is_any(option, "-jar -cp -classpath") && strcspn(option + 1, "cer") < letters);
}

static void append_word(opencl_buffer *command, const char *prefix, const char *word)
{
	if (is_plain_path(word)) {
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

/* setproctitle() writes one text over the arguments, and fills what is left of their room with NULs. Perl fills
 * nothing, and "exec -a" keeps the other arguments. So a first argument of several words is trusted by two signs: it
 * starts like a path, and it names the file whose name exec() copied to `comm`. With arguments after it, one of them is
 * enough. */
static bool may_be_title(const char *first, const char *second, const char *comm)
{
	const bool is_word = !first[strspn(first, LETTERS DIGITS)], is_path = *first == '/' || *first == '.';
	const bool is_file = !*comm || !strncmp(file_name(first), comm, COMM_LENGTH) || is_interpreter(file_name(first));

	return !is_plain_path(first) || (second && !*second) ||
		!(is_word || (second ? is_path || is_file : is_path && is_file));
}

/* On Windows a driver gives the path of the program's file, which no title changes. */
static bool is_windows_program(const char *name)
{
	return opencl_position(opencl_string_bytes(name), ":\\") == 1 && opencl_ends_with(name, ".exe");
}

/* The title is also copied to `comm`, and nothing marks where its arguments start. So only a first word is kept. */
static opencl_bytes program_of(const opencl_process_names *names, const char *first, bool has_title)
{
	if (*names->executable) {
		return (opencl_bytes){names->executable, opencl_position(opencl_string_bytes(names->executable), " (deleted)")};
	}
	if (*first && !has_title) {
		return opencl_string_bytes(file_name(first));
	}
	const char *title = *names->comm ? names->comm : first;
	return (opencl_bytes){title, strspn(title, *first ? LETTERS DIGITS : LETTERS DIGITS "._-")};
}

void opencl_name_process(const opencl_process_names *names, opencl_process *process)
{
	opencl_buffer arguments = {0}, command = {0};
	char program[sizeof(process->name)];

	/* A driver's name for a process is its first argument, title and all. */
	const opencl_bytes given = names->cmdline.size ? names->cmdline : opencl_string_bytes(process->name);
	opencl_buffer_append(&arguments, given.data, given.size);

	const char *end = arguments.data + arguments.size, *second = next_argument(arguments.data, end);
	const bool has_title = may_be_title(arguments.data, second, names->comm);
	opencl_text_copy(program, sizeof(program), program_of(names, arguments.data, has_title));
	if (names->cmdline.size || *names->comm) {
		opencl_buffer_append(&command, program, strlen(program));
	}
	if (!has_title && is_interpreter(program)) {
		append_script(program, second, end, &command);
	}
	opencl_text_copy(process->command, sizeof(process->command), opencl_buffer_bytes(&command));

	const bool has_path = !has_title && process->name[0] == '/' && is_plain_path(process->name);
	if (!has_path && (names->cmdline.size || !is_windows_program(process->name))) {
		memcpy(process->name, program, strlen(program) + 1);
	}
	opencl_buffer_free(&command);
	opencl_buffer_free(&arguments);
}
