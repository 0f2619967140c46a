// The fleet and its history, from a real Prometheus that holds the hosts of tests/fleet/samples.inc.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { assertAccessible, browserTest, follow, read, setHidden, until } from './support.js';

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

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('a:text-is("Export CSV")')]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

/**
 * Restarts the dashboard behind a proxy for its Prometheus, which answers after a delay, adds warnings, and leaves its
 * connections open. It counts a round trip whenever a request finds no other waiting.
 */
async function proxyPrometheus(machine, env = {}) {
  const { prometheus } = await machine.send('stop');
  const proxy = { delayMs: 0, warnings: [], roundTrips: 0 };
  let waiting = 0;
  const server = createServer((socket) => socket.unref().on('error', () => {}).once('data', async (request) => {
    proxy.roundTrips += waiting++ === 0 ? 1 : 0;
    const reply = fetch(`http://${prometheus}${String(request).split(' ')[1]}`).then((response) => response.json());
    const [answer] = await Promise.all([reply.catch(() => ({})), setTimeout(proxy.delayMs)]);
    const body = JSON.stringify({ ...answer, warnings: proxy.warnings });
    waiting--;
    socket.write(`HTTP/1.1 200 OK\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  })).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  await machine.send('resume', { env: { ...env, OPENCL_PROMETHEUS_URL: `http://127.0.0.1:${server.address().port}` } });
  return proxy;
}

browserTest('the fleet', { prometheus: 'troubled_fleet' }, async (page, machine, step) => {
  const cells = (host, columns) => read(page, `.fleet tr:has(.host:text-is("${host}")) :is(${columns})`);
  await page.goto(`${machine.url}?view=fleet`);

  await step('counts its problems in the totals and the title', async () => {
    assert.deepEqual(await read(page, '#totals .badge'),
      ['2 down', '3 with errors', '1 stale', '1 with warnings', '4 critical', '1 warning', '2 stale']);
    assert.match(await page.title(), /^4 critical, 2 hosts down · Fleet/);
  });

  await step('puts the worst hosts first, and names their findings', async () => {
    assert.deepEqual(await read(page, '.hosts li:nth-child(-n+4) a > *'), [
      '10.0.0.5', 'host_down',
      'died', 'host_down',
      ILL, 'driver_crashed', 'ecc_uncorrected', 'card_hot', 'card_throttled',
      'shrunk', 'card_missing',
    ]);
  });

  await step('keeps removed cards', async () => {
    assert.deepEqual(await cells('shrunk', '.health'), ['ok', ...Array(2).fill('critical card_missing')]);
  });

  await step('calls no card healthy that has no verdict', async () => {
    assert.deepEqual(await cells('no-verdict', '.health'), ['unknown']);
  });

  await step('gives the age of a stale textfile in place of its figures', async () => {
    assert.match((await cells('textfile', '.health, .utilization')).join(), /^stale 1\d min old,not reported$/);
  });

  await step('is accessible, and cuts off no text on a phone or a laptop', async () => {
    await assertAccessible(page);
    for (const width of [390, 800, 1024, 1366]) {
      await page.setViewportSize({ width, height: 1200 });
      assert.deepEqual(await cutOff(page, 'html, #totals, .scroller, .hosts :is(li, b, .badge), .fleet :is(th, td)'), []);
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

  await step('finds healthy, underused and idly held cards, and a PCI address', async () => {
    await page.click('label:text-is("Healthy")');
    await until(page, '.fleet .health', ['ok', 'ok', 'ok card_held_idle']);
    await page.click('label:text-is("Underused")');
    await until(page, '.fleet :is(.host, .activity)', ['shrunk', 'underused']);
    assert.match(await page.getAttribute('.activity', 'title'), /usually help/);
    await page.click('label:text-is("Held idle")');
    await until(page, '.fleet .health', ['ok card_held_idle']);
    await page.goto(`${machine.url}?view=fleet&q=rack12+0000:02:00.0`);
    assert.deepEqual(await read(page, '.fleet .name small'), ['pci-02-00-0', 'pci-02-00-0']);
  });

  await step('exports the hosts that are down among the problems, with their addresses as they are', async () => {
    await page.goto(`${machine.url}?view=fleet&show=problems`);
    assert.match((await exported(page)).text, /^10\.0\.0\.5:8420,+down,,critical,host_down,/m);
    await page.goto(`${machine.url}?view=fleet`);
  });

  await step('sorts by free memory', async () => {
    await follow(page, 'th a:text-is("Free")');
    await page.click('label:text-is("Busy")');
    await until(page, '.fleet .free', ['50 GiB', '49.65 GiB', '49 GiB', '10 GiB']);
  });

  await step('asks again, and keeps the focus, when all worker slots are taken', async () => {
    await page.route(/q=580\.10/, (route) => route.fulfill(BUSY), { times: 1 });
    await page.fill('[name=q]', '580.10');
    await until(page, '.fleet .driver', ['580.10']);
    assert.equal(await page.evaluate(() => document.activeElement.name), 'q');
  });

  await step('exports what it shows as CSV', async () => {
    assert.match((await exported(page)).text, /^host,.*\r\ngpu-node-rack12-017.*,'580\.10,.*\r\n$/);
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

// This machine's own card and driver hang for longer than any step here may take.
browserTest('a large fleet behind a slow Prometheus', {
  prometheus: 'seventy_hosts',
  cards: [{ handle: 'hang' }],
  drivers: ['hang-on-load'],
  ini: { 'opencl.timeout': 300 },
}, async (page, machine, step) => {
  const proxy = await proxyPrometheus(machine);
  const statuses = new Set();
  page.on('response', (response) => /view=|api=/.test(response.url()) && statuses.add(response.status()));

  await step('gives a history in one round trip', async () => {
    proxy.delayMs = 500;
    await page.goto(`${machine.url}?view=history&host=gpu29.lab`);
    assert.deepEqual([await page.locator('.history-table tbody tr').count(), proxy.roundTrips], [8, 1]);
    proxy.delayMs = 0;
  });

  await step('has totals of all cards, and pages of them in order and in detail', async () => {
    await page.goto(`${machine.url}?view=fleet&sort=power&page=4`);
    assert.deepEqual((await read(page, '#totals dd')).slice(0, 2), ['70', '560']);
    await follow(page, 'a:text-is("Next")');
    await follow(page, 'a:text-is("Next")');
    assert.deepEqual(await read(page, '.pages > *'), ['Cards 501 to 560 of 560', 'Previous']);
    assert.deepEqual(await read(page, '.fleet tbody tr:first-child :is(.driver, [data-figure=power])'),
      ['580.178.04', '60 W']);
  });

  await step('lets one user type, export and sort while it updates', async () => {
    proxy.delayMs = 1000;
    await setHidden(page, false);
    await page.locator('[name=q]').pressSequentially('gpu29', { delay: 250 });
    assert.match(await page.getAttribute('th a:text-is("Load")', 'href'), /q=gpu29/);
    assert.equal((await exported(page)).text.match(/^gpu/gm).length, 8);
    await until(page, '.fleet .host', Array(8).fill('gpu29.lab'));
    assert.deepEqual([...statuses], [200]);
  });

  await step('marks a partial answer in each view, and in the name of an export', async () => {
    Object.assign(proxy, { delayMs: 0, warnings: ['store <b> is down'] });
    for (const view of ['history&host=gpu1.lab', 'usage', 'fleet']) {
      await page.goto(`${machine.url}?view=${view}`);
      assert.deepEqual(await read(page, '#notice'), ['Partial answer. Prometheus warns: store <b> is down']);
    }
    assert.equal((await exported(page)).name, 'fleet-partial.csv');
  });
});

// The demo's label is not the fleet's.
browserTest('usage', { prometheus: 'hosts_with_usage', env: { OPENCL_DASHBOARD_DEMO: '1' } }, async (page, machine) => {
  await page.goto(machine.url);
  await follow(page, 'nav a:text-is("Usage")');
  assert.deepEqual(await read(page, '#notice'), ['']);
  assert.deepEqual(await read(page, '.usage tbody tr:first-child td'), ['ada', '3.50 h', '2.00 h', '1.20 kWh']);
  assert.deepEqual(await read(page, '#totals div:last-child > *'), ['Not scraped', '86.92 h']);
  await assertAccessible(page);
  await follow(page, 'a:text-is("job")');
  await follow(page, 'a:text-is("week")');
  const { text } = await exported(page);
  assert.match(text, /^user,slurm_job,pod_uid,held_hours,busy_hours,kwh,.*\r\nada,1,,2,2,1\.2,/);
  assert.match(text, /^'=eve,/m);
});

/** Keeps each chart on its element, so that a test can read what it was told to draw. */
const keepPlots = (page) => page.addInitScript(() => document.addEventListener('DOMContentLoaded', () => {
  window.uPlot = new Proxy(window.uPlot, {
    construct: (Plot, [options, data, element]) => (element.plot = new Plot(options, data, element)),
  });
}));

browserTest('history', { prometheus: 'hosts_with_history' }, async (page, machine, step) => {
  await keepPlots(page);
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

  await step('draws no line through the outage of a host that has few scrapes', async () => {
    await page.goto(`${machine.url}?view=history&host=restarted`);
    const { line } = await drawn('power');
    assert.deepEqual(line.slice(line.indexOf(400), line.lastIndexOf(400) + 1), [400, ...Array(12).fill(null), 400]);
  });

  await step('names the present card of a slot, and marks the change', async () => {
    await page.goto(`${machine.url}?view=history&host=replaced&card=pci-01-00-0`);
    assert.deepEqual(await read(page, '.history-table tbody a'), ['NVIDIA B200']);
    assert.match((await read(page, '.replaced')).join(), /^replaced NVIDIA H100 at .* UTC$/);
  });

  await step('leads on from a card that is gone, and from a machine that is not scraped', async () => {
    await page.goto(`${machine.url}?view=history&host=gap&card=pci-09-00-0`);
    assert.deepEqual(await read(page, 'nav[aria-label=Range] a'), ['1h', '6h', '24h', '7d']);
    await follow(page, 'a:text-is("All cards")');
    assert.equal(await page.locator('.history-table tbody tr').count(), 1);
    await follow(page, 'nav a:text-is("History")');
    assert.match((await read(page, '.message p'))[0], /has not scraped this machine/);
    await assertAccessible(page);
    await follow(page, 'a:text-is("Pick a host")');
    assert.ok(await page.isVisible('.hosts'));
  });
});

browserTest('a chart with no point yet ends at the present', { cards: [{}] }, async (page, machine) => {
  await keepPlots(page);
  await page.goto(machine.url);
  const chart = await page.waitForFunction(() => document.querySelector('.chart')?.plot);
  const end = await chart.evaluate(async (plot) => {
    plot.setData([[], []]);
    await null;
    return plot.scales.x.max;
  });
  assert.ok(Math.abs(end - Date.now() / 1000) < 600, `${end}`);
});
