#include "src/core/sources/linux/drm_walk.h"

#include "src/core/base/system.h"
#include "src/core/sources/linux/process_details.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each open file costs a system call. Where nobody has asked for processes, a busy server's are not worth them. */
#define MAX_UNASKED_DESCRIPTORS 50000

typedef struct {
	const opencl_settings *settings;
	char *proc;
	opencl_buffer *clients;
	size_t descriptor_count;
	bool is_complete;
} walk;

/* Where the kernel is too old to describe the client, its device file has told the card all the same. */
void opencl_read_held_client(const opencl_settings *settings, opencl_held_client *held)
{
	const opencl_pci_address of_node = held->client.address;
	char text[4096];

	if (held->is_read) {
		return;
	}
	char *path =
		opencl_format("%s/proc/%lu/fdinfo/%u", settings->system_root, (unsigned long) held->pid, held->descriptor);
	const int error = opencl_read_text("", path, text, sizeof(text));
	free(path);
	if (!opencl_parse_drm_client(opencl_string_bytes(text), opencl_now(), &held->client)) {
		/* The process may have ended since the walk. */
		held->client.address = error ? (opencl_pci_address){0} : of_node;
	}
	held->is_read = true;
}

static void add_descriptor(walk *self, uint64_t pid, const char *links, const char *descriptor)
{
	opencl_held_client held = {.pid = pid, .descriptor = (unsigned) strtoul(descriptor, NULL, 10)};
	char name[32], address[OPENCL_PCI_TEXT_SIZE];

	/* Listing another user's descriptors takes one capability, and following them takes a second. */
	self->is_complete &= opencl_read_link_name(links, descriptor, name, sizeof(name)) != EACCES;
	if (!opencl_starts_with(name, "renderD") && !opencl_starts_with(name, "card")) {
		return;
	}
	/* A container can have the device under another number than sysfs does. */
	const int minor = opencl_device_minor(links, descriptor);
	if (minor >= 0) {
		snprintf(name, sizeof(name), "%s%d", name[0] == 'r' ? "renderD" : "card", minor);
	}
	char *node = opencl_format("%s/sys/class/drm/%s", self->settings->system_root, name);
	opencl_read_link_name(node, "device", address, sizeof(address));
	opencl_pci_parse(address, &held.client.address);
	opencl_buffer_append(self->clients, &held, sizeof(held));
	free(node);
}

static bool goes_on(const walk *self)
{
	return self->is_complete || self->settings->processes;
}

static void add_process(walk *self, uint64_t pid)
{
	char *links = opencl_format("%s/%lu/fd", self->proc, (unsigned long) pid);
	opencl_listing descriptors;

	self->is_complete &= opencl_list_folder(links, "", "", &descriptors) != EACCES;
	self->descriptor_count += descriptors.count;
	self->is_complete &= self->settings->processes || self->descriptor_count <= MAX_UNASKED_DESCRIPTORS;
	for (size_t i = 0; i < descriptors.count && goes_on(self); i++) {
		add_descriptor(self, pid, links, descriptors.names[i]);
	}
	opencl_listing_free(&descriptors);
	free(links);
}

opencl_process_listing opencl_walk_drm_clients(const opencl_settings *settings, opencl_buffer *clients)
{
	walk self = {
		settings, opencl_format("%s/proc", settings->system_root), clients, 0, opencl_sees_host_processes(settings)};
	opencl_listing entries;
	const int error = opencl_list_folder(self.proc, "", "", &entries);

	/* With the mount option hidepid, other users' processes are not even listed. The first one is always root's. */
	self.is_complete &= entries.count > 0 && strcmp(entries.names[0], "1") == 0;
	for (size_t i = 0; i < entries.count && goes_on(&self); i++) {
		char *end;
		const uint64_t pid = strtoul(entries.names[i], &end, 10);
		if (!*end) {
			add_process(&self, pid);
		}
	}
	opencl_listing_free(&entries);
	free(self.proc);
	return error ? OPENCL_PROCESSES_UNKNOWN : self.is_complete ? OPENCL_PROCESSES_COMPLETE : OPENCL_PROCESSES_VISIBLE;
}
