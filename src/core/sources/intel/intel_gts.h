/* An Intel GPU has one or more tiles, and each tile a GT for rendering and computing and at times one for video. i915
 * and xe tell the same things of a GT, under other names. */
#ifndef OPENCL_INTEL_GTS_H
#define OPENCL_INTEL_GTS_H

#include "src/core/sources/source.h"

/* The GTs of a card, taken together. Each number is NAN where no GT tells. */
typedef struct {
	double load; /* of the busiest: the share of time that it was awake */
	double video_load; /* the same, of the GTs for video */
	double clock_frequency; /* of the fastest GT that is not for video */
	double throttle_reasons;
} opencl_intel_gts;

#define OPENCL_INTEL_MAX_TILES 4

/* The keys of the GTs' counters start here. */
#define OPENCL_INTEL_FIRST_GT_COUNTER 16

opencl_intel_gts opencl_read_i915_gts(opencl_readout *readout);
opencl_intel_gts opencl_read_xe_gts(opencl_readout *readout);

#endif
