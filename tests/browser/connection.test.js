// What the bar says when the server is gone, fails or refuses.
import assert from 'node:assert/strict';
import { browserTest, read, soon, until } from './support.js';

browserTest('the page tells a server that is gone from a failing proxy, and recovers', { cards: [{}] },
  async (page, machine) => {
    const EXPLANATION = '#freshness, #age-warning [role=status]';
    await page.goto(machine.url);
    await machine.send('stop');
    await soon(page, EXPLANATION, ['Offline', 'The server is gone. What you see is']);
    assert.match((await read(page, '#age'))[0], /^\d+ s old\.$/);
    await page.route(machine.url, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
    await soon(page, EXPLANATION, ['Offline', 'The server gave no figures (HTTP status 502). What you see is']);
    await page.unroute(machine.url);
    await machine.send('resume');
    await until(page, '#freshness, #age-warning', ['Live', '']);
  });

browserTest('a token serves the polls too, until it is changed', {
  cards: [{}],
  env: { OPENCL_DASHBOARD_TOKEN: 'sesame' },
}, async (page, machine) => {
  await page.goto(machine.url.replace('//', '//anyone:sesame@'));
  await machine.send('change', { cards: [{ utilization: 5 }] });
  await soon(page, '.tile [data-figure=utilization]', ['5%']);
  await machine.send('stop');
  await machine.send('resume', { env: { OPENCL_DASHBOARD_TOKEN: 'barley' } });
  await soon(page, '#freshness, #age-warning [role=status]', [
    'Logged out', 'Your login has expired. Reload the page to log in again. What you see is',
  ]);
});

browserTest('the link of serve logs in with one click, and leaves the address bar', {
  cards: [{}],
  env: { OPENCL_DASHBOARD_PUBLIC: '0' },
}, async (page, machine) => {
  assert.match(machine.link, /\?login=\w{32}$/);
  await page.goto(machine.link);
  assert.equal(page.url(), machine.url);
  await machine.send('change', { cards: [{ utilization: 5 }] });
  await soon(page, '#freshness, .tile [data-figure=utilization]', ['Live', '5%']);
  assert.equal(await page.evaluate(() => document.cookie), '');
});
