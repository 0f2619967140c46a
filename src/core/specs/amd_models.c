/* AMD's boards: names, CUs, GiB where they matter, GB/s and MiB of Infinity Cache, or else of L2. A target stands among
 * the names only where all boards with that target, CU count and memory have the same figures. */
#include "src/core/specs/models.h"

static const opencl_model rows[] = {
	/* Instinct. Bandwidth: FluidX3D. Cache: ROCm. Each die of an MI250 is a device. */
	{"vii|pro vii|mi50|mi50 32gb|gfx906", 60, 0, 1024, 4},
	{"mi60", 64, 0, 1024, 4},
	{"mi100|gfx908", 120, 0, 1228, 8},
	{"mi210|mi250|gfx90a", 104, 0, 1638, 8},
	{"mi250x|gfx90a", 110, 0, 1638, 8},
	{"mi300x|mi300x oam|mi300x vf|mi300x hf|gfx942", 304, 192, 5300, 256},
	{"mi350x|mi350x vf|mi355x|mi355x vf|gfx950", 256, 0, 8000, 256},
	/* Bandwidth: TechPowerUp. Cache: ROCm. */
	{"mi6", 36, 0, 224, 2},
	{"mi8", 64, 0, 512, 2},
	{"mi25", 64, 0, 436.2, 4},
	/* Bandwidth: model-labelled. Cache: ROCm. */
	{"mi300a|gfx942", 228, 0, 5300, 256},
	{"mi325x|mi325x vf|gfx942", 304, 256, 6000, 256},
	/* Model-labelled */
	{"mi308x|mi308x oam|gfx942", 80, 192, 5300, 256},
	/* Bandwidth: press reports. The rest is model-labelled. Half of an MI350X has the same target, CUs and memory. */
	{"mi350p", 128, 0, 4000, 128},

	/* Before Infinity Cache. TechPowerUp. */
	{"rx 460|rx 560", 14, 0, 112, 1},
	{"rx 560", 16, 0, 112, 1},
	{"rx 550|rx 550 550", 8, 0, 112, 0.5},
	{"rx 470", 32, 0, 211.2, 2},
	{"rx 570|rx 570x|rx 580 2048sp", 32, 0, 224, 2},
	{"rx 480|rx 580|rx 580x", 36, 8, 256, 2},
	{"rx 480|rx 580|rx 580x", 36, 4, 0, 2}, /* sold with 224 and with 256 GB/s */
	{"rx 590", 36, 0, 256, 2},
	{"rx vega|rx vega 56", 56, 0, 409.6, 4},
	{"rx vega|rx vega 64|vega frontier edition|pro wx 9100", 64, 0, 483.8, 4},
	{"pro wx 5100", 28, 0, 160, 2},
	{"pro wx 7100", 36, 0, 224, 2},
	{"pro wx 8200", 56, 0, 512, 4},
	{"rx 5500 xt|pro w5500", 22, 0, 224, 2},
	{"rx 5600 xt", 36, 0, 0, 3}, /* sold with 288 and with 336 GB/s */
	{"rx 5700|pro w5700", 36, 0, 448, 4},
	{"rx 5700 xt|rx 5700 xt 50th anniversary", 40, 0, 448, 4},
	{"pro v520", 36, 0, 512, 4},

	/* Bandwidth: TechPowerUp. Cache: ROCm. */
	{"rx 6600|pro w6600", 28, 0, 224, 32},
	{"rx 6600 xt", 32, 0, 256, 32},
	{"rx 6650 xt", 32, 0, 280.3, 32},
	{"rx 6700", 36, 0, 320, 80},
	{"rx 6700 xt", 40, 0, 384, 96},
	{"rx 6750 xt", 40, 0, 432, 96},
	{"rx 6800|pro w6800|gfx1030", 60, 0, 512, 128},
	{"rx 6800 xt|pro v620|gfx1030", 72, 0, 512, 128},
	{"rx 6900 xt", 80, 0, 512, 128},
	{"rx 6950 xt", 80, 0, 576, 128},
	{"rx 7600", 32, 0, 288, 32},
	{"rx 7700", 40, 0, 622.1, 64},
	{"rx 7700 xt", 54, 0, 432, 48},
	{"rx 7800 xt", 60, 0, 624.1, 64},
	{"rx 7900 gre|gfx1100", 80, 0, 576, 64},
	{"rx 7900 xt|gfx1100", 84, 0, 800, 80},
	{"rx 7900 xtx|gfx1100", 96, 24, 960, 96},
	{"pro w7700", 48, 0, 576, 64},
	{"pro w7800|gfx1100", 70, 32, 576, 64},
	{"pro w7800|pro w7800 48gb", 70, 48, 864, 96},
	{"pro w7900|pro w7900 dual slot|pro w7900d|gfx1100", 96, 48, 864, 96},
	{"rx 9060", 28, 0, 0, 32}, /* listed with 288 and with 322 GB/s */
	{"rx 9070 gre", 48, 12, 432, 48},
	{"ai pro r9600d", 48, 0, 576, 48},
	/* Bandwidth: TechPowerUp. Cache: model-labelled. */
	{"rx 6400|pro w6400", 12, 0, 128, 16},
	{"rx 6500 xt", 16, 0, 143.9, 16},
	{"rx 6750 gre 10gb", 36, 0, 320, 80},
	{"rx 7600 xt|rx 7650 gre|pro w7600", 32, 0, 288, 32},
	/* Bandwidth: FluidX3D. Cache: model-labelled. */
	{"pro w7500", 28, 0, 172, 32},
	{"rx 6750 gre 12gb", 40, 0, 384, 96},
	/* Bandwidth: FluidX3D. Cache: ROCm. */
	{"rx 9060 xt|rx 9060 xt lp", 32, 0, 320, 32},
	{"rx 9070|gfx1201", 56, 0, 640, 64},
	{"rx 9070 xt|ai pro r9700|ai pro r9700s|gfx1201", 64, 0, 640, 64},
	/* Bandwidth: model-labelled, where TechPowerUp has 504. Cache: ROCm. */
	{"pro v710", 54, 0, 448, 56},

	/* These share a PCI id, and so a name in pci.ids, with boards above. Their CUs tell them apart. Model-labelled. */
	{"880m", 12, 0, 0, 0},
	{"890m|rx 6500m", 16, 0, 0, 0},
	{"rx 5500|rx 5500m", 22, 0, 0, 0},
	{"pro 5500m", 24, 0, 0, 0},
	{"rx 6600m|rx 6700s|rx 7600m|rx 7600s", 28, 0, 0, 0},
	{"rx 5600 oem|rx 6800s|rx 7600m xt|rx 7700s", 32, 0, 0, 0},
	{"rx 6800m|rx 6850m xt", 40, 0, 0, 0},
	{"rx 7900m", 72, 0, 0, 0},

	/* Strix Halo, whose memory is soldered. Bandwidth: FluidX3D, for the 8060S. Cache: ROCm. */
	{"8060s|gfx1151", 40, 0, 256, 32},
	{"8050s|gfx1151", 32, 0, 256, 32},
	{"8065s", 40, 0, 0, 32},
	{"8040s|gfx1151", 16, 0, 0, 32},
};

const opencl_models opencl_amd_models = {rows, OPENCL_COUNT(rows)};
