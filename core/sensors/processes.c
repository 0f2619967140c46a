/* The processes on a card: from NVML, or from what the kernel's graphics drivers write to /proc/PID/fdinfo. */
#include "core/sensors/batch.h"
#include "core/sensors/nvml.h"
#include "core/sensors/parse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_PER_LIST 1024
#define MAX_CLIENTS_PER_PROCESS 256

/* An empty name is looked up in /proc. */
static void report_process(const opencl_sensor *sensor, uint32_t pid, const char *name, double memory_used)
{
	opencl_process process = {.place = sensor->reading.place, .pid = pid, .memory_used = memory_used};

	opencl_text_copy(process.name, sizeof(process.name), opencl_string_bytes(name));
	if (!name[0]) {
		char *folder = opencl_format("%s/proc/%lu", sensor->settings->system_root, (unsigned long) pid);
		opencl_read_text(folder, "comm", process.name, sizeof(process.name));
		free(folder);
	}
	opencl_report_record(sensor->report, OPENCL_TAG_PROCESS, 0, &process, sizeof(process));
}

static bool is_repeat(const nvml_process *processes, size_t at)
{
	for (size_t i = 0; i < at; i++) {
		if (processes[i].pid == processes[at].pid) {
			return true;
		}
	}
	return false;
}

bool opencl_nvml_report_processes(const opencl_nvml *nvml, nvml_device device, const opencl_sensor *sensor)
{
	const nvml_process_getter lists[] = {nvml->compute_processes, nvml->graphics_processes, nvml->shared_processes};
	nvml_process *processes = opencl_alloc(OPENCL_COUNT(lists) * MAX_PER_LIST, sizeof(*processes));
	size_t count = 0;
	bool is_known = false;

	for (size_t i = 0; i < OPENCL_COUNT(lists); i++) {
		unsigned found = MAX_PER_LIST;
		if (lists[i] && lists[i](device, &found, processes + count) == NVML_SUCCESS && found <= MAX_PER_LIST) {
			count += found;
			is_known = true;
		}
	}
	/* A process that both computes and draws is in two lists, each time with all of its memory. */
	for (size_t i = 0; i < count; i++) {
		char name[256] = "";
		if (is_repeat(processes, i)) {
			continue;
		}
		if (nvml->process_name && nvml->process_name(processes[i].pid, name, sizeof(name) - 1) != NVML_SUCCESS) {
			name[0] = '\0';
		}
		report_process(sensor, processes[i].pid, name, (double) processes[i].memory_used);
	}
	free(processes);
	return is_known;
}

static bool is_on(const opencl_drm_client *client, const opencl_pci_address *address)
{
	return opencl_pci_may_match(&client->address, address);
}

/* Each client counts once, however many descriptors share it. */
static size_t read_clients(const char *process, opencl_drm_client *clients)
{
	char *links = opencl_format("%s/fd", process), *infos = opencl_format("%s/fdinfo", process);
	opencl_listing descriptors;
	size_t count = 0;

	opencl_list_folder(links, "", "", &descriptors);
	for (size_t i = 0; i < descriptors.count && count < MAX_CLIENTS_PER_PROCESS; i++) {
		char text[4096];
		opencl_read_link_name(links, descriptors.names[i], text, sizeof(text));
		if ((strncmp(text, "renderD", 7) != 0 && strncmp(text, "card", 4) != 0) ||
			opencl_read_text(infos, descriptors.names[i], text, sizeof(text)) != 0 ||
			!opencl_parse_drm_client(opencl_string_bytes(text), &clients[count])) {
			continue;
		}
		bool is_new = true;
		for (size_t j = 0; j < count; j++) {
			is_new &= clients[j].id != clients[count].id || !is_on(&clients[j], &clients[count].address);
		}
		count += is_new;
	}
	opencl_listing_free(&descriptors);
	free(links);
	free(infos);
	return count;
}

static void report_clients(const opencl_sensor *sensor, uint32_t pid, const opencl_drm_client *clients, size_t count)
{
	double memory_used = 0;
	bool uses_card = false;

	for (size_t i = 0; i < count; i++) {
		if (is_on(&clients[i], &sensor->reading.place.address)) {
			memory_used += clients[i].memory_used;
			uses_card = true;
		}
	}
	if (uses_card) {
		report_process(sensor, pid, "", memory_used);
	}
}

bool opencl_report_drm_clients(const opencl_sensor *sensors, size_t count)
{
	char *folder = opencl_format("%s/proc", sensors->settings->system_root);
	opencl_listing entries;
	bool is_known = opencl_list_folder(folder, "", "", &entries) == 0;

	for (size_t i = 0; i < entries.count; i++) {
		char *end;
		uint32_t pid = (uint32_t) strtoul(entries.names[i], &end, 10);
		if (*end) {
			continue;
		}
		opencl_drm_client clients[MAX_CLIENTS_PER_PROCESS];
		char *process = opencl_format("%s/%s", folder, entries.names[i]);
		size_t client_count = read_clients(process, clients);
		for (size_t j = 0; j < count && client_count; j++) {
			report_clients(&sensors[j], pid, clients, client_count);
		}
		free(process);
	}
	opencl_listing_free(&entries);
	free(folder);
	return is_known;
}
