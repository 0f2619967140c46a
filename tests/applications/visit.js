// Usage: node visit.js URL LOAD_FILE PICTURE
// Uses an application as its operator would. It has a widget at /, the dashboard at /gpus, and logs in at /login.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchBrowser } from '../browser/support.js';

const [url, loadFile, picture] = process.argv.slice(2);

test('The dashboard and the widget stay current, behind the login', async (context) => {
  const browser = await launchBrowser();
  context.after(() => browser.close());
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1100, height: 600 } });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const show = async (percent) => {
    writeFileSync(loadFile, `${percent}\n`);
    await page.getByText(`${percent}%`).first().waitFor();
  };

  assert.equal((await page.goto('/gpus')).status(), 403);
  await page.goto('/login');
  page.on('response', (answer) => answer.status() < 400 || faults.push(`${answer.status()} ${answer.url()}`));
  await page.goto('/gpus');
  await show(37);
  await show(58);

  const html = await (await page.goto('/')).text();
  assert.ok(!html.includes(process.env.OPENCL_REMOTE_TOKEN));
  await show(58);
  await show(73);
  await page.screenshot({ path: picture });
  assert.deepEqual(faults.filter((fault) => !fault.includes('favicon')), []);

  await page.context().clearCookies();
  await page.getByText(/login/).first().waitFor();
});
