/* What the kernel tells of any card, whichever driver it has. */
#ifndef OPENCL_PCI_FACTS_H
#define OPENCL_PCI_FACTS_H

#include "src/core/sources/source.h"

/* Sets the readout's folder and the card's source, and returns why it cannot be read, without touching the card. */
opencl_reason opencl_readout_locate(opencl_readout *readout);

/* Reads the facts and the virtual functions of a card on the bus. Those of its link are read only while it is awake. */
void opencl_read_pci_facts(opencl_readout *readout);

void opencl_set_pci_id(opencl_gpu *gpu, uint32_t device_id);
bool opencl_is_passed_through(uint32_t vendor_id, const char *kernel_driver);

#endif
