// The fleet and its history, from a real Prometheus that holds the hosts of tests/fleet/samples.inc.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { assertAccessible, browserTest, follow, read, until } from './support.js';

const ILL = 'gpu-node-rack12-018.example.com';
const BUSY = { status: 503, headers: { 'Retry-After': '1' }, body: '<main id="main" data-timeout="9"></main>' };

/** The text of elements that do not show all of it. */
const cutOff = (page, selector) => page.locator(selector).evaluateAll(
  (elements) => elements.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent),
);

/** The number of lines over which the first word of an element is broken. */
const linesOfFirstWord = (page, selector) => page.locator(selector).evaluate(({ firstChild: text }) => {
  const word = new Range();
  word.setStart(text, 0);
  word.setEnd(text, text.data.indexOf(' '));
  return word.getClientRects().length;
});

browserTest('the fleet', { prometheus: 'troubled_fleet' }, async (page, machine, step) => {
  const cells = (host, columns) => read(page, `.fleet tr:has(.host:text-is("${host}")) :is(${columns})`);
  await page.goto(`${machine.url}?view=fleet`);

  await step('counts its problems in the totals and the title', async () => {
    assert.deepEqual(await read(page, '#totals .badge'),
      ['1 down', '3 with errors', '1 stale', '5 critical', '1 warning', '2 stale']);
    assert.match(await page.title(), /^5 critical, 1 host down · Fleet/);
  });

  await step('puts the worst hosts first, and names their findings', async () => {
    assert.deepEqual(await read(page, '.hosts li:nth-child(-n+3) a > *'), [
      'died', 'host_down',
      'shrunk', 'card_missing',
      ILL, 'driver_crashed', 'ecc_uncorrected', 'card_hot', 'card_throttled',
    ]);
  });

  await step('keeps removed cards', async () => {
    assert.deepEqual(await cells('shrunk', '.health'), ['ok', ...Array(3).fill('critical card_missing')]);
  });

  await step('calls no card healthy that has no verdict', async () => {
    assert.deepEqual(await cells('no-verdict', '.health'), ['unknown']);
  });

  await step('gives the age of a stale textfile in place of its figures', async () => {
    assert.match((await cells('textfile', '.health, .utilization')).join(), /^stale 1\d min old,not reported$/);
  });

  await step('is accessible, and cuts off no text on a phone or a laptop', async () => {
    await assertAccessible(page);
    for (const width of [390, 1366]) {
      await page.setViewportSize({ width, height: 1200 });
      assert.deepEqual(await cutOff(page, 'html, .hosts :is(li, b, .badge), .fleet td'), []);
      assert.equal(await linesOfFirstWord(page, '.throttling [data-tone]'), 1);
    }
  });

  await step('leads from a verdict to its finding and fix', async () => {
    await follow(page, '.fleet a:has-text("ecc_uncorrected")');
    assert.deepEqual(await read(page, 'h1'), [`${ILL}:8420`]);
    assert.deepEqual(await read(page, '.finding:has-text("ecc_uncorrected") pre'),
      ['# Stop the card\'s jobs, then: sudo nvidia-smi -r -i 1']);
    await follow(page, 'a:text-is("All hosts")');
  });

  await step('sorts by free memory', async () => {
    await follow(page, 'th a:text-is("Free")');
    await page.click('label:text-is("Busy")');
    await until(page, '.fleet .free', ['50 GiB', '49 GiB', '49 GiB', '10 GiB']);
  });

  await step('asks again, and keeps the focus, when all worker slots are taken', async () => {
    await page.route(/q=580\.10/, (route) => route.fulfill(BUSY), { times: 1 });
    await page.fill('[name=q]', '580.10');
    await until(page, '.fleet .driver', ['580.10']);
    assert.equal(await page.evaluate(() => document.activeElement.name), 'q');
  });

  await step('exports what it shows as CSV', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('a:text-is("Export CSV")')]);
    assert.match(await readFile(await download.path(), 'utf8'), /^host,.*\r\ngpu-node-rack12-017.*,'580\.10,.*\r\n$/);
  });

  await step('gives its age when the slots stay taken', async () => {
    await page.route(/view=fleet/, (route) => route.fulfill(BUSY));
    assert.equal(await page.isVisible('#age-warning'), false);
    await page.clock.setSystemTime(Date.now() + 120_000);
    await page.locator('#age-warning:has-text("2 min")').waitFor();
    await page.unrouteAll();
  });

  await step('says when Prometheus is gone', async () => {
    await machine.send('stop-prometheus');
    await follow(page, 'nav a:text-is("Fleet")');
    await until(page, 'h1', ['Prometheus is not available']);
  });
});

browserTest('history', { prometheus: 'hosts_with_history' }, async (page, machine, step) => {
  // Keeps each chart on its element, so that the test can read what it was told to draw.
  await page.addInitScript(() => document.addEventListener('DOMContentLoaded', () => {
    window.uPlot = new Proxy(window.uPlot, {
      construct: (Plot, [options, data, element]) => (element.plot = new Plot(options, data, element)),
    });
  }));
  const drawn = async (key) => {
    const chart = `[data-history-figure=${key}]`;
    await page.waitForFunction((chart) => document.querySelector(chart).plot?.scales.y.max, chart);
    return page.locator(chart).evaluate(({ plot }) => ({ top: plot.scales.y.max, line: plot.data[1] }));
  };

  await step('keeps a short peak in a long range', async () => {
    await page.goto(`${machine.url}?view=history&host=peak&range=24h`);
    assert.equal((await read(page, '.history-table td'))[2], '60 °C / 97 °C');
    await follow(page, 'a:text-is("highest")');
    assert.equal(Math.max(...(await drawn('temperature')).line), 97);
    await assertAccessible(page);
  });

  await step('draws a gap as a gap', async () => {
    await page.goto(`${machine.url}?view=history&host=gap`);
    const { line } = await drawn('utilization');
    assert.deepEqual(line.slice(line.indexOf(1), line.indexOf(1) + 18), [1, ...Array(16).fill(null), 0]);
  });

  await step('keeps the scale of a lost card', async () => {
    await page.goto(`${machine.url}?view=history&host=lost`);
    assert.equal((await drawn('memory_used')).top, 80 * 2 ** 30);
  });
});
