/* A stand-in for libnvidia-ml.so.1. It answers from "<its own path>.conf", which sensors.inc writes and describes, and
 * which it reads again whenever it is started or asked for a card. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
	SUCCESS = 0,
	UNINITIALIZED = 1,
	INVALID_ARGUMENT = 2,
	NOT_SUPPORTED = 3,
	NOT_FOUND = 6,
	INSUFFICIENT_SIZE = 7,
	TIMEOUT = 10,
	VERSION_MISMATCH = 25,
};

typedef unsigned long long wide;

/* Card 0 is the library itself, so a card's number can be its handle. A MIG instance has its own number above that. */
#define INSTANCE_SHIFT 16
#define MAX_CARDS 1024

static struct {
	uintptr_t card;
	char key[32];
	char value[256];
} lines[32768];
static size_t line_count, first_line[MAX_CARDS + 1];
static unsigned card_count;
static int started;

static FILE *open_beside(const char *suffix, const char *mode)
{
	Dl_info self;
	char path[4096];
	dladdr(&started, &self);
	snprintf(path, sizeof(path), "%s%s", self.dli_fname, suffix);
	return fopen(path, mode);
}

static void load(void)
{
	static struct stat loaded;
	FILE *file = open_beside(".conf", "r");
	struct stat now;

	if (!file || fstat(fileno(file), &now) != 0) {
		abort();
	}
	if (now.st_ino != loaded.st_ino || memcmp(&now.st_ctim, &loaded.st_ctim, sizeof(now.st_ctim)) != 0) {
		loaded = now;
		line_count = card_count = 0;
		while (line_count < sizeof(lines) / sizeof(lines[0]) && card_count < MAX_CARDS &&
			fscanf(file, "%31s %255[^\n]", lines[line_count].key, lines[line_count].value) == 2) {
			if (strcmp(lines[line_count].key, "card") == 0) {
				first_line[++card_count] = line_count;
			}
			lines[line_count++].card = card_count;
		}
	}
	fclose(file);
}

static void note(const char *event, const char *detail)
{
	FILE *file = open_beside(".log", "a");
	if (file) {
		fprintf(file, "%s %s\n", event, detail);
		fclose(file);
	}
}

/* A key may have several values. */
static const char *find_nth(uintptr_t card, const char *key, size_t index)
{
	for (size_t i = card <= card_count ? first_line[card] : line_count; i < line_count && lines[i].card == card; i++) {
		if (strcmp(lines[i].key, key) == 0 && index-- == 0) {
			return lines[i].value;
		}
	}
	return "";
}

static const char *find(uintptr_t card, const char *key)
{
	return find_nth(card, key, 0);
}

static int act(const char *value)
{
	if (strcmp(value, "crash") == 0) {
		raise(SIGSEGV);
	}
	while (strcmp(value, "hang") == 0) {
		note("hang", "begins");
		pause();
	}
	if (strncmp(value, "sleep ", 6) == 0) {
		usleep(1000 * strtoul(value + 6, NULL, 10));
	}
	if (strncmp(value, "queue ", 6) == 0) {
		FILE *turn = open_beside(".log", "r");
		flock(fileno(turn), LOCK_EX);
		usleep(1000 * strtoul(value + 6, NULL, 10));
		fclose(turn);
	}
	return strncmp(value, "error ", 6) == 0 ? (int) strtol(value + 6, NULL, 10) : SUCCESS;
}

static int ask(uintptr_t card, const char *key, wide *out)
{
	const char *value = find(card, key);
	int error = started ? act(find(card, "queries")) : UNINITIALIZED;
	if (!error) {
		error = value[0] ? act(value) : NOT_SUPPORTED;
	}
	if (error) {
		return error;
	}
	char *end;
	*out = strtoull(value, &end, 0);
	if (strncmp(end, "..", 2) == 0) {
		wide phase = ((wide) time(NULL) + card * 7) % 40;
		*out += (strtoull(end + 2, NULL, 0) - *out) * (phase < 20 ? phase : 40 - phase) / 20;
	}
	return SUCCESS;
}

