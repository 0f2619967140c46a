/* The layouts are those of kgd_pp_interface.h in Linux. Format 1 is for discrete cards, and 2 and 3 are for APUs. */
#include "src/core/sources/amdgpu/gpu_metrics.h"
#include "src/core/sources/linux/parse.h"

#include <math.h>

typedef enum {
	HOT_SPOT_TEMPERATURE,
	MEMORY_TEMPERATURE,
	MEMORY_ACTIVITY,
	VIDEO_ACTIVITY,
	DIE_ACTIVITY,
	ENERGY,
	LINK_WIDTH,
	LINK_SPEED,
	REPLAYS,
	XGMI_READ, /* kilobytes, for each link */
	XGMI_WRITTEN,
	XGMI_STATUS,
	CHIP_STATUS, /* throttle bits whose meaning depends on the chip */
	COMMON_STATUS, /* throttle bits that mean the same on all chips */
	PROCHOT_RESIDENCY,
	POWER_RESIDENCY,
	THERMAL_RESIDENCY,
	REGULATOR_RESIDENCY,
	MEMORY_RESIDENCY,
	FIELD_COUNT,
} field_id;

/* An array of numbers. A field that a layout lacks has none. */
typedef struct {
	uint16_t offset;
	uint16_t size;
	uint16_t count;
} field;

typedef struct {
	uint8_t version; /* format × 10 + revision */
	uint8_t last_version;
	uint16_t partition_size; /* where the video engines and dies are listed for each partition in turn */
	field fields[FIELD_COUNT];
} layout;

#define MAX_PARTITIONS 8
#define MAX_VIDEO_ENGINES 32
#define FIRST_MI300_VERSION 14
#define SELF_DESCRIBING_VERSION 19
#define FIRST_APU_VERSION 20

/* clang-format off */
#define U8(offset) {offset, 1, 1}
#define U16(offset) {offset, 2, 1}
#define U32(offset) {offset, 4, 1}
#define U64(offset) {offset, 8, 1}

#define RADEON_FIELDS \
	[HOT_SPOT_TEMPERATURE] = U16(6), [MEMORY_TEMPERATURE] = U16(8), [MEMORY_ACTIVITY] = U16(18), \
	[VIDEO_ACTIVITY] = U16(20), [ENERGY] = U64(24), [CHIP_STATUS] = U32(68), [LINK_WIDTH] = U16(74), [LINK_SPEED] = U16(76)
#define INSTINCT_FIELDS(energy, link, replays, xgmi) \
	[HOT_SPOT_TEMPERATURE] = U16(4), [MEMORY_TEMPERATURE] = U16(6), [MEMORY_ACTIVITY] = U16(14), \
	[ENERGY] = U64(energy), [LINK_WIDTH] = U16(link), [LINK_SPEED] = U16((link) + 2), [REPLAYS] = U64(replays), \
	[XGMI_READ] = {xgmi, 8, 8}, [XGMI_WRITTEN] = {(xgmi) + 64, 8, 8}
#define INSTINCT_RESIDENCIES(offset) \
	[PROCHOT_RESIDENCY] = U32(offset), [POWER_RESIDENCY] = U32((offset) + 4), \
	[THERMAL_RESIDENCY] = U32((offset) + 8), [REGULATOR_RESIDENCY] = U32((offset) + 12), [MEMORY_RESIDENCY] = U32((offset) + 16)

/* The throttle status of 1.4 and 1.5 is left out, because the driver never fills it from the firmware. */
static const layout layouts[] = {
	{10, 10, 0, {[HOT_SPOT_TEMPERATURE] = U16(18), [MEMORY_TEMPERATURE] = U16(20), [MEMORY_ACTIVITY] = U16(30),
		[VIDEO_ACTIVITY] = U16(32), [CHIP_STATUS] = U32(68), [LINK_WIDTH] = U8(74), [LINK_SPEED] = U8(75)}},
	{11, 12, 0, {RADEON_FIELDS}},
	{13, 13, 0, {RADEON_FIELDS, [COMMON_STATUS] = U64(112)}},
	{14, 14, 0, {INSTINCT_FIELDS(24, 48, 88, 104), [VIDEO_ACTIVITY] = {16, 2, 4}}},
	{15, 15, 0, {INSTINCT_FIELDS(88, 112, 152, 176), [VIDEO_ACTIVITY] = {16, 2, 4}}},
	{16, 16, 168, {INSTINCT_FIELDS(16, 60, 104, 128), INSTINCT_RESIDENCIES(36), [VIDEO_ACTIVITY] = {408, 2, 4},
		[DIE_ACTIVITY] = {312, 4, 8}}},
	{17, 17, 232, {INSTINCT_FIELDS(24, 68, 112, 136), INSTINCT_RESIDENCIES(44), [VIDEO_ACTIVITY] = {440, 2, 4},
		[DIE_ACTIVITY] = {344, 4, 8}, [XGMI_STATUS] = {264, 2, 8}}},
	{18, 18, 440, {INSTINCT_FIELDS(24, 68, 112, 136), INSTINCT_RESIDENCIES(44), [VIDEO_ACTIVITY] = {456, 2, 4},
		[DIE_ACTIVITY] = {344, 4, 8}, [XGMI_STATUS] = {264, 2, 8}}},
	{20, 20, 0, {[VIDEO_ACTIVITY] = U16(42), [CHIP_STATUS] = U32(112)}},
	{21, 21, 0, {[VIDEO_ACTIVITY] = U16(30), [CHIP_STATUS] = U32(108)}},
	{22, 24, 0, {[VIDEO_ACTIVITY] = U16(30), [CHIP_STATUS] = U32(108), [COMMON_STATUS] = U64(120)}},
	{30, 30, 0, {[VIDEO_ACTIVITY] = U16(44), [PROCHOT_RESIDENCY] = U32(228), [POWER_RESIDENCY] = {232, 4, 3},
		[THERMAL_RESIDENCY] = {248, 4, 2}}},
};
/* clang-format on */

