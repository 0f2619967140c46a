/* Drivers that work and still list nothing. */
#include "src/core/health/diagnosis.h"

#include "src/core/opencl/probe/loader.h"

#include <errno.h>
#include <string.h>

static void check_rusticl(opencl_diagnosis *diagnosis)
{
	const bool amd = opencl_coverage_of(diagnosis, OPENCL_PCI_AMD)->misses_some,
			   intel = opencl_coverage_of(diagnosis, OPENCL_PCI_INTEL)->misses_some;
	const char *drivers = amd && intel ? "radeonsi,iris"
		: amd                          ? "radeonsi"
		: intel                        ? "iris"
									   : "panfrost,freedreno,v3d,llvmpipe";

	/* Mesa comes with most desktops, so an idle rusticl beside working GPUs is no fault. */
	if (diagnosis->host.rusticl_is_enabled || (diagnosis->listed_gpus && !amd && !intel)) {
		return;
	}
	opencl_add_cause(diagnosis,
		amd         ? OPENCL_PCI_AMD
			: intel ? OPENCL_PCI_INTEL
					: 0,
		(opencl_finding){
			.code = "rusticl_not_enabled",
			.severity =
				amd || intel || !diagnosis->snapshot->device_count ? OPENCL_SEVERITY_WARNING : OPENCL_SEVERITY_INFO,
			.subject = "rusticl",
			.message = opencl_say(diagnosis, "Mesa's rusticl lists no device, and RUSTICL_ENABLE is not set%s.",
				diagnosis->host.server == OPENCL_SERVER_FPM ? " (PHP-FPM's clear_env drops it)" : ""),
			.fix = opencl_fix_variable(diagnosis, "RUSTICL_ENABLE", drivers),
		});
}

static void check_pocl(opencl_diagnosis *diagnosis)
{
	opencl_bytes rest = diagnosis->snapshot->host;
	opencl_record folder;

	if (opencl_record_take(&rest, OPENCL_TAG_POCL_CACHE, &folder)) {
		const char *path = opencl_say_bytes(diagnosis, folder.body);
		opencl_add_finding(diagnosis,
			(opencl_finding){
				.code = "pocl_cache_unwritable",
				.severity = opencl_cause_severity(diagnosis),
				.subject = path,
				.message = opencl_say(diagnosis,
					"PoCL lists no device, because user %s cannot write its cache folder %s.", diagnosis->user, path),
				.fix = opencl_fix_variable(diagnosis, "POCL_CACHE_DIR",
					opencl_say(diagnosis, "/var/tmp/pocl-%u", (unsigned) diagnosis->host.user_id)),
			});
	}
}

void opencl_check_empty_platforms(opencl_diagnosis *diagnosis)
{
	for (size_t i = 0; i < diagnosis->snapshot->platform_count; i++) {
		const opencl_object *platform = &diagnosis->snapshot->objects[i];
		const opencl_bytes name = opencl_answer_text(platform, CL_PLATFORM_NAME);
		if (platform->device_count > 0 || platform->driver->failed) {
			continue;
		}
		if (opencl_contains(name, "rusticl")) {
			check_rusticl(diagnosis);
		} else if (opencl_contains(name, "Portable Computing Language")) {
			check_pocl(diagnosis);
		}
	}
}

/* Where no card lacks a driver, the fix installs one for the CPU. */
static const char *fix_nothing_listed(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		const opencl_vendor *vendor = opencl_vendor_of_id(card->location.vendor_id);
		if (vendor && vendor->packages && opencl_is_missed(diagnosis, card)) {
			return opencl_fix_driver_for(diagnosis, card, vendor);
		}
	}
	return opencl_fix_install(diagnosis, "pocl-opencl-icd");
}

static bool is_default_folder(const char *folder)
{
	return strcmp(folder, OPENCL_VENDORS_FOLDER) == 0 || strcmp(folder, OPENCL_VENDORS_FOLDER "/") == 0;
}

static void add_no_driver(opencl_diagnosis *diagnosis)
{
	opencl_bytes rest = diagnosis->snapshot->host;
	opencl_record search = {0};
	const bool is_known = opencl_record_take(&rest, OPENCL_TAG_VENDORS, &search);
	const char *folder = is_known ? opencl_say_bytes(diagnosis, search.body) : "the loader's folder";
	const int error = is_known ? (int) search.number : 0;
	opencl_finding finding = {.code = "no_driver", .subject = folder};

	finding.message = error ? opencl_say(diagnosis, "No OpenCL driver was found, because user %s cannot read %s: %s.",
								  diagnosis->user, folder, strerror(error))
							: opencl_say(diagnosis, "No OpenCL driver in %s offers a platform.", folder);
	if (error == EACCES) {
		finding.fix = opencl_fix_access(diagnosis, folder);
	} else if (is_known && !is_default_folder(folder)) {
		finding.fix = opencl_fix_variable(diagnosis, "OCL_ICD_VENDORS", OPENCL_VENDORS_FOLDER "/");
	} else {
		finding.fix = fix_nothing_listed(diagnosis);
	}
	opencl_add_note_if(
		diagnosis, diagnosis->has_working_card && (!error || (error == ENOENT && is_default_folder(folder))), finding);
}

/* The libraries of the drivers that loaded, with commas between them. */
static const char *name_drivers(opencl_diagnosis *diagnosis)
{
	const char *names = "";

	for (size_t i = 0; i < diagnosis->snapshot->driver_count; i++) {
		const opencl_driver *driver = &diagnosis->snapshot->drivers[i];
		const char *slash = strrchr(driver->library, '/');
		if (!driver->failed && *driver->library) {
			names = opencl_say(diagnosis, "%s%s%s", names, *names ? ", " : "",
				opencl_say_text(diagnosis, slash ? slash + 1 : driver->library));
		}
	}
	return names;
}

static bool misses_card_despite_driver(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (opencl_is_missed(diagnosis, card) && opencl_coverage_of(diagnosis, card->location.vendor_id)->has_driver) {
			return true;
		}
	}
	return false;
}

void opencl_check_nothing_listed(opencl_diagnosis *diagnosis)
{
	const opencl_snapshot *snapshot = diagnosis->snapshot;

	/* Any error explains the empty list better than this check can. */
	if (snapshot->device_count > 0 || diagnosis->has_error) {
		return;
	}
	/* NVIDIA's and Intel's drivers offer no platform at all where they find no device. */
	const char *drivers = name_drivers(diagnosis);
	if (snapshot->platform_count == 0 && !*drivers) {
		add_no_driver(diagnosis);
		return;
	}
	opencl_add_note_if(diagnosis, diagnosis->has_working_card && !misses_card_despite_driver(diagnosis),
		(opencl_finding){
			.code = "no_device",
			.subject = "OpenCL",
			.message =
				opencl_say(diagnosis, "The installed OpenCL drivers%s load, but none finds a device that it supports.",
					*drivers ? opencl_say(diagnosis, " (%s)", drivers) : ""),
			.fix = fix_nothing_listed(diagnosis),
		});
}