static int ask_narrow(uintptr_t card, const char *key, unsigned *out)
{
	wide value = 0;
	int error = ask(card, key, &value);
	*out = (unsigned) value;
	return error;
}

int nvmlInit_v2(void)
{
	load();
	note("init", "attached");
	int error = act(find(0, "init"));
	started |= !error;
	return error;
}

int nvmlDeviceGetCount_v2(unsigned *count)
{
	*count = find(0, "count")[0] ? (unsigned) strtoul(find(0, "count"), NULL, 0) : card_count;
	return SUCCESS;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, uintptr_t *card)
{
	if (index >= card_count) {
		return INVALID_ARGUMENT;
	}
	*card = index + 1;
	if (!find(0, "quiet")[0]) {
		note("handle", find(*card, "card"));
	}
	/* "latched" keeps the first error until the library is loaded anew. */
	static int errors[MAX_CARDS + 1];
	if (find(0, "latched")[0]) {
		return errors[*card] = errors[*card] ? errors[*card] : act(find(*card, "handle"));
	}
	return act(find(*card, "handle"));
}

int nvmlDeviceGetHandleByPciBusId_v2(const char *address, uintptr_t *card)
{
	load();
	for (unsigned i = 0; i < card_count; i++) {
		if (strcasecmp(lines[first_line[i + 1]].value, address) == 0) {
			return nvmlDeviceGetHandleByIndex_v2(i, card);
		}
	}
	return NOT_FOUND;
}

int nvmlDeviceGetPciInfo_v3(uintptr_t card, char *info)
{
	memset(info, 0, 68);
	snprintf(info + 36, 32, "0000%.27s", find(card, "card"));
	return act(find(card, "pci_info"));
}

/* A text that fills the room has no terminator. */
static int ask_text(uintptr_t card, const char *key, char *text, unsigned room)
{
	wide unused;
	int error = ask(card, key, &unused);
	if (!error) {
		strncpy(text, find(card, key), room);
	}
	return error;
}

static uintptr_t card_of(uintptr_t handle)
{
	return handle & ((1 << INSTANCE_SHIFT) - 1);
}

/* Its line is "PROFILE TOTAL USED MULTIPROCESSORS". */
static const char *instance_of(uintptr_t handle)
{
	return handle >> INSTANCE_SHIFT ? find_nth(card_of(handle), "mig", (handle >> INSTANCE_SHIFT) - 1) : NULL;
}

static wide instance_number(const char *instance, int position)
{
	char *rest = strchr(instance, ' ');
	while (position-- > 0) {
		strtoull(rest, &rest, 10);
	}
	return strtoull(rest, NULL, 10);
}

int nvmlDeviceGetName(uintptr_t card, char *name, unsigned room)
{
	const char *instance = instance_of(card);
	if (instance) {
		snprintf(name, room, "%s MIG %.*s", find(card_of(card), "name"), (int) strcspn(instance, " "), instance);
	}
	return instance ? SUCCESS : ask_text(card, "name", name, room);
}

int nvmlDeviceGetUtilizationRates(uintptr_t card, unsigned rates[2])
{
	rates[1] = 3;
	return ask_narrow(card, "utilization", &rates[0]);
}

static int ask_memory(uintptr_t card, wide *total, wide *reserved, wide *used)
{
	const char *instance = instance_of(card);
	*reserved = 0;
	if (instance) {
		*total = instance_number(instance, 0);
		*used = instance_number(instance, 1);
		return SUCCESS;
	}
	ask(card, "memory_reserved", reserved);
	int error = ask(card, "memory_used", used);
	return error ? error : ask(card, "memory_total", total);
}

int nvmlDeviceGetMemoryInfo(uintptr_t card, wide memory[3])
{
	wide total = 0, reserved = 0, used = 0;
	int error = ask_memory(card, &total, &reserved, &used);
	memory[0] = total;
	memory[1] = total - reserved - used;
	memory[2] = used + reserved;
	return error;
}

int nvmlDeviceGetTemperature(uintptr_t card, int sensor, unsigned *value)
{
	return sensor == 0 ? ask_narrow(card, "temperature", value) : INVALID_ARGUMENT;
}

