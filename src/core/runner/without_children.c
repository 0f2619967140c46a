/* Windows and macOS run every task in process, so no attempt is ever started there. */
#include "src/core/runner/attempt.h"

#ifndef OPENCL_CAN_ISOLATE
void opencl_attempt_start(opencl_attempt *attempt)
{
	opencl_run_in_process(attempt->task);
}

void opencl_attempt_advance(opencl_attempt *attempt)
{
	(void) attempt;
}

void opencl_attempt_stop(opencl_attempt *attempt)
{
	(void) attempt;
}

void opencl_attempt_abandon(opencl_attempt *attempt)
{
	(void) attempt;
}

void opencl_attempts_wait(opencl_attempt *const *attempts, size_t count, double seconds)
{
	(void) attempts, (void) count;
	opencl_sleep(seconds);
}

bool opencl_failure_is_outside_kill(const opencl_failure *failure)
{
	(void) failure;
	return false;
}

int opencl_runner_stuck_child(const char *name, uint64_t step)
{
	(void) name, (void) step;
	return 0;
}

void opencl_runner_startup(void)
{
}

void opencl_runner_shutdown(void)
{
}
#endif
