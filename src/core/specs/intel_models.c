/* Intel's boards: names, vector engines, GiB where they matter, GB/s and MiB of L2. */
#include "src/core/specs/models.h"

static const opencl_model rows[] = {
	/* TechPowerUp. A Flex 140 is two devices; a Max 1550 is one, or one for each of its two stacks. */
	{"iris xe max", 96, 0, 68.26, 1},
	{"arc a310|arc a310 lp", 96, 0, 124, 4},
	{"arc a380|flex 140", 128, 0, 186, 4},
	{"arc a580", 384, 0, 512, 8},
	{"arc a750", 448, 0, 512, 16},
	{"arc a770", 512, 8, 512, 16},
	{"arc pro a40|arc pro a50|arc pro a40 a50", 128, 0, 192, 4},
	{"arc pro a60", 256, 0, 384, 12},
	{"arc b570", 144, 0, 380, 18},
	{"arc b580", 160, 0, 456, 18},
	{"max 1550", 1024, 0, 3280, 408},
	{"max 1550", 512, 0, 1640, 204},
	/* Bandwidth: FluidX3D. Cache: TechPowerUp. */
	{"arc a770", 512, 16, 560, 16},
	/* Bandwidth: FluidX3D. Cache: model-labelled. */
	{"arc pro b50", 128, 0, 224, 0},
	{"arc pro b60", 160, 0, 456, 18},
	{"arc pro b70", 256, 0, 608, 0},
	/* Model-labelled. The Max 1100 has 204 MiB at TechPowerUp, and the Flex 170 512 GB/s. */
	{"arc pro b65", 160, 0, 608, 0},
	{"flex 170", 512, 0, 576, 16},
	{"max 1100", 448, 0, 1228.8, 108},
};

const opencl_models opencl_intel_models = {rows, OPENCL_COUNT(rows)};
