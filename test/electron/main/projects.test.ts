import { expect, onTestFinished, test, vi } from 'vitest';
import { Projects } from '#electron/main/projects';
import { projectForTest } from '#test/support/studio-client';

test('every choice outlasts the workspace, and only the export folder and consent outlast the app', async () => {
  const { root, env } = projectForTest();
  vi.stubEnv('DIPTYCH_CONFIG', env.DIPTYCH_CONFIG);
  onTestFinished(() => vi.unstubAllEnvs());
  const control = { open: vi.fn(), choose: vi.fn() };
  const projects = new Projects(control);
  await projects.open(root);
  await projects.allow(['from a flag']);
  await projects.allow(['from the dialog'], { forGood: true });
  await projects.choose({ out: 'packs', otherProjects: ['lobby'] });

  await projects.reopen();
  expect(control.open).toHaveBeenLastCalledWith(root, {
    out: 'packs',
    otherProjects: ['lobby'],
    allowedPaths: ['from a flag', 'from the dialog'],
  });
  await new Projects(control).open(root);
  expect(control.open).toHaveBeenLastCalledWith(root, {
    out: 'packs',
    otherProjects: [],
    allowedPaths: ['from the dialog'],
  });
});
