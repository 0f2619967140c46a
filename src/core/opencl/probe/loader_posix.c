#include "src/core/opencl/probe/loader.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/system.h"
#include "src/core/opencl/snapshot/format.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *file_of(void *library, const char *symbol)
{
	Dl_info info;

	return dladdr(opencl_library_symbol(library, symbol), &info) ? info.dli_fname : "";
}

/* Tells whether one of the file's string literals starts with the text. */
static bool has_literal(opencl_bytes file, const char *text)
{
	const char *end = file.data + file.size;

	for (const char *at = file.data; (at = memmem(at + 1, (size_t) (end - at - 1), text, strlen(text)));) {
		if (at[-1] < ' ' || at[-1] > '~') {
			return true;
		}
	}
	return false;
}

/* A loader has no call that tells which variables it reads or where it looks, but its file holds both as string
 * literals. */
static opencl_loader_kind kind_of_file(const char *path)
{
	opencl_loader_kind kind = OPENCL_LOADER_FIXED;
	struct stat status;
	int fd = open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0) {
		return kind;
	}
	const size_t size = fstat(fd, &status) == 0 ? (size_t) status.st_size : 0;
	char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
	close(fd);
	if (bytes != MAP_FAILED) {
		const opencl_bytes file = {bytes, size};
		if (has_literal(file, "OCL_ICD_VENDORS")) {
			kind = has_literal(file, OPENCL_VENDORS_FOLDER) ? OPENCL_LOADER_STANDARD : OPENCL_LOADER_UNKNOWN_FOLDER;
		}
		munmap(bytes, size);
	}
	return kind;
}

opencl_loader_kind opencl_loader_inspect(opencl_report *report, const opencl_settings *settings)
{
	const bool was_loaded = settings->isolate && dlopen(opencl_loader_name(settings), RTLD_LAZY | RTLD_NOLOAD);
	void *loader = opencl_loader_open(report, settings);

	if (!loader) {
		return OPENCL_LOADER_MISSING;
	}
	return was_loaded ? OPENCL_LOADER_FIXED : kind_of_file(file_of(loader, "clGetPlatformIDs"));
}

bool opencl_driver_check(opencl_report *report, const char *library)
{
	static const char *const symbols[] = {"clGetExtensionFunctionAddress", NULL};
	void *driver = opencl_open_checked(report, OPENCL_LOAD_LIBRARY, library, symbols);
	struct stat status;

	if (driver && stat(file_of(driver, symbols[0]), &status) == 0) {
		const uint64_t identity[] = {status.st_dev, status.st_ino};
		opencl_report_record(report, OPENCL_TAG_LIBRARY_IDENTITY, 0, identity, sizeof(identity));
	}
	return driver != NULL;
}
#endif
