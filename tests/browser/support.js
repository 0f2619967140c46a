// A real `php-opencl serve` on replayed drivers, and a real Chromium that looks at it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const CHROMIUM_FLAGS = [
  '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
  '--disable-sync',
];

function findProgram(name) {
  return process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findProgram('chromium'), args: CHROMIUM_FLAGS });
}

/** The tests of one file share a browser, and each has a profile of its own in it. */
let sharedBrowser;
after(async () => (await sharedBrowser)?.close());

/** machine.inc says what a description may hold. */
async function startMachine(description) {
  const extension = process.env.OPENCL_EXTENSION ?? assert.fail('Set OPENCL_EXTENSION to the path of opencl.so');
  const script = fileURLToPath(new URL('machine.inc', import.meta.url));
  const php = spawn('php', ['-n', '-d', `extension=${extension}`, '-d', 'display_errors=stderr', script], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(php, 'exit');
  const replies = createInterface(php.stdout)[Symbol.asyncIterator]();
  const send = async (action, more) => {
    php.stdin.write(`${JSON.stringify({ do: action, ...more })}\n`);
    return JSON.parse((await replies.next()).value ?? assert.fail('machine.inc has ended'));
  };
  const { url, link } = await send('start', description);
  return { url, link, send, close: () => php.stdin.end() && exit };
}

/**
 * Runs body(page, machine, step), where step(name, check) is a subtest on the same page. Every such test also fails on
 * a script's error, on a breach of the content security policy, and on a request to another host.
 */
export function browserTest(name, description, body, pageOptions = {}) {
  const missing = ['chromium', ...(description.prometheus ? ['prometheus'] : [])].find((one) => !findProgram(one));
  test(name, { skip: missing && `${missing} is not installed` }, async (context) => {
    const machine = await startMachine(description);
    let page;
    try {
      const browser = await (sharedBrowser ??= launchBrowser());
      page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...pageOptions });
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
      page.on('request', (request) => new URL(request.url()).host === new URL(machine.url).host
        || faults.push(request.url()));
      await body(page, machine, (stepName, check) => context.test(stepName, check));
      assert.deepEqual(faults, []);
    } finally {
      await page?.close();
      await machine.close();
    }
  });
}

/** A click alone returns before the next view has loaded. */
export async function follow(page, selector) {
  await Promise.all([page.waitForEvent('load'), page.click(selector)]);
}

/** What a reader gets from each match, with its white space folded. */
export async function read(page, selector) {
  const texts = await page.locator(selector).allTextContents();
  return texts.map((text) => text.replace(/\s+/g, ' ').trim());
}

/** Waits until the matches have the expected texts. */
export async function until(page, selector, expected, meanwhile = () => {}) {
  for (const end = Date.now() + 30000; Date.now() < end; await page.waitForTimeout(50)) {
    if (JSON.stringify(await read(page, selector)) === JSON.stringify(expected)) {
      return;
    }
    await meanwhile();
  }
  assert.deepEqual(await read(page, selector), expected);
}

/** The same, without the wait for the page's next poll: a tab that is shown asks at once. */
export function soon(page, selector, expected) {
  return until(page, selector, expected, () => setHidden(page, false));
}

export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

/** Whether a request is the script's poll for the view. */
export const isPoll = (request) => request.resourceType() === 'fetch' && !request.url().includes('api=');

/** The time at the left end of a figure's first chart, in seconds before now, once it is at least the given age. */
export async function chartReach(page, key, seconds) {
  const plot = page.locator(`[data-chart=${key}] .u-over`).first();
  let age = 0;
  for (const end = Date.now() + 30000; age < seconds && Date.now() < end;) {
    await plot.hover({ position: { x: 1, y: 20 } });
    await plot.hover({ position: { x: 0, y: 20 } });
    const [time = ''] = await read(page, '.tip small');
    const [hours, minutes, rest] = time.slice(-8).split(':').map(Number);
    age = ((Date.now() - new Date().setHours(hours, minutes, rest)) / 1000 + 86400) % 86400 || 0;
  }
  return age;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], `${colorScheme} ${page.url()}`);
  }
}
