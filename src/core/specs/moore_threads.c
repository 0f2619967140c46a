/* Moore Threads. Its driver names the architecture and not the board, as in "MUSA GEN1-104" for an MTT S80. */
#include "src/core/specs/vendors.h"

opencl_rates opencl_identify_moore_threads(const opencl_identity *identity, opencl_specs *specs)
{
	if (!opencl_words_have(&identity->product, "musa gen1")) {
		return OPENCL_NO_RATES;
	}
	specs->architecture = "MUSA Gen1";
	/* From clpeak results: an S80's 32 units at 1799 MHz reach 14,176 GFLOPS, which is 96% of what 128 lanes can. */
	return (opencl_rates){.lanes = 128, .fp32 = 128};
}
