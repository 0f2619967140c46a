/* What runs after the fork: the supervisor, and the start and end of its child. Nothing here calls Zend or returns. */
#include "src/core/runner/child.h"

#ifdef OPENCL_CAN_ISOLATE
#include "src/core/base/environment.h"
#include "src/core/base/process.h"
#include "src/core/runner/report.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
	RECORDS_FD = 3,
	STATUS_FD,
	LIFELINE_FD,
	FIRST_UNUSED_FD,
};

/* Exits without running the exit handlers, which are PHP's and the drivers'. */
static _Noreturn void exit_now(int status)
{
#ifdef OPENCL_COVERAGE
	extern void __gcov_dump(void);
	__gcov_dump();
#endif
	_exit(status);
}

/* Moves the pipes to their fixed descriptors, and closes every other that PHP had open. */
static void keep_only(const int fds[OPENCL_PIPE_COUNT])
{
	int moved[OPENCL_PIPE_COUNT];

	/* A pipe may have a number that another is about to take, so it is first moved out of the way. */
	for (int i = 0; i < OPENCL_PIPE_COUNT; i++) {
		moved[i] = fds[i] < FIRST_UNUSED_FD ? fcntl(fds[i], F_DUPFD, FIRST_UNUSED_FD) : fds[i];
	}
	dup2(moved[OPENCL_PIPE_OUTPUT], STDOUT_FILENO);
	dup2(moved[OPENCL_PIPE_OUTPUT], STDERR_FILENO);
	dup2(moved[OPENCL_PIPE_RECORDS], RECORDS_FD);
	dup2(moved[OPENCL_PIPE_STATUS], STATUS_FD);
	dup2(moved[OPENCL_PIPE_LIFELINE], LIFELINE_FD);
	opencl_close_from(FIRST_UNUSED_FD);
	/* Under FPM, standard input is the listening socket. */
	close(STDIN_FILENO);
	open("/dev/null", O_RDONLY);
}

#ifdef __GLIBC__
static void on_driver_exit(int status, void *unused)
{
	(void) unused;
	exit_now(status);
}
#else
static void on_driver_exit(void)
{
	exit_now(EXIT_FAILURE);
}
#endif

static void send_records(opencl_bytes records)
{
	for (size_t sent = 0; sent < records.size;) {
		const ssize_t size = write(RECORDS_FD, records.data + sent, records.size - sent);
		if (size < 0 && errno != EINTR) {
			exit_now(EXIT_FAILURE);
		}
		sent += size < 0 ? 0 : (size_t) size;
	}
}

static _Noreturn void run_child(
	const opencl_task *task, const opencl_settings *settings, const char *scratch, pid_t supervisor)
{
	sigset_t none;

	/* In its own process group, whatever the driver starts is killed with the child, and the terminal's signals miss
	 * it. */
	setpgid(0, 0);
	opencl_end_with_parent();
	if (getppid() != supervisor) {
		exit_now(EXIT_FAILURE);
	}
	close(STATUS_FD);
	close(LIFELINE_FD);
	fcntl(RECORDS_FD, F_SETFD, FD_CLOEXEC);
	/* A core file would hold the script's memory. */
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	setvbuf(stdout, NULL, _IONBF, 0);

	/* Handlers run last to first, so a driver's exit() never reaches those of PHP's libraries. */
#ifdef __GLIBC__
	on_exit(on_driver_exit, NULL);
#else
	atexit(on_driver_exit);
#endif

	opencl_environment_install(opencl_environment_copy(settings->environment));
	if (scratch) {
		opencl_environment_put(task->scratch_variable, scratch);
	}
	signal(SIGCHLD, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);

	opencl_run_in_child(task, send_records);
	exit_now(EXIT_SUCCESS);
}

static void wake_up(int signal_number)
{
	(void) signal_number;
}

/* Sleeps until SIGCHLD, or else for `seconds` if they are given and until the lifeline closes if not. Returns true in
 * that last case. */
static bool pause_supervisor(const double *seconds)
{
	sigset_t all_but_sigchld;
	fd_set lifeline;

	sigfillset(&all_but_sigchld);
	sigdelset(&all_but_sigchld, SIGCHLD);
	if (seconds) {
		return pselect(0, NULL, NULL, NULL, &(struct timespec){0, (long) (*seconds * 1e9)}, &all_but_sigchld) > 0;
	}
	FD_ZERO(&lifeline);
	FD_SET(LIFELINE_FD, &lifeline);
	return pselect(LIFELINE_FD + 1, &lifeline, NULL, NULL, NULL, &all_but_sigchld) > 0;
}

/* Leaves the child unreaped, so that its pid and group are still its own when they are killed. */
static bool has_ended(pid_t child, siginfo_t *end)
{
	*end = (siginfo_t){0};
	return waitid(P_PID, child, end, WEXITED | WNOHANG | WNOWAIT) == 0 && end->si_pid == child;
}

static opencl_child_status wait_and_kill(pid_t child)
{
	siginfo_t end;

	while (!has_ended(child, &end) && !pause_supervisor(NULL)) {
	}
	kill(-child, SIGKILL);
	kill(child, SIGKILL);
	/* Counting short waits, and not reading the clock, leaves out any time for which the container was frozen. */
	const double interval = OPENCL_KILL_GRACE / 20;
	for (int waits = 0; !has_ended(child, &end); waits++) {
		if (waits == 20) {
			return (opencl_child_status){child, true, OPENCL_FAILURE_STUCK, child};
		}
		pause_supervisor(&interval);
	}
	waitpid(child, NULL, 0);
	return (opencl_child_status){
		child, true, end.si_code == CLD_EXITED ? OPENCL_FAILURE_EXIT : OPENCL_FAILURE_SIGNAL, end.si_status};
}

static void tell_worker(opencl_child_status status)
{
	/* The write fails only if the worker is gone, which the lifeline shows anyway. */
	ssize_t ignored = write(STATUS_FD, &status, sizeof(status));
	(void) ignored;
}

void opencl_supervisor(
	const int fds[OPENCL_PIPE_COUNT], const opencl_task *task, const opencl_settings *settings, const char *scratch)
{
	const pid_t supervisor = getpid();

	for (int number = 1; number < NSIG; number++) {
		sigaction(number, &(struct sigaction){.sa_handler = number == SIGCHLD ? wake_up : SIG_DFL}, NULL);
	}
	keep_only(fds);
	opencl_shared_unmap_all();

	pid_t child = fork();
	if (child == 0) {
		run_child(task, settings, scratch, supervisor);
	}
	if (child < 0) {
		tell_worker((opencl_child_status){0, true, OPENCL_FAILURE_NOT_STARTED, errno});
	} else {
		tell_worker((opencl_child_status){.pid = child});
		tell_worker(wait_and_kill(child));
	}
	/* The worker removes the folder too, but it may be gone. */
	opencl_scratch_remove(scratch);
	exit_now(EXIT_SUCCESS);
}
#endif
