/* The actions are the immediate ones of https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html. The codes
 * of a program are those that NVIDIA's device plugin for Kubernetes passes over. */
#include "src/core/health/xids.h"

#include "src/core/base/base.h"

#define PROGRAM OPENCL_XID_PROGRAM, "As a rule a program has caused it. Start that again, and debug it if this returns."
#define RESTART OPENCL_XID_WARNING, "Start the job that failed again. If the error returns, have the card checked."
#define WATCH OPENCL_XID_WARNING, "The card can go on working. If the error returns, have it checked."
/* NVML leaves out the detail that tells a fatal one from others. After a fatal one the card asks for a reset. */
#define READ_LOG OPENCL_XID_WARNING, "Reset the card if its recovery action or the kernel's log calls for that."
#define RESET OPENCL_XID_CRITICAL, "Stop the card's jobs and the monitor, then reset the card or reboot."
#define REBOOT OPENCL_XID_CRITICAL, "Reboot. If the error returns, have the card checked."
#define SERVICE OPENCL_XID_CRITICAL, "Take the card out of service, and have it and its cables checked."

static const opencl_xid_entry catalogue[] = {
	{PROGRAM, "the graphics engine met an exception", {13}},
	{PROGRAM, "an invalid address was used", {31}},
	{PROGRAM, "a program's work was stopped after its own fault", {43}},
	{PROGRAM, "work was cleaned up after a program's end or an earlier error", {45}},
	{PROGRAM, "the first video decoder met an exception", {68}},
	{PROGRAM, "a switch of contexts timed out", {109}},

	{RESTART, "the card stopped processing a job", {8}},
	{RESTART, "the card was sent invalid commands or data", {11, 25, 32, 69, 80}},
	{RESTART, "a copy engine failed",
		{39, 40, 41, 70, 71, 72, 75, 76, 77, 85, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135}},
	{RESTART, "a video or image engine failed",
		{60, 82, 83, 84, 86, 88, 89, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 139}},
	{RESTART, "a memory error was contained within one job", {94}},
	{WATCH, "the driver or its firmware made an error", {37, 38, 66, 67}},
	{WATCH, "the graphics engine failed in a switch of contexts", {44}},
	{WATCH, "a bad row or page of memory was marked for replacement", {63}},
	{WATCH, "corrected memory errors are frequent", {92}},
	{WATCH, "the InfoROM is written more often than it should be", {93}},
	{WATCH, "the board's management sent a test message", {106, 107}},
	{WATCH, "the link to the CPU corrected errors", {121}},
	{WATCH, "an access over NVLink was refused", {137}},
	{WATCH, "CUDA's fast path failed", {141}},
	{WATCH, "the deep learning accelerator failed", {152, 153}},
	{WATCH, "a faulty part of the chip could not be retired", {157, 161}},
	{WATCH, "a memory channel was marked for retirement", {160}},
	{WATCH, "power smoothing was switched, or is wearing out", {162, 163, 164, 165}},
	{OPENCL_XID_WARNING, "Update the drivers of the host and the guest.", "a virtual GPU did not start", {78}},
	{READ_LOG, "an NVLink reported an error", {144, 145, 146, 147, 148, 149, 150}},
	{READ_LOG, "the card's recovery action has changed", {154}},
	{READ_LOG, "the link to the CPU reported an error", {159}},
	{READ_LOG, "a PCIe request timed out", {167}},
	{READ_LOG, "a microcontroller has halted", {169}},
	{READ_LOG, "the driver told where an uncorrected memory error was", {171, 172}},

	{RESET, "the card stopped processing", {46}},
	{RESET, "memory had an uncorrected error", {48, 140}},
	{RESET, "a microcontroller has halted", {62}},
	{RESET, "a bad row or page of memory could not be replaced", {64}},
	{RESET, "an NVLink failed", {74, 155}},
	{RESET, "a memory error could not be contained", {95}},
	{RESET, "the card had a security fault", {110}},
	{RESET, "the card's firmware did not answer in time", {119}},
	{RESET, "the card's firmware failed", {120}},
	{RESET, "a link could not be trained", {136}},
	{RESET, "the card failed to start", {143}},
	{RESET, "a faulty part of the chip was marked for retirement", {156}},
	{RESET, "the card had a fatal time-out", {158}},
	{REBOOT, "the card has fallen off the bus", {79}},
	{REBOOT, "the keys of confidential computing could not be renewed", {151}},
	{SERVICE, "the card's power cable is not connected", {54}},
	{SERVICE, "a video encoder failed", {142}},
};

const opencl_xid_entry *opencl_look_up_xid(double code)
{
	static const opencl_xid_entry unknown = {
		OPENCL_XID_WARNING, "Look the code up in NVIDIA's Xid catalogue.", "this release does not know the code", {0}};

	for (size_t i = 0; i < OPENCL_COUNT(catalogue); i++) {
		for (const unsigned char *known = catalogue[i].codes; *known; known++) {
			if (*known == code) {
				return &catalogue[i];
			}
		}
	}
	return &unknown;
}
