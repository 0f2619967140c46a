#include "core/probe/vendors.h"

#include "core/base/environment.h"
#include "core/base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_library(const char *a, const char *b)
{
	struct stat x, y;

	/* A bare name is the dynamic linker's to resolve. The probe compares those once they are loaded. */
	return strcmp(a, b) == 0 ||
		(strchr(a, '/') && strchr(b, '/') && stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev &&
			x.st_ino == y.st_ino);
}

void opencl_vendors_add(opencl_vendors *vendors, const char *file, const char *library, int error)
{
	for (size_t i = 0; *library && i < vendors->count; i++) {
		if (is_same_library(vendors->items[i].library, library)) {
			return;
		}
	}
	if (vendors->count == OPENCL_MAX_DRIVERS) {
		vendors->over_limit = true;
		return;
	}
	vendors->items[vendors->count++] = (opencl_vendor){opencl_format("%s", file), opencl_format("%s", library), error};
}

/* If not, errno says why. */
static bool is_regular_file(const char *path)
{
	struct stat status;

	errno = EINVAL;
	return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG;
}

static void add_icd_file(opencl_vendors *vendors, const char *path)
{
	char text[OPENCL_PATH_SIZE] = "";
	opencl_bytes line = {"", 0};

	/* Opening a FIFO would wait for a writer. */
	const int error = is_regular_file(path) ? opencl_read_text("", path, text, sizeof(text)) : errno;
	opencl_next_word(&(opencl_bytes){text, strlen(text)}, "\r\n", &line);
	opencl_vendors_add(vendors, path, opencl_text_copy(text, sizeof(text), line), error);
}

static int add_folder(opencl_vendors *vendors, const char *folder)
{
	opencl_listing files;
	const int error = opencl_list_folder(folder, "", ".icd", &files);

	for (size_t i = 0; i < files.count; i++) {
		char *path = opencl_format("%s%s%s", folder, opencl_ends_with(folder, "/") ? "" : "/", files.names[i]);
		add_icd_file(vendors, path);
		free(path);
	}
	opencl_listing_free(&files);
	return error;
}

/* ocl-icd also takes an .icd file, which it first looks for in the folder, or a library. */
static void add_choice(opencl_vendors *vendors, const char *choice, const char *folder)
{
	if (!opencl_ends_with(choice, ".icd")) {
		opencl_vendors_add(vendors, "OCL_ICD_VENDORS", choice, 0);
		return;
	}
	char *in_folder = opencl_format("%s/%s", folder, choice);
	const char *file = !strchr(choice, '/') && is_regular_file(in_folder) ? in_folder : choice;
	if (is_regular_file(file)) {
		add_icd_file(vendors, file);
	} else {
		vendors->place_error = errno;
	}
	free(in_folder);
}

static bool names_one_driver(const char *choice)
{
	const char *slash = strrchr(choice, '/');

	/* What does not exist and is not named like a driver is a missing folder. */
	return opencl_ends_with(choice, ".icd") || strstr(slash ? slash : choice, ".so") || is_regular_file(choice);
}

/* The dynamic linker reads LD_LIBRARY_PATH only when a program starts, so it would not see a pool's own. */
static void look_in_library_path(opencl_vendor *vendor, char **environment)
{
	opencl_bytes folders = opencl_string_bytes(opencl_environment_get(environment, "LD_LIBRARY_PATH")), folder;
	char header[8];

	while (!strchr(vendor->library, '/') && opencl_next_word(&folders, ":", &folder)) {
		char *path = opencl_format("%.*s/%s", (int) folder.size, folder.data, vendor->library);
		/* As the linker does, pass over a library for the other word size. */
		if (is_regular_file(path) && opencl_read_text("", path, header, sizeof(header)) == 0 &&
			strncmp(header, sizeof(void *) == 8 ? "\177ELF\2" : "\177ELF\1", 5) == 0) {
			free(vendor->library);
			vendor->library = path;
		} else {
			free(path);
		}
	}
}

void opencl_vendors_find(opencl_vendors *vendors, opencl_loader_kind loader, char **environment)
{
	const char *choice = opencl_environment_get(environment, "OCL_ICD_VENDORS");
	const char *folder = opencl_environment_get(environment, "OPENCL_VENDOR_PATH");
	opencl_bytes libraries = opencl_string_bytes(opencl_environment_get(environment, "OCL_ICD_FILENAMES")), library;
	char name[OPENCL_PATH_SIZE];

	*vendors = (opencl_vendors){0};
	if (loader != OPENCL_LOADER_STANDARD && !(loader == OPENCL_LOADER_STEERABLE && (choice || folder))) {
		return;
	}
	folder = folder ? folder : OPENCL_VENDORS_FOLDER;
	vendors->place = opencl_format("%s", choice ? choice : folder);
	vendors->place_error = add_folder(vendors, vendors->place);
	if (vendors->place_error && choice && names_one_driver(choice)) {
		vendors->place_error = 0;
		add_choice(vendors, choice, folder);
	}
	while (opencl_next_word(&libraries, ":", &library)) {
		opencl_vendors_add(vendors, "OCL_ICD_FILENAMES", opencl_text_copy(name, sizeof(name), library), 0);
	}
	for (size_t i = 0; i < vendors->count; i++) {
		look_in_library_path(&vendors->items[i], environment);
	}
}

void opencl_vendors_free(opencl_vendors *vendors)
{
	for (size_t i = 0; i < vendors->count; i++) {
		free(vendors->items[i].file);
		free(vendors->items[i].library);
	}
	free(vendors->place);
}
