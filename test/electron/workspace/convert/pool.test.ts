import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { WorkerPool } from '#electron/workspace/convert/pool';
import { stopSwitch, stopWorker } from '#electron/workspace/convert/stopping';
import { eventually } from '#test/support/live-project';
import { projectForTest } from '#test/support/studio-client';

const SCRIPT = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ result, crashes, spins }) => {
    while (spins) Atomics.add(spins, 0, 1);
    if (crashes && Atomics.sub(crashes, 0, 1) > 0) throw new Error('boom');
    parentPort.postMessage({ result });
  });`;

const poolOfOne = (options) =>
  new WorkerPool({ script: projectForTest({ 'w.cjs': SCRIPT }).path('w.cjs'), size: 1, ...options });
const times = (count) => new Int32Array(new SharedArrayBuffer(4)).fill(count);

test('an urgent task goes first, and an unwanted one never runs', async () => {
  const pool = poolOfOne();
  const order = [];
  const run = (result, options) => pool.run({ result }, options).then((given) => given && order.push(given));
  await Promise.all([
    run('running'),
    run('waiting'),
    run('stale', { wanted: () => false }),
    run('urgent', { urgent: true }),
  ]);
  expect(order).toEqual(['running', 'urgent', 'waiting']);
});

test('a crash in a long queue costs only the task that caused it', async () => {
  const pool = poolOfOne();
  const tasks = Array.from({ length: 30 }, (_, result) => ({ result, crashes: times(result === 3 ? 2 : 0) }));
  const outcomes = await Promise.all(tasks.map((task) => pool.run(task).catch((error) => error.message)));
  expect(outcomes).toEqual(tasks.map(({ result }) => (result === 3 ? 'boom' : result)));
});

test('a task whose worker crashes gets one more try, and the others go on', async () => {
  const pool = poolOfOne();
  const tasks = [{ result: 'a', crashes: times(1) }, { result: 'b', crashes: times(2) }, { result: 'c' }];
  const outcomes = await Promise.all(tasks.map((task) => pool.run(task).catch((error) => error.message)));
  expect(outcomes).toEqual(['a', 'boom', 'c']);
});

test('an endless task holds up no urgent one, and is stopped once it is unwanted', async () => {
  const pool = poolOfOne({ spares: 1 });
  const spins = times(0);
  let wanted = true;
  const endless = pool.run({ spins }, { wanted: () => wanted });
  const behind = pool.run({ result: 'behind' });
  await eventually(() => spins[0]).not.toBe(0);
  expect(await pool.run({ result: 'urgent' }, { urgent: true })).toBe('urgent');

  wanted = false;
  expect(await Promise.all([endless, behind])).toEqual([undefined, 'behind']);
  const spinsInAWhile = async () => {
    Atomics.store(spins, 0, 0);
    await sleep(200);
    return spins[0];
  };
  await eventually(spinsInAWhile).toBe(0);
});

test('dismissing spares a running task, and later work gets a new worker', async () => {
  const script = `const { parentPort, threadId } = require('node:worker_threads');
    parentPort.on('message', () => parentPort.postMessage({ result: threadId }));`;
  const pool = poolOfOne({ script: projectForTest({ 'w.cjs': script }).path('w.cjs') });
  const first = await pool.run({});
  const running = pool.run({});
  pool.dismissIdle();
  expect(await running).toBe(first);
  pool.dismissIdle();
  expect(await pool.run({})).toBeGreaterThan(first);
});

// Without the shield, about one stop in ten aborts this whole process.
test('stopping a worker while it compresses leaves the process alive', async () => {
  const input = 'electron/workspace/compression.ts';
  const options = { ssr: input, write: false, rolldownOptions: { output: { format: 'cjs' } } };
  const { output } = await build({ configFile: false, logLevel: 'error', build: options });
  const script = `${output[0].code}
    require('node:worker_threads').parentPort.postMessage('begun');
    for (;;) exports.quickCompression.deflate(new Uint8Array(300));`;
  for (let round = 0; round < 30; round++) {
    const workerData = stopSwitch();
    const worker = new Worker(script, { eval: true, workerData });
    await once(worker, 'message');
    await sleep(3);
    stopWorker(worker, workerData);
    expect(await once(worker, 'exit')).toEqual([1]);
  }
});