int nvmlDeviceGetClockInfo(uintptr_t card, int clock, unsigned *value)
{
	return ask_narrow(card, clock == 2 ? "memory_clock" : clock == 0 ? "clock" : "other_clock", value);
}

int nvmlDeviceGetTotalEccErrors(uintptr_t card, int kind, int counter, wide *value)
{
	return ask(card, counter != 0 ? "other_errors" : kind == 1 ? "ecc_errors" : "ecc_corrected", value);
}

int nvmlDeviceGetCurrentClocksThrottleReasons(uintptr_t card, wide *value)
{
	return ask(card, "throttle", value);
}

int nvmlDeviceGetFanSpeed(uintptr_t card, unsigned *value)
{
	return ask_narrow(card, "fan", value);
}

int nvmlDeviceGetPowerUsage(uintptr_t card, unsigned *value)
{
	return ask_narrow(card, "power", value);
}

int nvmlDeviceGetEnforcedPowerLimit(uintptr_t card, unsigned *value)
{
	return ask_narrow(card, "power_limit", value);
}

int nvmlDeviceGetCurrPcieLinkGeneration(uintptr_t card, unsigned *value)
{
	return ask_narrow(card, "pcie_generation", value);
}

int nvmlDeviceGetCurrPcieLinkWidth(uintptr_t card, unsigned *value)
{
	return ask_narrow(card, "pcie_width", value);
}

int nvmlDeviceGetEncoderUtilization(uintptr_t card, unsigned *value, unsigned *period)
{
	*period = 167000;
	return ask_narrow(card, "encoder", value);
}

int nvmlDeviceGetDecoderUtilization(uintptr_t card, unsigned *value, unsigned *period)
{
	*period = 167000;
	return ask_narrow(card, "decoder", value);
}

typedef struct {
	unsigned pid;
	wide memory;
	unsigned instances[2];
} process;

/* A line is "PID BYTES", and under MIG also the instance's number, from 1. */
static int list(uintptr_t handle, const char *key, unsigned *count, char *records)
{
	const uintptr_t card = card_of(handle), instance = handle >> INSTANCE_SHIFT;
	const size_t size = find(0, "record_size")[0] ? strtoul(find(0, "record_size"), NULL, 10) : sizeof(process);
	unsigned room = *count;
	*count = 0;
	for (size_t i = 0; i < line_count; i++) {
		process record = {0, 0, {~0U, 0}};
		if (lines[i].card == card && strcmp(lines[i].key, key) == 0 &&
			sscanf(lines[i].value, "%u %llu %u", &record.pid, &record.memory, record.instances) &&
			(!instance || instance == record.instances[0]) && (*count)++ < room) {
			memcpy(memset(records + (*count - 1) * size, 0, size), &record, sizeof(record));
		}
	}
	return *count > room ? INSUFFICIENT_SIZE : act(find(handle, "process_lists"));
}

int nvmlDeviceGetComputeRunningProcesses_v2(uintptr_t card, unsigned *count, char *records)
{
	return list(card, "compute", count, records);
}

int nvmlDeviceGetGraphicsRunningProcesses_v2(uintptr_t card, unsigned *count, char *records)
{
	return list(card, "graphics", count, records);
}

int nvmlSystemGetProcessName(unsigned pid, char *name, unsigned room)
{
	char key[32];
	snprintf(key, sizeof(key), "process_%u", pid);
	snprintf(name, room, "%s", find(0, key));
	return name[0] ? SUCCESS : NOT_FOUND;
}

#ifndef OLD_DRIVER
int nvmlDeviceGetMemoryInfo_v2(uintptr_t card, wide memory[5])
{
	if ((unsigned) memory[0] != (40 | 2 << 24)) {
		return VERSION_MISMATCH;
	}
	int error = ask_memory(card, &memory[1], &memory[2], &memory[4]);
	memory[3] = memory[1] - memory[2] - memory[4];
	return error;
}

int nvmlDeviceGetTemperatureV(uintptr_t card, unsigned temperature[3])
{
	if (temperature[0] != (12 | 1 << 24)) {
		return VERSION_MISMATCH;
	}
	return nvmlDeviceGetTemperature(card, (int) temperature[1], &temperature[2]);
}

