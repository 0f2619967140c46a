/* The GPUs on the PCI bus, from sysfs. None of this wakes a card. */
#ifndef OPENCL_PCI_BUS_H
#define OPENCL_PCI_BUS_H

#include "src/core/base/pci.h"
#include "src/core/base/system.h"

#define OPENCL_PCI_DEVICES "/sys/bus/pci/devices"

/* Visits each device on the bus. `gpu` is NULL unless it is one. */
typedef void opencl_pci_visitor(const char *address, const opencl_pci_gpu *gpu, void *context);
void opencl_walk_pci_bus(const char *system_root, opencl_pci_visitor *visit, void *context);

/* Changes when a device comes or goes, at a small part of the cost of a walk. */
uint64_t opencl_pci_bus_hash(const char *system_root);

void opencl_pci_folder(const char *system_root, const opencl_pci_address *address, char out[OPENCL_PATH_SIZE]);

#endif
