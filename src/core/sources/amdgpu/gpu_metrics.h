/* amdgpu's gpu_metrics: a binary table from the card's firmware, in one of sixteen layouts. */
#ifndef OPENCL_GPU_METRICS_H
#define OPENCL_GPU_METRICS_H

#include "src/core/base/bytes.h"

/* The table is at most a page. */
#define OPENCL_GPU_METRICS_SIZE 4096
#define OPENCL_AMD_MAX_DIES 8
#define OPENCL_AMD_MAX_LINKS 8

/* The limits for which a table tells whether, or for how long, they held the clocks down. */
typedef enum {
	OPENCL_LIMIT_POWER,
	OPENCL_LIMIT_THERMAL,
	OPENCL_LIMIT_HOT_SPOT,
	OPENCL_LIMIT_PROCHOT,
	OPENCL_LIMIT_COUNT,
} opencl_amd_limit;

/* In base units. A number is NAN where the layout lacks it or the firmware left it unset. */
typedef struct {
	bool is_apu;
	bool has_encoder; /* The video engines of an MI300 and later only decode. */
	double hot_spot_temperature;
	double memory_temperature;
	double memory_utilization;
	double memory_bandwidth_utilization;
	double video_utilization;
	double die_percent[OPENCL_AMD_MAX_DIES]; /* the load of each die, in the order of the partitions */
	double energy;
	double pcie_generation;
	double pcie_width;
	double pcie_replays;
	double xgmi_bytes_read;
	double xgmi_bytes_written;
	double is_xgmi_link_up[OPENCL_AMD_MAX_LINKS]; /* NAN for one that is not wired */
	/* A table has either 1 or 0 for each limit, or a count that grows while the card is at that limit. */
	double is_limited[OPENCL_LIMIT_COUNT];
	double residency[OPENCL_LIMIT_COUNT];
} opencl_gpu_metrics;

/* Safe on any bytes. An unknown layout gives no number. */
opencl_gpu_metrics opencl_parse_gpu_metrics(opencl_bytes table);

#endif
