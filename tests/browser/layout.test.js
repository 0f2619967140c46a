// Screen sizes, accessibility and the page without JavaScript.
import assert from 'node:assert/strict';
import { assertAccessible, browserTest, follow, read } from './support.js';

async function addresses(page, machine) {
  await page.goto(machine.url);
  const device = await page.locator('.tile h2 a').first().evaluate((link) => link.href);
  return [machine.url, device, `${machine.url}?view=compare`, `${machine.url}?view=findings`];
}

browserTest('ten cards fit on one screen', { cards: Array(10).fill({}) }, async (page, machine) => {
  await page.goto(machine.url);
  for (const [width, height] of [[1280, 720], [1366, 768], [1440, 900], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    const boxes = await page.$$eval('.tile', (tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
    assert.equal(boxes.filter(({ right, bottom }) => right <= width && bottom <= height).length, 10, `at ${width}`);
  }
});

browserTest('no view is wider than a phone', { mixed: true }, async (page, machine) => {
  for (const address of await addresses(page, machine)) {
    await page.goto(address);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, address);
  }
}, { viewport: { width: 340, height: 700 } });

browserTest('all seven tabs are in sight on a phone', {
  cards: [{ temperature: 91 }],
  env: { OPENCL_PROMETHEUS_URL: 'http://never-asked.invalid' },
}, async (page, machine) => {
  await page.goto(machine.url);
  const ends = await page.$$eval('#views a', (tabs) => tabs.map((tab) => tab.getBoundingClientRect().right));
  assert.equal(ends.filter((end) => end <= 360).length, 7);
}, { viewport: { width: 360, height: 700 } });

browserTest('axe finds no fault, light or dark', { mixed: true }, async (page, machine) => {
  for (const address of await addresses(page, machine)) {
    await page.goto(address);
    await assertAccessible(page);
  }
});

browserTest('the keyboard reaches a device and the theme, which is kept', { cards: [{}] }, async (page, machine) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto(machine.url);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await background();
  assert.notEqual(dark, light);

  for (const key of ['Tab', 'Enter', 'Shift+Tab', 'Enter', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.waitForURL(/view=device/);
  assert.equal(await background(), light);
});

browserTest('the page reads, and its forms work, without JavaScript', { mixed: true }, async (page, machine) => {
  await page.goto(machine.url);
  assert.deepEqual(await read(page, '.tile [data-figure=utilization]:visible'), ['87%', '42%', 'not reported']);
  assert.equal(await page.locator('button:visible, .chart:visible').count(), 0);
  await follow(page, 'nav a:text-is("Compare")');
  await page.check('.choice:has-text("EPYC") input');
  await follow(page, 'button:text-is("Compare")');
  assert.equal(await page.locator('.compare thead a:not([title])').count(), 3);
}, { javaScriptEnabled: false });
