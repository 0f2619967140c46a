#include "src/core/opencl/probe/icd.h"

#include "src/core/base/environment.h"
#include "src/core/base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_library(const char *a, const char *b)
{
	struct stat x, y;

	/* Only the dynamic linker can resolve a bare name, so the probe compares those libraries once they are loaded. */
	return strcmp(a, b) == 0 ||
		(strchr(a, '/') && strchr(b, '/') && stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev &&
			x.st_ino == y.st_ino);
}

void opencl_icds_add(opencl_icds *icds, const char *file, const char *library, int error)
{
	for (size_t i = 0; *library && i < icds->count; i++) {
		if (is_same_library(icds->items[i].library, library)) {
			return;
		}
	}
	if (icds->count == OPENCL_MAX_DRIVERS) {
		icds->over_limit = true;
		return;
	}
	icds->items[icds->count++] = (opencl_icd){opencl_format("%s", file), opencl_format("%s", library), error};
}

/* When this returns false, errno says why. */
static bool is_regular_file(const char *path)
{
	struct stat status;

	errno = EINVAL;
	return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG;
}

static void add_icd_file(opencl_icds *icds, const char *path)
{
	char text[OPENCL_PATH_SIZE] = "";
	opencl_bytes line = {"", 0};

	/* Opening a FIFO would wait for a writer. */
	const int error = is_regular_file(path) ? opencl_read_text("", path, text, sizeof(text)) : errno;
	opencl_next_word(&(opencl_bytes){text, strlen(text)}, "\r\n", &line);
	opencl_icds_add(icds, path, opencl_text_copy(text, sizeof(text), line), error);
}

static int add_folder(opencl_icds *icds, const char *folder)
{
	opencl_listing files;
	const int error = opencl_list_folder(folder, "", ".icd", &files);

	for (size_t i = 0; i < files.count; i++) {
		char *path = opencl_format("%s%s%s", folder, opencl_ends_with(folder, "/") ? "" : "/", files.names[i]);
		add_icd_file(icds, path);
		free(path);
	}
	opencl_listing_free(&files);
	return error;
}

/* Besides a folder, ocl-icd accepts in OCL_ICD_VENDORS a library, or an .icd file that it first looks for in its
 * folder. */
static void add_choice(opencl_icds *icds, const char *choice, const char *folder)
{
	if (!opencl_ends_with(choice, ".icd")) {
		opencl_icds_add(icds, "OCL_ICD_VENDORS", choice, 0);
		return;
	}
	char *in_folder = opencl_format("%s/%s", folder, choice);
	const char *file = !strchr(choice, '/') && is_regular_file(in_folder) ? in_folder : choice;
	if (is_regular_file(file)) {
		add_icd_file(icds, file);
	} else {
		icds->search_error = errno;
	}
	free(in_folder);
}

static bool names_one_driver(const char *choice)
{
	const char *slash = strrchr(choice, '/');

	/* A path that does not exist and is not named like a driver is taken for a missing folder. */
	return opencl_ends_with(choice, ".icd") || strstr(slash ? slash : choice, ".so") || is_regular_file(choice);
}

/* The dynamic linker reads LD_LIBRARY_PATH only when a program starts, so it would miss an FPM pool's value. */
static void look_in_library_path(opencl_icd *icd, char **environment)
{
	opencl_bytes folders = opencl_string_bytes(opencl_environment_get(environment, "LD_LIBRARY_PATH")), folder;
	char header[8];

	while (!strchr(icd->library, '/') && opencl_next_word(&folders, ":", &folder)) {
		char *path = opencl_format("%.*s/%s", (int) folder.size, folder.data, icd->library);
		/* As the linker does, pass over a library for the other word size. */
		if (is_regular_file(path) && opencl_read_text("", path, header, sizeof(header)) == 0 &&
			strncmp(header, sizeof(void *) == 8 ? "\177ELF\2" : "\177ELF\1", 5) == 0) {
			free(icd->library);
			icd->library = path;
		} else {
			free(path);
		}
	}
}

void opencl_icds_find(opencl_icds *icds, opencl_loader_kind loader, char **environment)
{
	const char *choice = opencl_environment_get(environment, "OCL_ICD_VENDORS");
	const char *folder = opencl_environment_get(environment, "OPENCL_VENDOR_PATH");
	opencl_bytes libraries = opencl_string_bytes(opencl_environment_get(environment, "OCL_ICD_FILENAMES")), library;
	char name[OPENCL_PATH_SIZE];

	*icds = (opencl_icds){0};
	if (loader != OPENCL_LOADER_STANDARD && !(loader == OPENCL_LOADER_UNKNOWN_FOLDER && (choice || folder))) {
		return;
	}
	folder = folder ? folder : OPENCL_VENDORS_FOLDER;
	icds->searched = opencl_format("%s", choice ? choice : folder);
	icds->search_error = add_folder(icds, icds->searched);
	if (icds->search_error && choice && names_one_driver(choice)) {
		icds->search_error = 0;
		add_choice(icds, choice, folder);
	}
	while (opencl_next_word(&libraries, ":", &library)) {
		opencl_icds_add(icds, "OCL_ICD_FILENAMES", opencl_text_copy(name, sizeof(name), library), 0);
	}
	for (size_t i = 0; i < icds->count; i++) {
		look_in_library_path(&icds->items[i], environment);
	}
}

void opencl_icds_free(opencl_icds *icds)
{
	for (size_t i = 0; i < icds->count; i++) {
		free(icds->items[i].file);
		free(icds->items[i].library);
	}
	free(icds->searched);
}