/* The bits of each limit, from amdgpu_smu.h and the APUs' firmware headers. Those of an APU's CPU cores are left out.
 */
static const uint64_t common_bits[OPENCL_LIMIT_COUNT] = {
	[OPENCL_LIMIT_POWER] = UINT64_C(0x01000000004F00FF),
	[OPENCL_LIMIT_THERMAL] = UINT64_C(0x00003FED00000000),
	[OPENCL_LIMIT_HOT_SPOT] = UINT64_C(1) << 36,
	[OPENCL_LIMIT_PROCHOT] = UINT64_C(1) << 47,
};
static const uint64_t apu_bits[OPENCL_LIMIT_COUNT] = {
	[OPENCL_LIMIT_POWER] = 0x118F,
	[OPENCL_LIMIT_THERMAL] = 0x60,
	[OPENCL_LIMIT_PROCHOT] = 0x400,
};

/* The driver fills the table with ones before it writes what the card has. */
static bool read_bits(opencl_bytes table, field at, size_t index, uint64_t *bits)
{
	const size_t offset = at.offset + index * at.size;

	return index < at.count && offset + at.size <= table.size &&
		opencl_bytes_uint((opencl_bytes){table.data + offset, at.size}, bits) &&
		*bits != UINT64_MAX >> (64 - 8 * at.size);
}

static double read_number(opencl_bytes table, field at, size_t index)
{
	uint64_t bits;

	return read_bits(table, at, index, &bits) ? (double) bits : NAN;
}

static double read_sum(opencl_bytes table, field at)
{
	double sum = NAN;

	for (size_t i = 0; i < at.count; i++) {
		sum = opencl_add_known(sum, read_number(table, at, i));
	}
	return sum;
}

/* Lists a field's numbers that are set, those of all partitions in a row. The rest of the list is NAN. */
static void read_list(opencl_bytes table, const layout *layout, field_id id, double *list, size_t room)
{
	field at = layout->fields[id];
	size_t count = 0;

	for (size_t partition = 0; partition < (layout->partition_size ? MAX_PARTITIONS : 1); partition++) {
		for (size_t i = 0; i < at.count && count < room; i++) {
			list[count] = read_number(table, at, i);
			count += !isnan(list[count]);
		}
		at.offset += layout->partition_size;
	}
	while (count < room) {
		list[count++] = NAN;
	}
}

/* The load of the busiest video engine. An APU counts in hundredths of a percent. */
static double read_video_utilization(opencl_bytes table, const layout *layout)
{
	double engines[MAX_VIDEO_ENGINES], most = NAN;

	read_list(table, layout, VIDEO_ACTIVITY, engines, MAX_VIDEO_ENGINES);
	for (size_t i = 0; i < MAX_VIDEO_ENGINES; i++) {
		most = fmax(most, engines[i]);
	}
	most /= layout->version >= FIRST_APU_VERSION ? 10000 : 100;
	return most <= 1 ? most : NAN;
}

static void read_limits(opencl_bytes table, const layout *layout, opencl_gpu_metrics *metrics)
{
	const uint64_t *masks = NULL;
	uint64_t status = 0;

	/* The APUs agree on their own bits. Of a discrete chip's own, only "none is set" can be understood. */
	if (read_bits(table, layout->fields[COMMON_STATUS], 0, &status)) {
		masks = common_bits;
	} else if (read_bits(table, layout->fields[CHIP_STATUS], 0, &status) && (metrics->is_apu || status == 0)) {
		masks = apu_bits;
	}
	for (size_t i = 0; i < OPENCL_LIMIT_COUNT; i++) {
		metrics->is_limited[i] = masks ? (double) ((status & masks[i]) != 0) : NAN;
	}
	metrics->residency[OPENCL_LIMIT_POWER] = read_sum(table, layout->fields[POWER_RESIDENCY]);
	metrics->residency[OPENCL_LIMIT_THERMAL] = opencl_add_known(read_sum(table, layout->fields[THERMAL_RESIDENCY]),
		opencl_add_known(
			read_sum(table, layout->fields[REGULATOR_RESIDENCY]), read_sum(table, layout->fields[MEMORY_RESIDENCY])));
	metrics->residency[OPENCL_LIMIT_HOT_SPOT] = NAN;
	metrics->residency[OPENCL_LIMIT_PROCHOT] = read_sum(table, layout->fields[PROCHOT_RESIDENCY]);
}

