// The widgets and the dashboard inside an application, under a strict content security policy.
import assert from 'node:assert/strict';
import { assertAccessible, browserTest, follow, read, until } from './support.js';

const APPLICATION = { application: true, cards: [{}, { utilization: 20 }] };
const LOADS = '[data-figure=utilization]';

const style = (page, selector, name) => page.locator(selector).first()
  .evaluate((element, property) => getComputedStyle(element)[property], name);

browserTest('three widgets on a page', APPLICATION, async (page, machine, step) => {
  await page.clock.install();
  await page.goto(machine.url);
  const nextPoll = () => page.clock.fastForward(2000);

  await step('stay current', async () => {
    assert.deepEqual(await read(page, `.verdict, ${LOADS}`), ['ok 2 healthy cards', '87%', '20%', '20%']);
    await machine.send('change', { cards: [{}, { utilization: 5, temperature: 91 }] });
    await until(page, `.verdict .badge, ${LOADS}`, ['warning', '87%', '5%', '5%'], nextPoll);
    await until(page, '.freshness', ['Live', 'Live', 'Live'], nextPoll);
  });
  await step('take no style from the page, and give it none', async () => {
    const text = ['fontStyle', 'textTransform', 'color'];
    const styles = await Promise.all(text.map((name) => style(page, '.gauge .reading', name)));
    assert.deepEqual(styles, ['normal', 'none', 'rgb(23, 28, 38)']);
    assert.equal(await style(page, 'p.panel', 'borderTopWidth'), '0px');
  });
  await step('follow light and dark, unless they are told which', async () => {
    const backgrounds = () => Promise.all(['.health', '.card > footer'].map((one) => style(page, one, 'backgroundColor')));
    assert.deepEqual(await backgrounds(), ['rgb(255, 255, 255)', 'rgb(21, 25, 34)']);
    await assertAccessible(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual(await backgrounds(), ['rgb(21, 25, 34)', 'rgb(21, 25, 34)']);
  });
  await step('work where a script has put them in', async () => {
    await page.evaluate(async () => {
      const fresh = new DOMParser().parseFromString(await (await fetch('/')).text(), 'text/html');
      document.querySelector('main').replaceWith(fresh.querySelector('main'));
    });
    await machine.send('change', { cards: [{}, { utilization: 7 }] });
    await until(page, LOADS, ['87%', '7%', '7%'], nextPoll);
  });
  await step('say that a login has expired, and turn grey', async () => {
    await page.evaluate(() => (document.cookie = 'expired=1'));
    await until(page, '.cards :is(.freshness, [role=status])', [
      'Your login has expired. Reload the page to log in again. What you see is', 'Logged out',
    ], nextPoll);
    assert.equal(await style(page, '.cards .tiles', 'filter'), 'grayscale(1)');
    await page.context().clearCookies();
    await until(page, '.cards .freshness', ['Live'], nextPoll);
  });
  await step('lead to the dashboard, which runs under its path', async () => {
    await follow(page, '.cards h2 a >> nth=1');
    assert.equal(page.url(), `${machine.url}admin/gpus?view=device&id=pci-02-00-0`);
    await follow(page, 'nav a:text-is("Cards")');
    await until(page, `#freshness, .tile ${LOADS}`, ['Live', '87%', '7%']);
  });
});

browserTest('other pages of the application', APPLICATION, async (page, machine, step) => {
  await step('a policy of nonces lets both kinds of widget work', async () => {
    await page.goto(`${machine.url}nonce`);
    await until(page, '.cards .freshness', ['Live']);
    assert.equal(await style(page, '.health', 'borderTopWidth'), '1px');
    assert.match((await read(page, '.health .freshness'))[0], /^As of \d\d:\d\d:\d\d UTC$/);
  });
  await step('a widget never turns into another machine', async () => {
    await page.goto(`${machine.url}mixed-up`);
    await page.waitForSelector('[role=status]:has-text("gives another machine")');
    assert.equal(await page.locator('article.tile').count(), 5);
  });
  await step('the dashboard runs in a frame', async () => {
    await page.goto(`${machine.url}framed`);
    await until(page.frames()[1], '#freshness', ['Live']);
  });
});

browserTest('widgets read without JavaScript, on a phone', APPLICATION, async (page, machine) => {
  await page.goto(machine.url);
  assert.deepEqual(await read(page, `${LOADS}:visible`), ['87%', '20%', '20%']);
  assert.ok((await page.locator('.cards .tile').last().boundingBox()).width <= 340);
}, { javaScriptEnabled: false, viewport: { width: 340, height: 700 } });
