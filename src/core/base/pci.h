/* PCI addresses, and the GPUs at them. */
#ifndef OPENCL_PCI_H
#define OPENCL_PCI_H

#include "src/core/base/base.h"

enum {
	OPENCL_PCI_AMD = 0x1002,
	OPENCL_PCI_ARM = 0x13B5,
	OPENCL_PCI_QUALCOMM = 0x5143,
	OPENCL_PCI_NVIDIA = 0x10DE,
	OPENCL_PCI_INTEL = 0x8086,
};

typedef struct {
	uint32_t domain;
	uint8_t bus;
	uint8_t device;
	uint8_t function;
	uint8_t has_domain; /* AMD's topology query and old NVIDIA drivers give none */
} opencl_pci_address;

/* A GPU on the PCI bus, whether or not a driver serves it. */
typedef struct {
	opencl_pci_address address;
	uint32_t vendor_id;
	uint32_t device_id;
	uint32_t is_virtual_function; /* a part of another card, under SR-IOV */
	char kernel_driver[32]; /* "" where none is bound */
} opencl_pci_gpu;

#define OPENCL_PCI_TEXT_SIZE 24

/* Reads "0000:86:00.0" as sysfs writes it, or with NVML's longer domain. */
bool opencl_pci_parse(const char *text, opencl_pci_address *address);

/* Fills in an address. Fails where a number is out of its range. */
bool opencl_pci_make(uint64_t domain, uint64_t bus, uint64_t device, uint64_t function, opencl_pci_address *address);

/* Writes "0000:86:00.0", or "86:00.0" without a domain. Returns `out`. */
char *opencl_pci_format(const opencl_pci_address *address, char out[OPENCL_PCI_TEXT_SIZE]);

/* True unless the two are known to differ: an address without a domain may match several cards. */
bool opencl_pci_may_match(const opencl_pci_address *a, const opencl_pci_address *b);

#endif
