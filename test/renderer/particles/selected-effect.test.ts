import { expect, test } from 'vitest';
import { projectState, storesOf } from '#test/support/stores';
import { SelectedEffect } from '../../../renderer/particles/selected-effect.svelte';

test('the selected effect follows every change of a file, drops late answers, and goes with the selection', async () => {
  const files = { otherFiles: ['spark.json'], effectFiles: ['spark.json'] };
  const { link, project, selection, select, emit, answer } = await storesOf(projectState(undefined, files));
  const effect = new SelectedEffect(link, project, selection);
  await select('spark.json');
  await emit('filesChanged', ['spark.png']);
  await answer('getEffectPreview', { preview: 'new', problems: [] });
  await answer('getEffectPreview', { preview: 'late', problems: [] });
  expect(effect.current).toMatchObject({ file: 'spark.json', preview: 'new' });
  await select('a.bbmodel');
  expect(effect.current).toBeUndefined();
});
