/* A card's PCIe link to its slot. The kernel wakes a card to answer for it. */
#ifndef OPENCL_PCIE_LINK_H
#define OPENCL_PCIE_LINK_H

#include "src/core/sources/source.h"

/* Whether the board's own switch is in sight. The link is then the switch's, and not the GPU's. */
bool opencl_has_board_switch(opencl_readout *readout);

/* The most that the card and its slot can do. */
void opencl_read_link_facts(opencl_readout *readout);

/* Ends a read of sysfs: judges a card that gave no figure, and adds the link as it is now. */
void opencl_finish_with_link(opencl_readout *readout);

#endif