/* From 1.9 on, a word before each attribute gives its id, type and count, and nothing is padded. */
static layout describe(opencl_bytes table)
{
	static const struct {
		uint8_t id;
		field_id field;
	} attributes[] = {{0, HOT_SPOT_TEMPERATURE}, {1, MEMORY_TEMPERATURE}, {5, MEMORY_ACTIVITY}, {7, ENERGY},
		{10, PROCHOT_RESIDENCY}, {11, POWER_RESIDENCY}, {12, THERMAL_RESIDENCY}, {13, REGULATOR_RESIDENCY},
		{14, MEMORY_RESIDENCY}, {16, LINK_WIDTH}, {17, LINK_SPEED}, {25, REPLAYS}, {29, XGMI_READ}, {30, XGMI_WRITTEN},
		{31, XGMI_STATUS}, {40, DIE_ACTIVITY}, {42, VIDEO_ACTIVITY}};
	layout found = {.version = SELF_DESCRIBING_VERSION};
	uint64_t word;

	for (size_t offset = 8; read_bits(table, (field) U64((uint16_t) offset), 0, &word);) {
		const field at = {(uint16_t) (offset + 8), (uint16_t) (1 << (word >> 21 & 3)), word & 0x3FF};
		for (size_t i = 0; i < OPENCL_COUNT(attributes); i++) {
			if (attributes[i].id == (word >> 10 & 0x3FF)) {
				found.fields[attributes[i].field] = at;
			}
		}
		offset += 8 + (size_t) at.size * at.count;
	}
	return found;
}

static layout find_layout(opencl_bytes table)
{
	const double revision = read_number(table, (field) U8(3), 0);
	const double version = revision < 10 ? read_number(table, (field) U8(2), 0) * 10 + revision : NAN;

	for (size_t i = 0; i < OPENCL_COUNT(layouts); i++) {
		if (version >= layouts[i].version && version <= layouts[i].last_version) {
			return layouts[i];
		}
	}
	return version == SELF_DESCRIBING_VERSION ? describe(table) : (layout){0};
}

/* Radeons and the MI100 count in 32 bits, which wrap within minutes. A larger count can only be an MI200's. */
static double read_energy(opencl_bytes table, const layout *layout)
{
	const double count = read_number(table, layout->fields[ENERGY], 0);

	return count > (layout->version < FIRST_MI300_VERSION ? UINT32_MAX : 0) ? count / 0x1p16 : NAN;
}

opencl_gpu_metrics opencl_parse_gpu_metrics(opencl_bytes table)
{
	const double stated_size = fmax(read_number(table, (field) U16(0), 0), 0);

	table.size = (size_t) fmin(fmin(stated_size, OPENCL_GPU_METRICS_SIZE), (double) table.size);

	const layout layout = find_layout(table);
	const field *fields = layout.fields;
	const bool is_mi300 = layout.version >= FIRST_MI300_VERSION && layout.version < FIRST_APU_VERSION;
	opencl_gpu_metrics metrics = {
		.is_apu = layout.version >= FIRST_APU_VERSION,
		.has_encoder = !is_mi300,
		.hot_spot_temperature = read_number(table, fields[HOT_SPOT_TEMPERATURE], 0),
		.memory_temperature = read_number(table, fields[MEMORY_TEMPERATURE], 0),
		.memory_utilization = read_number(table, fields[MEMORY_ACTIVITY], 0) / 100,
		.video_utilization = read_video_utilization(table, &layout),
		.energy = read_energy(table, &layout),
		.pcie_generation = opencl_pcie_generation(read_number(table, fields[LINK_SPEED], 0) / 10),
		.pcie_width = read_number(table, fields[LINK_WIDTH], 0),
		.pcie_replays = read_number(table, fields[REPLAYS], 0),
		.xgmi_bytes_read = read_sum(table, fields[XGMI_READ]) * 1024,
		.xgmi_bytes_written = read_sum(table, fields[XGMI_WRITTEN]) * 1024,
	};

	/* An MI300's firmware counts the bandwidth in use, where others count the time that the controller is busy. */
	metrics.memory_bandwidth_utilization = is_mi300 ? metrics.memory_utilization : NAN;
	for (size_t i = 0; i < OPENCL_AMD_MAX_LINKS; i++) {
		metrics.is_xgmi_link_up[i] = read_number(table, fields[XGMI_STATUS], i);
	}
	read_list(table, &layout, DIE_ACTIVITY, metrics.die_percent, OPENCL_AMD_MAX_DIES);
	read_limits(table, &layout, &metrics);
	return metrics;
}
