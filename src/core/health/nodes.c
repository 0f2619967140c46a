/* Device files that this user may not open, or that this process cannot see. */
#include "src/core/health/diagnosis.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *fix_access(opencl_diagnosis *diagnosis, const opencl_node *node, const char *group)
{
	const char *user = opencl_say_quoted(diagnosis, diagnosis->user), *sudo = diagnosis->sudo;
	const unsigned group_may_use = 0060, id = node->group_id;

	/* Joining root's group would give away far more than the card. */
	if ((node->mode & group_may_use) != group_may_use || id == 0) {
		return opencl_say(diagnosis, "# Until the next boot; a udev rule makes it last:\n%ssetfacl -m u:%s:rw %s", sudo,
			user, opencl_say_quoted(diagnosis, node->path));
	}
	if (strspn(diagnosis->user, "0123456789") == strlen(diagnosis->user)) {
		return opencl_say(diagnosis,
			"# This user has no account, as under docker --user. Start the container with:\n--group-add %u", id);
	}
	if (!*node->group) {
		return opencl_say(diagnosis, "%sgroupadd -g %u gpu%u && %susermod -aG %u %s%s", sudo, id, id, sudo, id, user,
			opencl_fix_restart(diagnosis));
	}
	return opencl_say(diagnosis, "%susermod -aG %s %s%s", sudo, opencl_say_quoted(diagnosis, group), user,
		opencl_fix_restart(diagnosis));
}

static const char *fix_hidden(opencl_diagnosis *diagnosis, const opencl_node *node)
{
	const char *path = opencl_say_quoted(diagnosis, node->path);
	const char *option =
		node->vendor_id == OPENCL_PCI_NVIDIA ? "--gpus all" : opencl_say(diagnosis, "--device %s", path);

	if (diagnosis->host.server == OPENCL_SERVER_NONE) {
		return opencl_say(diagnosis, "# Start the container with:\n%s", option);
	}
	/* Under systemd any entry of DeviceAllow denies all other nodes, and ProtectClock adds one. An empty value clears
	 * the list. A list of our own could not name the nodes that the sandbox hides or that appear later. */
	return opencl_say(diagnosis,
		"# Start the container with %s. Under systemd, add with \"systemctl edit\", then restart the service:\n"
		"[Service]\nPrivateDevices=no\nProtectClock=no\nDevicePolicy=auto\nDeviceAllow=",
		option);
}

static void add_node(opencl_diagnosis *diagnosis, const opencl_node *node)
{
	const char *path = opencl_say_text(diagnosis, node->path);
	opencl_finding finding = {.severity = opencl_cause_severity(diagnosis), .subject = path};

	if (node->error == EACCES) {
		const char *group = *node->group ? opencl_say_text(diagnosis, node->group)
										 : opencl_say(diagnosis, "%u", (unsigned) node->group_id);
		finding.code = "node_denied";
		finding.message = opencl_say(diagnosis, "User %s may not open %s, which has group %s and mode %04o.",
			diagnosis->user, path, group, (unsigned) node->mode & 0777);
		finding.fix = fix_access(diagnosis, node, group);
	} else if (node->error == ENOENT && strcmp(path, "/dev/nvidia-uvm") == 0) {
		finding.code = "nvidia_uvm_missing";
		finding.message = "/dev/nvidia-uvm does not exist. NVIDIA's driver needs it, and only root can have it made.";
		finding.fix = opencl_say(diagnosis, "# Now, and after each boot:\n%snvidia-modprobe -c 0 -u", diagnosis->sudo);
	} else {
		/* A device cgroup answers EPERM. */
		finding.code = "node_hidden";
		finding.message = opencl_say(diagnosis,
			"The kernel has a GPU behind %s, but a container or a service's sandbox keeps it from PHP (%s).", path,
			strerror(node->error));
		finding.fix = fix_hidden(diagnosis, node);
	}
	opencl_add_cause(diagnosis, node->vendor_id, finding);
	diagnosis->worth_retrying = true;
}

static int compare_paths(const void *a, const void *b)
{
	return strcmp(*(const char *const *) a, *(const char *const *) b);
}

void opencl_check_nodes(opencl_diagnosis *diagnosis)
{
	const opencl_cards *cards = diagnosis->evidence->cards;
	const char **withheld = (const char **) opencl_alloc(2 * cards->count, sizeof(char *));
	size_t count = 0;
	opencl_bytes rest = diagnosis->snapshot->host;
	opencl_record record;
	opencl_node node;

	for (const opencl_card *card = cards->items; card < cards->items + cards->count; card++) {
		if (opencl_is_withheld(diagnosis, card)) {
			withheld[count++] = opencl_gpu_of(diagnosis, card)->facts.node;
			withheld[count++] = opencl_gpu_of(diagnosis, card)->facts.hardware[OPENCL_FACT_RENDER_NODE].text;
		}
	}
	qsort((void *) withheld, count, sizeof(char *), compare_paths);
	while (opencl_record_take(&rest, OPENCL_TAG_NODE, &record)) {
		if (!opencl_record_read(&record, &node, sizeof(node))) {
			continue;
		}
		node.path[sizeof(node.path) - 1] = node.group[sizeof(node.group) - 1] = '\0';
		/* Where all of a vendor's GPUs are listed, their driver did not need the node. */
		const opencl_coverage *coverage = opencl_coverage_of(diagnosis, node.vendor_id);
		if ((!coverage->lists_some || coverage->misses_some) &&
			!bsearch(&(const char *){node.path}, (void *) withheld, count, sizeof(char *), compare_paths)) {
			add_node(diagnosis, &node);
		}
	}
	free((void *) withheld);
}
