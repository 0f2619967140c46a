// The search field of the device and compare views.
import assert from 'node:assert/strict';
import { browserTest, follow, read, soon, until } from './support.js';

const ROWS = '[data-row]:visible';

browserTest('the search of a card\'s view', { cards: [{}] }, async (page, machine, step) => {
  const find = async (words, selector = ROWS) => {
    await page.fill('#search', words);
    return read(page, selector);
  };
  await page.goto(machine.url);
  await follow(page, '.tile h2 a');

  await step('is reached by "/", and ignores letter case and spaces', async () => {
    await page.keyboard.press('/');
    await page.keyboard.type(' CL_DEVICE_Max_Compute_Units');
    assert.deepEqual(await read(page, `${ROWS}, #found`), ['1 match', 'max_compute_units 132']);
  });
  await step('finds constants with any prefix, and their aliases', async () => {
    assert.deepEqual(await find('CL_DRIVER_VERSION', `${ROWS} dt`), ['driver_version']);
    assert.deepEqual(await find('cl_device_uuid_khr', `${ROWS} dt`), ['uuid']);
    assert.deepEqual(await find('CL_PLATFORM_NAME'), ['name NVIDIA CUDA']);
  });
  await step('finds exact byte values', async () => {
    assert.deepEqual(await find('49,152'), ['local_mem_size 48 KiB']);
    assert.deepEqual(await find(String(30 * 2 ** 30), `${ROWS} [data-figure=memory_used]`), ['30 GiB']);
  });
  await step('finds the labels and figures of the status', async () => {
    assert.deepEqual(await find('pcie lanes status'), ['PCIe lanes 16']);
    assert.deepEqual(await find('temperature 61'), ['Temperature 61 °C']);
  });
  await step('narrows a list to the words that match', async () => {
    const words = await find('khr fp64', '.words li:visible');
    assert.deepEqual(new Set(words), new Set(['cl_khr_fp64', 'cl_khr_fp64 1.0.0']));
  });
  await step('says when nothing matches', async () => {
    assert.deepEqual(await find('no such thing', '.sheet:visible, .status:visible, #found'), ['No matches']);
  });
  await step('keeps its text and the focus while the view changes', async () => {
    await find('peak fp32 ');
    await machine.send('change', { cards: [{ handle: 'error 15' }] });
    await soon(page, '.gauge [data-figure=power]', ['not reported']);
    assert.deepEqual(await read(page, ROWS), ['Peak FP32 66.91 TFLOPS computed']);
    const focused = await page.evaluate(() => [document.activeElement.id, document.activeElement.value]);
    assert.deepEqual(focused, ['search', 'peak fp32 ']);
  });
  await step('stays in the address, for Back and for a link', async () => {
    await follow(page, 'nav a:has-text("Findings")');
    await page.goBack();
    await until(page, ROWS, ['Peak FP32 66.91 TFLOPS computed']);
    await page.reload();
    await until(page, ROWS, ['Peak FP32 66.91 TFLOPS computed']);
  });
});

browserTest('search takes a name as a whole', {
  devices: [{ CL_DEVICE_EXTENSIONS: 'cl_khr_egl_event cl_khr_gl_event cl_khr_gl_sharing cl_khr_spirv_queries' }],
}, async (page, machine) => {
  for (const name of ['cl_khr_gl_event', 'gl_event']) {
    await page.goto(`${machine.url}?view=compare&q=${name}`);
    assert.deepEqual(await read(page, `${ROWS} th`), ['cl_khr_gl_event']);
  }
  const found = {
    cl_khr_spir: [],
    cl_khr_spirv: ['cl_khr_spirv_queries'],
    '"cl_khr_gl_event",': ['cl_khr_gl_event'],
    '“cl_khr_egl_event”, \'cl_khr_gl_sharing\'': ['cl_khr_egl_event', 'cl_khr_gl_sharing'],
    'largest workgroup': ['Largest work-group'],
    max_computeun: ['max_compute_units'],
    '(': [],
    ['显'.repeat(90)]: [],
  };
  for (const [text, rows] of Object.entries(found)) {
    await page.fill('#search', text);
    assert.deepEqual(await read(page, `${ROWS} th`), rows, text);
  }
  assert.equal((await page.reload()).status(), 200);
});

browserTest('search outlasts a change of the sort', {
  cards: [{ compute: ['4242 1024'] }],
  ini: { 'opencl.processes': 1 },
}, async (page, machine) => {
  await page.goto(`${machine.url}?view=device&id=pci-01-00-0`);
  await page.fill('#search', '4242');
  await follow(page, '.processes thead a >> nth=1');
  assert.equal(await page.inputValue('#search'), '4242');
});
