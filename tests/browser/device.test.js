// The view of one device.
import assert from 'node:assert/strict';
import { browserTest, follow, read, soon } from './support.js';

browserTest('a device says plainly what it can do, also against its peak', {
  devices: [{
    CL_DEVICE_NAME: 'NVIDIA GeForce RTX 4090',
    CL_DEVICE_VENDOR_ID: 0x10DE,
    CL_DEVICE_MAX_COMPUTE_UNITS: 128,
    CL_DEVICE_MAX_CLOCK_FREQUENCY: 2520,
    CL_DEVICE_EXTENSIONS: 'cl_khr_fp16 cl_nv_device_attribute_query',
    CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: 8,
    CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: 9,
    CL_DEVICE_IMAGE_SUPPORT: 0,
    CL_DEVICE_IL_VERSION: 'SPIR-V_1.0 SPIR-V_1.4',
    CL_DEVICE_MAX_MEM_ALLOC_SIZE: 2 ** 31,
  }],
}, async (page, machine) => {
  await page.goto(machine.url);
  await follow(page, '.tile h2 a');
  assert.deepEqual(await read(page, '.capabilities div, .specs div:has-text("FP64")'), [
    'Through OpenCL Test', 'FP64 no', 'FP16 yes', 'Images no', 'SPIR-V yes, up to 1.4', 'Largest allocation 2 GiB',
    'Largest work-group not reported', 'Peak FP64 1.29 TFLOPS but this driver has no FP64 computed',
  ]);
});

browserTest('a removed driver leaves an open device view', {
  mixed: true,
  ini: { 'opencl.max_age': 0.2 },
}, async (page, machine) => {
  await page.goto(`${machine.url}?view=device&id=rusticl-43-00-0`);
  assert.deepEqual(await read(page, '.segments a'), ['AMD Accelerated Parallel Processing', 'rusticl']);
  await machine.send('remove-driver', { name: 'driver3' });
  await soon(page, '.segments a', []);
  await machine.send('remove-driver', { name: 'driver2' });
  await soon(page, 'h1', ['Not found']);
});

browserTest('markup in a name stays text', { drivers: ['markup-name'] }, async (page, machine) => {
  const name = '<b>GPU</b> "x" \\ &amp; \\u001b[31mred';
  await page.goto(machine.url);
  assert.deepEqual(await read(page, '.tile h2'), [name]);
  await follow(page, '.tile h2 a');
  assert.deepEqual(await read(page, 'h1'), [name]);
  assert.equal(await page.locator('main b').count(), 0);
});

browserTest('a card\'s view has its hardware, its partitions and every figure that it reports', {
  cards: [{ mig: [`3g.40gb ${40 * 2 ** 30} 0 60`, `1g.10gb ${10 * 2 ** 30} 0 16`] }],
}, async (page, machine) => {
  await page.goto(machine.url);
  assert.match((await read(page, '.tile header p'))[0], /^MIG · 2 parts · /);
  await follow(page, '.tile h2 a');
  const rows = await read(page, '.facts > div, [data-group=Hardware] [data-row]');
  const expected = [
    'Serial number 1650000000001', 'Firmware 96.00.99.00.01', 'Temperature limit 89 °C', 'Memory temperature 68 °C',
    'Free memory 49.18 GiB / 79.65 GiB', 'Energy 24 Wh', 'Corrected ECC errors 2', 'Active NVLinks 18 / 18',
  ];
  assert.deepEqual(expected.filter((row) => !rows.includes(row)), []);
  assert.deepEqual(await read(page, '.partitions tbody tr > :nth-child(-n+4)'), [
    '3g.40gb', 'mig', 'not reported', '0 B / 40 GiB', '1g.10gb', 'mig', 'not reported', '0 B / 10 GiB',
  ]);
  assert.match((await read(page, '.partitions li'))[0], /^CUDA_VISIBLE_DEVICES=MIG-[\da-f-]{36}$/);
});

const radeon = (bytes) => ({
  CL_DEVICE_NAME: 'gfx1103',
  CL_DEVICE_VENDOR_ID: 0x1002,
  CL_DEVICE_EXTENSIONS: 'cl_khr_pci_bus_info',
  CL_DEVICE_PCI_BUS_INFO_KHR: ['u32', 0, 0x43, 0, 0],
  CL_DEVICE_GLOBAL_MEM_SIZE: bytes,
  CL_DEVICE_MAX_MEM_ALLOC_SIZE: bytes - 1,
});

browserTest('where drivers differ on a card, each figure says whose it is, and a limit has all its digits', {
  platforms: { ROCm: [radeon(512 * 2 ** 20)], rusticl: [radeon(31 * 2 ** 30)] },
}, async (page, machine) => {
  const memory = '.specs div:has(dt:text-is("Memory")) dd';
  await page.goto(`${machine.url}?view=device&id=pci-43-00-0`);
  assert.deepEqual(await read(page, memory), ["31 GiB the card's; ROCm gives 512 MiB driver"]);
  await page.fill('#search', 'memory');
  await follow(page, '.segments a:text-is("ROCm")');
  assert.deepEqual(await read(page, memory), ['512 MiB by this driver; the card has 31 GiB driver']);
  assert.equal(await page.inputValue('#search'), 'memory');
  assert.deepEqual(await read(page, '.capabilities div:has-text("allocation") dd'), ['512 MiB (536,870,911 bytes)']);
  await follow(page, 'main a:text-is("Compare")');
  assert.deepEqual(await read(page, '[data-group=Specs] tr:has(th:text-is("Memory")) td'), [
    '512 MiB by this driver; the card has 31 GiB', '31 GiB',
  ]);
});
