import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, snapshotOf } from '#test/support/cli';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

test('baked models take in neither another profile’s merged pack nor a profile named models', async () => {
  const project = projectForTest({
    'm.bbmodel': modelOf(),
    'town/assets/town/lang/en_us.json': {},
    'project.diptych': 'profiles = { models = { merge = ["town"] } }',
  });
  expect(await build(project, '--bake')).toMatchObject({ written: true, codes: ['data-invalid'] });
  expect(Object.keys(snapshotOf(join(project.out, 'models')))).toEqual(['m.fmmodel']);
  expect((await build(project, '--profile', 'models')).error).toContain('models folder of the build above it');

  rmSync(project.out, { recursive: true });
  expect(await build(project, '--profile', 'models')).toMatchObject({ written: true });
  expect((await build(project, '--bake')).error).toContain('holds another build');
});
