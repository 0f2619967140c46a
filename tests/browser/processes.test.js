// The table of who is using the cards.
import assert from 'node:assert/strict';
import { assertAccessible, browserTest, follow, read, soon } from './support.js';

const COMMANDS = '.processes .command';
const CONTAINER = '3f9c2a71b8d4'.padEnd(64, '0');

/** The files of /proc for one of root's processes. */
const procFiles = (pid, cgroup, ...command) => ({
  [`proc/${pid}/comm`]: `${command[0]}\n`,
  [`proc/${pid}/cmdline`]: `${command.join('\0')}\0`,
  [`proc/${pid}/cgroup`]: `0::/system.slice/${cgroup}\n`,
  [`proc/${pid}/status`]: `Name:\t${command[0]}\nUid:\t0\t0\t0\t0\n`,
});

browserTest('the table of processes', {
  cards: [
    { compute: [`4001 ${2 ** 30}`], process_load: ['4001 80'] },
    { compute: [`4002 ${2 ** 33}`, `4003 ${2 ** 20}`] },
  ],
  files: {
    ...procFiles(4001, `docker-${CONTAINER}.scope`, 'python3', 'train.py', '--key=secret'),
    ...procFiles(4002, 'render.service', 'blender'),
    ...procFiles(4003, 'video.service', 'ffmpeg'),
    ...procFiles(4004, '<i>a.service', 'odd'),
  },
  monitor: { processes: true },
  ini: { 'opencl.processes': 1 },
}, async (page, machine, step) => {
  await page.goto(machine.url);
  await follow(page, 'nav a:has-text("Processes")');

  await step('says who uses which card, and how much', async () => {
    await soon(page, '.processes tr:first-child > *', [
      'User', 'Command', 'PID', 'Container', 'Unit', 'Card', 'Load', 'Memory',
      'root', 'python3 train.py', '4001', '3f9c2a71b8d4', 'not reported', 'NVIDIA H100 80GB HBM3 pci-01-00-0', '80%', '1 GiB',
    ]);
    await assertAccessible(page);
  });
  await step('is searched by a container\'s whole id', async () => {
    await page.fill('#search', CONTAINER);
    assert.deepEqual(await read(page, `${COMMANDS}:visible`), ['python3 train.py']);
    await page.fill('#search', '');
  });
  await step('sorts both ways', async () => {
    await follow(page, 'th a:text-is("Memory")');
    assert.deepEqual(await read(page, COMMANDS), ['blender', 'python3 train.py', 'ffmpeg']);
    await follow(page, 'th a:text-is("Memory")');
    assert.deepEqual(await read(page, COMMANDS), ['ffmpeg', 'python3 train.py', 'blender']);
  });
  await step('keeps markup as text in an update', async () => {
    await machine.send('change', { cards: [{ compute: ['4004 1'] }, {}] });
    await soon(page, '.processes .unit', ['<i>a.service']);
  });
  await step('says when no process is running', async () => {
    await machine.send('change', { cards: [{}, {}] });
    await soon(page, '.users', ['No process is running.']);
  });
});

browserTest('an empty list does not say "none" where other users\' processes are hidden', {
  cards: [{}],
  files: { 'proc/self/ns/pid': '->pid:[4026532999]' },
  ini: { 'opencl.processes': 1 },
}, async (page, machine) => {
  for (const view of ['processes', 'device&id=pci-01-00-0']) {
    await page.goto(`${machine.url}?view=${view}`);
    assert.deepEqual(await read(page, '.users'), ['Other users\' processes may be hidden.']);
  }
});
