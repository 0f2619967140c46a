// The compare view.
import assert from 'node:assert/strict';
import { assertAccessible, browserTest, follow, read, until } from './support.js';

const ROWS = '[data-row]:visible';
const COLUMNS = '.compare thead b';

browserTest('a comparison follows its boxes, and Back undoes a step', { mixed: true }, async (page, machine) => {
  const [H100, EPYC] = ['NVIDIA H100 80GB HBM3', 'AMD EPYC 9354 32-Core Processor'];
  await page.goto(`${machine.url}?view=compare&id=pci-01-00-0`);
  await page.click('.choice:has-text("H100") input');
  await page.check('.choice:has-text("EPYC") input');
  await until(page, COLUMNS, [H100, EPYC]);
  await page.fill('#search', 'kind');
  await page.check('[name=show]');
  await until(page, '[data-row]:not(.differs)', []);
  await page.reload();
  assert.deepEqual(await read(page, `${ROWS} > *`), ['Kind', 'GPU', 'CPU']);
  assert.equal(await page.isChecked('[name=show]'), true);

  await page.goBack();
  await until(page, 'label:has(:checked) span, label:has([name=show]:checked)', [
    `${H100}0000:01:00.0 · NVIDIA CUDA`, `${EPYC}Portable Computing Language`,
  ]);
  await page.goBack();
  await until(page, COLUMNS, [H100]);
  assert.equal(await page.inputValue('#search'), '');
});

browserTest('a comparison outlives a 17th and a missing device, and keeps its headings in sight', {
  devices: Array.from({ length: 17 }, (_, index) => ({ CL_DEVICE_NAME: `G${index}` })),
}, async (page, machine) => {
  const ids = Array.from({ length: 17 }, (_, index) => `test-g${index}`);
  await page.goto(`${machine.url}?view=compare&id=gone,${ids}`);
  assert.deepEqual(await read(page, '.banner'), [
    'This machine has no device or card "gone". Only the first 16 of 17 are shown.',
  ]);
  assert.equal(await page.isDisabled('[value=test-g16]'), true);
  await page.uncheck('[value=test-g0]');
  await page.check('[value=test-g16]');
  await until(page, `.banner, ${COLUMNS}`, ids.slice(1).map((id) => id.slice(5).toUpperCase()));

  for (const viewport of [{ width: 1366, height: 768 }, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    const inSight = await page.evaluate(() => {
      scrollTo(0, 1e5);
      document.querySelector('.comparison .scroller').scrollTo(1e5, 1e5);
      return ['.compare thead th:last-child b a', '.compare tbody:last-child tr:last-child th'].map((selector) => {
        const element = document.querySelector(selector);
        const { x, y, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 4, y + height / 2));
      });
    });
    assert.deepEqual(inSight, [true, true], `at ${viewport.width}`);
  }
});

browserTest('a comparison shows sizes that round alike, and does not take silence for a "no"', {
  devices: [
    { CL_DEVICE_NAME: 'Large', CL_DEVICE_GLOBAL_MEM_SIZE: 2 ** 33, CL_DEVICE_EXTENSIONS: 'cl_khr_fp64' },
    { CL_DEVICE_NAME: 'Silent', CL_DEVICE_GLOBAL_MEM_SIZE: 2 ** 33 - 65536, CL_DEVICE_EXTENSIONS: null },
  ],
}, async (page, machine) => {
  await page.goto(`${machine.url}?view=compare&show=differences&q=global_mem_size`);
  assert.deepEqual(await read(page, `${ROWS} td`), ['8 GiB 8589934592', '8 GiB 8589869056']);
  await page.fill('#search', 'cl_khr_fp64');
  assert.deepEqual(await read(page, `${ROWS} td`), ['yes', 'not reported']);
});

browserTest('columns can be moved, and keep their order when another is ticked', {
  devices: Array.from({ length: 7 }, (_, index) => ({ CL_DEVICE_NAME: `G${index}` })),
}, async (page, machine) => {
  await page.goto(`${machine.url}?view=compare&id=test-g1,test-g2`);
  await page.fill('#search', 'kind');
  await follow(page, '[aria-label="Move G2 left"]');
  await until(page, `${COLUMNS}, ${ROWS} th`, ['G2', 'G1', 'Kind']);
  await page.check('[value=test-g0]');
  await until(page, COLUMNS, ['G2', 'G1', 'G0']);

  await page.setViewportSize({ width: 360, height: 640 });
  const hidden = await page.evaluate(() => {
    const { scrollHeight, clientHeight } = document.querySelector('.picker fieldset');
    return scrollHeight - clientHeight;
  });
  assert.equal(hidden, 0, 'a phone shows every box');
});

browserTest('a lone card is compared with well-known models, and has its hardware', { cards: [{}] }, async (page, machine) => {
  await page.goto(`${machine.url}?view=device&id=pci-01-00-0`);
  await follow(page, 'main a:text-is("Compare")');
  assert.deepEqual(await read(page, '.compare thead small'), [
    '0000:01:00.0 · NVIDIA CUDA', 'for reference, not in this machine',
  ]);
  assert.deepEqual(await read(page, '[data-row]:has(th:text-is("PCI address")) td'), ['0000:01:00.0', 'not reported']);
  assert.deepEqual(await read(page, '[data-group=Hardware] tr:has-text("Firmware") td'), ['96.00.99.00.01', 'not reported']);
  await assertAccessible(page);
});
