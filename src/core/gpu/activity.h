/* What a card does with its time, judged from its figures for all makers. docs/status.md states the thresholds. */
#ifndef OPENCL_ACTIVITY_H
#define OPENCL_ACTIVITY_H

#include "src/core/gpu/gpu.h"

/* Sets the figures `activity` and `held_idle_since` of a reading that a source has just taken. Only the monitor can
 * tell that nothing has happened since the earlier one. */
void opencl_judge_activity(opencl_gpu *gpu, const opencl_reading *earlier, bool is_monitored);

#endif
