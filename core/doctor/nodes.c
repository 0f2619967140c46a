/* Device files that this user may not open, or that this process cannot see. */
#include "core/doctor/checkup.h"

#include <errno.h>
#include <string.h>

static const char *fix_access(opencl_checkup *checkup, const opencl_node *node, const char *group)
{
	const char *user = opencl_say_quoted(checkup, checkup->user), *sudo = checkup->sudo;
	const unsigned group_may_use = 0060, id = node->group_id;

	/* Joining root's group would give away far more than the card. */
	if ((node->mode & group_may_use) != group_may_use || id == 0) {
		return opencl_say(checkup, "# Until the next boot; a udev rule makes it last:\n%ssetfacl -m u:%s:rw %s", sudo,
			user, opencl_say_quoted(checkup, node->path));
	}
	if (strspn(checkup->user, "0123456789") == strlen(checkup->user)) {
		return opencl_say(checkup,
			"# This user has no account, as under docker --user. Start the container with:\n--group-add %u", id);
	}
	if (!*node->group) {
		return opencl_say(checkup, "%sgroupadd -g %u gpu%u && %susermod -aG %u %s%s", sudo, id, id, sudo, id, user,
			opencl_fix_restart(checkup));
	}
	return opencl_say(
		checkup, "%susermod -aG %s %s%s", sudo, opencl_say_quoted(checkup, group), user, opencl_fix_restart(checkup));
}

static const char *fix_hidden(opencl_checkup *checkup, const opencl_node *node)
{
	const char *path = opencl_say_quoted(checkup, node->path);
	const char *option = node->vendor_id == OPENCL_PCI_NVIDIA ? "--gpus all" : opencl_say(checkup, "--device %s", path);

	if (checkup->host.server == OPENCL_SERVER_NONE) {
		return opencl_say(checkup, "# Start the container with:\n%s", option);
	}
	return opencl_say(checkup,
		"# Start the container with %s. Under systemd, add with \"systemctl edit\":\n"
		"[Service]\nPrivateDevices=no\nDeviceAllow=%s rw",
		option, path);
}

static void add_node(opencl_checkup *checkup, const opencl_node *node)
{
	const char *path = opencl_say_bytes(checkup, opencl_string_bytes(node->path));
	opencl_finding finding = {
		.severity = opencl_cause_severity(checkup), .subject = path, .hides_vendor = node->vendor_id};

	if (node->error == EACCES) {
		const char *group = *node->group ? opencl_say_bytes(checkup, opencl_string_bytes(node->group))
										 : opencl_say(checkup, "%u", (unsigned) node->group_id);
		finding.code = "node_denied";
		finding.message = opencl_say(checkup, "User %s may not open %s, which has group %s and mode %04o.",
			checkup->user, path, group, (unsigned) node->mode & 0777);
		finding.fix = fix_access(checkup, node, group);
	} else if (node->error == ENOENT && strcmp(path, "/dev/nvidia-uvm") == 0) {
		finding.code = "nvidia_uvm_missing";
		finding.message = "/dev/nvidia-uvm does not exist. NVIDIA's driver needs it, and only root can have it made.";
		finding.fix = opencl_say(checkup, "# Now, and after each boot:\n%snvidia-modprobe -c 0 -u", checkup->sudo);
	} else {
		/* A device cgroup answers EPERM. */
		finding.code = "node_hidden";
		finding.message = opencl_say(checkup,
			"The kernel has a GPU behind %s, but a container or a service's sandbox keeps it from PHP (%s).", path,
			strerror(node->error));
		finding.fix = fix_hidden(checkup, node);
	}
	opencl_add_finding(checkup, finding);
	checkup->findings.worth_retrying = true;
}

void opencl_check_nodes(opencl_checkup *checkup)
{
	opencl_bytes rest = checkup->snapshot->host;
	opencl_record record;
	opencl_node node;

	while (opencl_record_take(&rest, OPENCL_TAG_NODE, &record)) {
		/* Where all of a maker's GPUs are listed, their driver did not need the node. */
		if (opencl_record_read(&record, &node, sizeof(node)) &&
			(!opencl_lists_vendor(checkup, node.vendor_id) || opencl_misses_vendor(checkup, node.vendor_id))) {
			node.path[sizeof(node.path) - 1] = node.group[sizeof(node.group) - 1] = '\0';
			add_node(checkup, &node);
		}
	}
}
