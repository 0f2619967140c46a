"""For each line "JOB SECONDS" of its input, runs that job on the first card. It then prints, as JSON, the job's runs per
second and what pynvml's GPM metrics say of its last two seconds."""
import json
import sys
import time

import pynvml as nv
import torch

matrix = torch.randn(8192, 8192, device="cuda", dtype=torch.bfloat16)
source, target = torch.empty(2, 4 << 30, device="cuda", dtype=torch.uint8)
pinned = torch.empty(1 << 30, dtype=torch.uint8).pin_memory()
JOBS = {
    "nothing": lambda: time.sleep(0.01),
    "spin": lambda: torch.cuda._sleep(10**7),
    "product": lambda: matrix @ matrix,
    "copy": lambda: target.copy_(source),
    "upload": lambda: target[: len(pinned)].copy_(pinned),
}
METRICS = {
    "compute_unit_utilization": (nv.NVML_GPM_METRIC_SM_UTIL, 0.01),
    "occupancy": (nv.NVML_GPM_METRIC_SM_OCCUPANCY, 0.01),
    "tensor_utilization": (nv.NVML_GPM_METRIC_ANY_TENSOR_UTIL, 0.01),
    "memory_bandwidth_utilization": (nv.NVML_GPM_METRIC_DRAM_BW_UTIL, 0.01),
    "pcie_receive_rate": (nv.NVML_GPM_METRIC_PCIE_RX_PER_SEC, 1 << 20),
    "pcie_transmit_rate": (nv.NVML_GPM_METRIC_PCIE_TX_PER_SEC, 1 << 20),
}


def run(job, seconds):
    start, count = time.perf_counter(), 0
    while time.perf_counter() < start + seconds:
        job()
        torch.cuda.synchronize()
        count += 1
    return count / (time.perf_counter() - start)


nv.nvmlInit()
card = nv.nvmlDeviceGetHandleByIndex(0)
request = nv.c_nvmlGpmMetricsGet_t(nv.NVML_GPM_METRICS_GET_VERSION, len(METRICS))
request.sample1, request.sample2 = nv.nvmlGpmSampleAlloc(), nv.nvmlGpmSampleAlloc()
for metric, (number, _) in zip(request.metrics, METRICS.values()):
    metric.metricId = number
for line in sys.stdin:
    name, seconds = line.split()
    run(JOBS[name], float(seconds) - 2)
    nv.nvmlGpmSampleGet(card, request.sample1)
    speed = run(JOBS[name], 2)
    nv.nvmlGpmSampleGet(card, request.sample2)
    nv.nvmlGpmMetricsGet(request)
    figures = {key: metric.value * unit for metric, (key, (_, unit)) in zip(request.metrics, METRICS.items())}
    print(json.dumps({"speed": speed, "figures": figures}), flush=True)
