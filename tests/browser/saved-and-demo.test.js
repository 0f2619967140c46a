// Machines that are saved or simulated.
import assert from 'node:assert/strict';
import { browserTest, chartReach, follow, read, until } from './support.js';

const DEMO = { env: { OPENCL_DASHBOARD_DEMO: '1' } };

browserTest('the demo is marked in every view, opens with full charts, and shows a split card', DEMO,
  async (page, machine) => {
    for (const view of ['processes', 'compare', 'findings', 'device&id=gone', 'cards']) {
      await page.goto(`${machine.url}?view=${view}`);
      assert.match(`${await page.title()} | ${await read(page, '#notice:visible')}`, /^Simulated · .* \| Simulated/);
    }
    await until(page, '#freshness', ['Simulated']);
    await follow(page, '.tile a:has-text("A100")');
    const reach = await chartReach(page, 'temperature', 290);
    assert.ok(reach >= 290 && reach < 400, `the chart reaches back ${reach} s`);
    assert.deepEqual(await read(page, '.status h2, .partitions tbody :is(th, [data-figure=memory_total])'), [
      'The whole card, with its 3 partitions', '3g.20gb', '20 GiB', '2g.10gb', '10 GiB', '1g.5gb', '5 GiB',
    ]);
    await page.fill('#search', 'hardware mode');
    assert.deepEqual(await read(page, '[data-row]:visible'), ['Partition mode MIG', 'Persistence mode yes']);
  });

browserTest('the times under a chart stay apart at any width', DEMO, async (page, machine) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const half = this.measureText(text).width / 2;
      if (/\d:\d/.test(text)) {
        const { middle = Infinity, end = 0 } = this.lastLabel ?? {};
        globalThis.leastGap = Math.min(globalThis.leastGap ?? Infinity, x > middle ? x - half - end : Infinity);
        this.lastLabel = { middle: x, end: x + half };
      }
      fillText.call(this, text, x, y);
    };
  });
  for (const width of [1024, 1200, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    await page.goto(`${machine.url}?view=device&id=pci-18-00-0`);
    await chartReach(page, 'temperature', 290);
    const gap = await page.evaluate(() => globalThis.leastGap);
    assert.ok(gap > 4 && gap < 200, `at ${width} px, two labels are ${gap} px apart`);
  }
});

browserTest('a saved machine is dated, never live or stale, and folds the cards it was not given', {
  saved: { cards: { 0: { assigned: false }, 2: { assigned: false }, 3: { status: { processes_complete: false } } } },
}, async (page, machine) => {
  await page.clock.install();
  await page.goto(machine.url);
  await page.clock.runFor(60000);
  assert.deepEqual(await read(page, '#freshness, #notice, #age-warning'), [
    'Saved', 'Saved on gpu1 at 2026-06-01 12:00:00 UTC: no figure is live', '',
  ]);
  assert.equal(await page.title(), 'Saved · Cards · gpu1');
  assert.equal(await page.locator('[data-stale], .chart:visible').count(), 0);

  assert.deepEqual(await read(page, '#totals div:first-child dd, summary'), [
    '3', '2 cards not given to this container · 1 warning',
  ]);
  assert.equal(await page.locator('.tile:visible').count(), 3);
  await page.click('summary');
  assert.equal(await page.locator('.tile:visible').count(), 5);

  await follow(page, 'nav a:has-text("Processes")');
  assert.deepEqual(await read(page, '.users > p'), ['Other users\' processes may be hidden on pci-86-00-0.']);
  await follow(page, 'nav a:has-text("Compare")');
  await page.check('.choice:has-text("Arc") input');
  await until(page, '#freshness, .compare thead th:last-child a:not([title])', ['Saved', 'Intel Arc A770']);
  await machine.send('stop');
  await page.check('.choice:has-text("L40S") input');
  await until(page, '#age-warning', ['The server is gone.']);
});