int nvmlDeviceGetCurrentClocksEventReasons(uintptr_t card, wide *value)
{
	return ask(card, "throttle", value);
}

#define NUMBER(function, key) \
	int function(uintptr_t card, unsigned *value) \
	{ \
		return ask_narrow(card, key, value); \
	}
#define TEXT(function, key) \
	int function(uintptr_t card, char *text, unsigned room) \
	{ \
		return ask_text(card, key, text, room); \
	}

TEXT(nvmlDeviceGetSerial, "serial")
TEXT(nvmlDeviceGetBoardPartNumber, "part_number")
TEXT(nvmlDeviceGetVbiosVersion, "vbios")
NUMBER(nvmlDeviceGetNumGpuCores, "cores")
NUMBER(nvmlDeviceGetMemoryBusWidth, "bus_width")
NUMBER(nvmlDeviceGetGpuMaxPcieLinkGeneration, "max_pcie_generation")
NUMBER(nvmlDeviceGetMaxPcieLinkWidth, "max_pcie_width")
NUMBER(nvmlDeviceGetPersistenceMode, "persistence")
NUMBER(nvmlDeviceGetPcieReplayCounter, "replays")
NUMBER(nvmlDeviceGetRetiredPagesPendingStatus, "retirement_pending")

NUMBER(nvmlDeviceGetComputeMode, "compute_mode")
NUMBER(nvmlDeviceGetC2cModeInfoV, "c2c")
NUMBER(nvmlDeviceGetUnrepairableMemoryFlag_v1, "unrepairable")

/* For a struct of `size` bytes, of which a key gives the number at `place`. */
#define STRUCT(function, key, size, place) \
	int function(uintptr_t card, unsigned *answer) \
	{ \
		return answer[0] == ((size) | 1 << 24) ? ask_narrow(card, key, &answer[place]) : VERSION_MISMATCH; \
	}

STRUCT(nvmlDeviceGetMarginTemperature, "margin", 8, 1)
STRUCT(nvmlDeviceGetRepairStatus, "channel_repair", 12, 1)
STRUCT(nvmlDeviceGetSramEccErrorStatus, "sram_exceeded", 104, 24)

int nvmlDeviceGetPowerManagementLimitConstraints(uintptr_t card, unsigned *least, unsigned *most)
{
	*least = 5000;
	return ask_narrow(card, "max_power_limit", most);
}

int nvmlDeviceValidateInforom(uintptr_t card)
{
	return ask(card, "inforom", &(wide){0});
}

/* "fabric" is "STATE STATUS MASK SUMMARY". Without the summary, the driver knows only the struct's version 2. */
int nvmlDeviceGetGpuFabricInfoV(uintptr_t card, unsigned *info)
{
	unsigned summary = 0;
	const int count = sscanf(find(card, "fabric"), "%u %u %u %u", &info[7], &info[5], &info[8], &summary);
	if (info[0] == (40 | 3 << 24) && count == 4) {
		info[9] = summary;
	} else if (info[0] != (36 | 2 << 24)) {
		return VERSION_MISMATCH;
	}
	return ask(card, "fabric", &(wide){0});
}

/* As under drivers 535.43 to 535.86, whose records have 8 more bytes. */
int nvmlDeviceGetComputeRunningProcesses_v3(uintptr_t card, unsigned *count, char *records)
{
	const int error = list(card, "compute", count, records);
	for (size_t i = error ? 0 : *count; i-- > 0;) {
		memset((char *) memmove(records + i * 32, records + i * sizeof(process), sizeof(process)) + 24, 0, 8);
	}
	return error;
}

int nvmlSystemGetDriverVersion(char *text, unsigned room)
{
	snprintf(text, room, "%s", "580.95.05");
	return SUCCESS;
}

int nvmlSystemGetCudaDriverVersion(int *version)
{
	*version = 13000;
	return SUCCESS;
}

