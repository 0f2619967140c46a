#include "src/core/opencl/snapshot/format.h"
#include "src/core/opencl/snapshot/snapshot.h"

#include <string.h>

opencl_bytes opencl_answer(const opencl_object *object, cl_uint query)
{
	opencl_bytes rest = object->answers;
	opencl_record record;

	while (opencl_record_take(&rest, OPENCL_TAG_ANSWER, &record)) {
		if (record.number == query) {
			return record.body;
		}
	}
	return (opencl_bytes){0};
}

uint64_t opencl_answer_uint(const opencl_object *object, cl_uint query, uint64_t otherwise)
{
	uint64_t value;

	return opencl_bytes_uint(opencl_answer(object, query), &value) ? value : otherwise;
}

opencl_bytes opencl_answer_text(const opencl_object *object, cl_uint query)
{
	return opencl_text(opencl_answer(object, query));
}

size_t opencl_count_devices(const opencl_object *devices, size_t count, cl_bitfield type)
{
	size_t matches = 0;

	for (size_t i = 0; i < count; i++) {
		matches += (opencl_answer_uint(&devices[i], CL_DEVICE_TYPE, 0) & type) != 0;
	}
	return matches;
}

const opencl_object *opencl_snapshot_resolve(
	const opencl_snapshot *snapshot, const opencl_object *object, uint64_t handle)
{
	for (size_t i = 0; i < snapshot->platform_count + snapshot->device_count; i++) {
		if (snapshot->objects[i].handle == handle && snapshot->objects[i].driver == object->driver) {
			return &snapshot->objects[i];
		}
	}
	return NULL;
}

static bool khronos_address(const opencl_object *device, opencl_pci_address *address)
{
	const opencl_bytes answer = opencl_answer(device, CL_DEVICE_PCI_BUS_INFO_KHR);
	uint32_t fields[4];

	if (answer.size < sizeof(fields)) {
		return false;
	}
	memcpy(fields, answer.data, sizeof(fields));
	return opencl_pci_make(fields[0], fields[1], fields[2], fields[3], address);
}

static bool nvidia_address(const opencl_object *device, opencl_pci_address *address)
{
	const uint64_t none = UINT64_MAX;
	const uint64_t domain = opencl_answer_uint(device, CL_DEVICE_PCI_DOMAIN_ID_NV, none);
	const uint64_t bus = opencl_answer_uint(device, CL_DEVICE_PCI_BUS_ID_NV, none);
	const uint64_t slot = opencl_answer_uint(device, CL_DEVICE_PCI_SLOT_ID_NV, none);

	if (!opencl_pci_make(domain == none ? 0 : domain, bus, slot / 8, slot % 8, address)) {
		return false;
	}
	address->has_domain = domain != none;
	return true;
}

static bool amd_address(const opencl_object *device, opencl_pci_address *address)
{
	const opencl_bytes answer = opencl_answer(device, CL_DEVICE_TOPOLOGY_AMD);
	opencl_topology_amd topology;

	if (answer.size < sizeof(topology)) {
		return false;
	}
	memcpy(&topology, answer.data, sizeof(topology));
	if (topology.type != CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD ||
		!opencl_pci_make(0, topology.bus, topology.device, topology.function, address)) {
		return false;
	}
	address->has_domain = false;
	return true;
}

bool opencl_device_pci_address(const opencl_object *device, opencl_pci_address *address)
{
	if (!khronos_address(device, address) && !nvidia_address(device, address) && !amd_address(device, address)) {
		return false;
	}
	/* 0000:00:00.0 is the host bridge, and what a driver says that has no address to give. */
	return address->domain || address->bus || address->device || address->function;
}

void opencl_uuid_format(const char bytes[OPENCL_UUID_SIZE], char out[OPENCL_UUID_TEXT_SIZE])
{
	for (int i = 0; i < OPENCL_UUID_SIZE; i++) {
		if (i == 4 || i == 6 || i == 8 || i == 10) {
			*out++ = '-';
		}
		*out++ = "0123456789abcdef"[(unsigned char) bytes[i] >> 4];
		*out++ = "0123456789abcdef"[bytes[i] & 15];
	}
	*out = '\0';
}

bool opencl_device_uuid(const opencl_object *device, char out[OPENCL_UUID_TEXT_SIZE])
{
	static const char zeros[OPENCL_UUID_SIZE];
	const opencl_bytes answer = opencl_answer(device, CL_DEVICE_UUID);

	if (answer.size != OPENCL_UUID_SIZE || memcmp(answer.data, zeros, sizeof(zeros)) == 0) {
		return false;
	}
	opencl_uuid_format(answer.data, out);
	return true;
}
