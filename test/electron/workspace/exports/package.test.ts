import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftPackage } from '#electron/workspace/exports/package';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

test('tells its progress, can be cancelled to the last, and writes only when it is told to', async () => {
  const project = projectForTest({ 'a.bbmodel': modelOf(), 'b.bbmodel': modelOf() });
  const order = { folder: project.root, out: join(project.out, 'a.zip'), options: { cache: false } };
  const cancellation = new AbortController();
  const onProgress = (progress) => progress === 1 && cancellation.abort(new Error('Cancelled.'));
  await expect(draftPackage(order, { signal: cancellation.signal, onProgress })).rejects.toThrow('Cancelled.');

  const steps = [];
  const draft = await draftPackage(order, { onProgress: (progress) => steps.push(progress) });
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.at(-1)).toBe(1);
  expect(existsSync(order.out)).toBe(false);
  draft.write();
  expect(existsSync(order.out)).toBe(true);
});