int nvmlDeviceGetUUID(uintptr_t card, char *text, unsigned room)
{
	if (!instance_of(card) && find(card, "uuid")[0]) {
		return ask_text(card, "uuid", text, room);
	}
	char *bus;
	const unsigned long domain = strtoul(find(card_of(card), "card"), &bus, 16);
	snprintf(text, room, "%s-00112233-4455-4677-8899-aabbcc%02x%02lx%02lx", instance_of(card) ? "MIG" : "GPU",
		(unsigned) (0xDD + (card >> INSTANCE_SHIFT)), domain & 0xFF, strtoul(bus + 1, NULL, 16));
	return SUCCESS;
}

int nvmlDeviceGetIndex(uintptr_t card, unsigned *index)
{
	*index = card - 1;
	return SUCCESS;
}

NUMBER(nvmlDeviceGetMinorNumber, "minor")

int nvmlDeviceGetCudaComputeCapability(uintptr_t card, unsigned *major, unsigned *minor)
{
	int error = ask_narrow(card, "capability", major);
	*minor = *major % 10;
	*major /= 10;
	return error;
}

int nvmlDeviceGetMaxClockInfo(uintptr_t card, int clock, unsigned *value)
{
	return ask_narrow(card, clock == 2 ? "max_memory_clock" : clock == 0 ? "max_clock" : "other_clock", value);
}

int nvmlDeviceGetTemperatureThreshold(uintptr_t card, int threshold, unsigned *value)
{
	return ask_narrow(card,
		threshold == 1       ? "slowdown"
			: threshold == 2 ? "memory_slowdown"
							 : "other_threshold",
		value);
}

int nvmlDeviceGetTotalEnergyConsumption(uintptr_t card, wide *millijoules)
{
	return ask(card, "energy", millijoules);
}

int nvmlDeviceGetRemappedRows(
	uintptr_t card, unsigned *corrected, unsigned *uncorrected, unsigned *pending, unsigned *failed)
{
	*corrected = 0;
	ask_narrow(card, "remapped", uncorrected);
	int error = ask_narrow(card, "remap_pending", pending);
	return error ? error : ask_narrow(card, "remap_failed", failed);
}

typedef struct {
	unsigned id, scope;
	long long timestamp, latency;
	int type, error;
	union {
		unsigned narrow;
		wide widest;
	} value;
} field;

static double seconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* A field's key is "field_ID". With "/s" after its value, it is a counter that grows by so much each second. */
int nvmlDeviceGetFieldValues(uintptr_t card, int count, field *fields)
{
	for (field *at = fields; at < fields + count; at++) {
		char key[32];
		snprintf(key, sizeof(key), at->id == 82 ? "memory_temperature" : "field_%u", at->id);
		at->error = ask(card, key, &at->value.widest);
		at->type = find(card, key)[0] == '-' ? 5 : at->id == 82 || at->id == 230 ? 1 : 3;
		if (strstr(find(card, key), "/s")) {
			at->value.widest = (wide) ((double) at->value.widest * seconds());
		}
		if (at->id == 197 || at->id == 198) {
			at->type = 1;
			at->value.widest &= UINT32_MAX;
		}
	}
	return SUCCESS;
}

/* A metric's key is "gpm_ID", or "gpm_ID_INSTANCE" under MIG. Without "gpm_2", the card has no GPM. */
typedef struct {
	uintptr_t card;
	unsigned instance;
	double at;
} gpm_sample;

typedef struct {
	unsigned version, count;
	gpm_sample *earlier, *later;
	struct {
		unsigned id;
		int error;
		double value;
		const char *names[3];
	} metrics[];
} gpm_request;

int nvmlGpmSampleAlloc(gpm_sample **sample)
{
	*sample = calloc(1, sizeof(gpm_sample));
	return SUCCESS;
}

int nvmlGpmSampleFree(gpm_sample *sample)
{
	free(sample);
	return SUCCESS;
}

int nvmlGpmMigSampleGet(uintptr_t card, unsigned instance, gpm_sample *sample)
{
	*sample = (gpm_sample){card, instance, seconds()};
	return ask(card, "gpm_2", &(wide){0});
}

int nvmlGpmSampleGet(uintptr_t card, gpm_sample *sample)
{
	return nvmlGpmMigSampleGet(card, 0, sample);
}

int nvmlGpmMetricsGet(gpm_request *request)
{
	const gpm_sample *earlier = request->earlier, *later = request->later;
	if (request->version != 1 || earlier->card != later->card || earlier->instance != later->instance ||
		later->at - earlier->at < 0.09) {
		return INVALID_ARGUMENT;
	}
	for (unsigned i = 0; i < request->count; i++) {
		char key[32];
		snprintf(key, sizeof(key), later->instance ? "gpm_%u_%u" : "gpm_%u", request->metrics[i].id, later->instance);
		request->metrics[i].error = ask(later->card, key, &(wide){0});
		request->metrics[i].value = strtod(find(later->card, key), NULL);
	}
	return SUCCESS;
}

/* "nvlinks" has a character for each link: 1 for up, 0 for down, and - for one that is not supported. */
int nvmlDeviceGetNvLinkState(uintptr_t card, unsigned link, unsigned *is_active)
{
	const char *links = find(card, "nvlinks");
	const int error = act(find(card, "queries")[0] ? find(card, "queries") : links);
	if (error || link >= strlen(links)) {
		return error ? error : *links ? INVALID_ARGUMENT : NOT_SUPPORTED;
	}
	*is_active = links[link] == '1';
	return links[link] == '-' ? NOT_SUPPORTED : SUCCESS;
}

int nvmlDeviceGetMigMode(uintptr_t card, unsigned *current, unsigned *pending)
{
	*current = *pending = find(card, "mig")[0] != '\0';
	return SUCCESS;
}

int nvmlDeviceGetMaxMigDeviceCount(uintptr_t card, unsigned *count)
{
	*count = find(card, "mig")[0] ? 7 : 0;
	return SUCCESS;
}

int nvmlDeviceGetMigDeviceHandleByIndex(uintptr_t card, unsigned index, uintptr_t *instance)
{
	*instance = card | (uintptr_t) (index + 1) << INSTANCE_SHIFT;
	return *instance_of(*instance) ? SUCCESS : NOT_FOUND;
}

int nvmlDeviceGetGpuInstanceId(uintptr_t instance, unsigned *id)
{
	*id = instance >> INSTANCE_SHIFT;
	return *id ? SUCCESS : NOT_SUPPORTED;
}

int nvmlDeviceGetAttributes_v2(uintptr_t instance, unsigned *multiprocessors)
{
	*multiprocessors = instance_of(instance) ? instance_number(instance_of(instance), 2) : 0;
	return *multiprocessors ? SUCCESS : NOT_SUPPORTED;
}

typedef struct {
	unsigned pid;
	wide microseconds;
	unsigned percents[4];
} process_sample;

int nvmlDeviceGetProcessUtilization(uintptr_t card, process_sample *samples, unsigned *count, wide since)
{
	for (*count = 0; find_nth(card, "process_load", *count)[0]; ++*count) {
		char *percent;
		const unsigned pid = strtoul(find_nth(card, "process_load", *count), &percent, 10);
		samples[*count] = (process_sample){pid, since + 1, {strtoul(percent, NULL, 10)}};
	}
	return *count ? SUCCESS : NOT_FOUND;
}

/* Only the Xids that are added after a subscription are delivered. */
typedef struct {
	uintptr_t card;
	size_t delivered;
} event_set;

int nvmlEventSetCreate(event_set **set)
{
	static event_set sets[MAX_CARDS];
	static size_t count;
	*set = &sets[count++ % MAX_CARDS];
	return SUCCESS;
}

int nvmlDeviceRegisterEvents(uintptr_t card, wide types, event_set *set)
{
	for (*set = (event_set){card, 0}; find_nth(card, "xids", set->delivered)[0];) {
		set->delivered++;
	}
	return types == 8 ? SUCCESS : NOT_SUPPORTED;
}

typedef struct {
	uintptr_t card;
	wide type, data;
} event;

int nvmlEventSetWait_v2(event_set *set, event *out, unsigned milliseconds)
{
	load();
	const char *xid = find_nth(set->card, "xids", set->delivered);
	if (!*xid) {
		usleep(1000 * milliseconds);
		return TIMEOUT;
	}
	set->delivered++;
	*out = (event){set->card, 8, strtoull(xid, NULL, 10)};
	return SUCCESS;
}
#endif
