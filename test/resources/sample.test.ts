import { describe, expect, it } from 'vitest';
import { NEWEST_ROW } from '#core/releases/versions';
import { loadSettings } from '#core/settings/load';
import { check, runCli } from '#test/support/cli';
import { projectForTest } from '#test/support/studio-client';

const OWL = 'mobs/muddled_owl.bbmodel';

function sample() {
  const project = projectForTest();
  project.copySample();
  return project;
}

describe('the sample project', () => {
  it('has the owl’s intended problems and no others', async () => {
    const { models, diagnostics } = await check(sample());
    expect(models).toHaveLength(7);
    expect(diagnostics.map(({ file, code }) => [file, code])).toEqual([
      [OWL, 'head-rotation-ignored'],
      [OWL, 'loop-mode-differs'],
      [OWL, 'mob-incomplete'],
      [OWL, 'head-pivot-ignored'],
      [OWL, 'rest-rotation-multiplied'],
    ]);
  });

  it('is on the newest release', () => {
    expect(loadSettings(sample().read('project.diptych')).settings.server.release).toBe(NEWEST_ROW);
  });

  it.each(['release', 'legacy'])(
    'leaves only the loop mode and a note in its %s profile, which bakes',
    async (profile) => {
      const { diagnostics } = await check(sample(), '--profile', profile);
      const unsolved = diagnostics.filter(({ baking }) => baking !== 'solved');
      expect(unsolved.map(({ file, code }) => [file, code])).toEqual([
        [OWL, 'loop-mode-differs'],
        [OWL, 'mob-incomplete'],
      ]);
    },
  );

  it('has a boat whose meshes compacting draws', async () => {
    const project = sample();
    project.write({ 'project.diptych': project.read('project.diptych').replace(/^mute = .*/m, '') });
    const ofBoat = async (...flags) =>
      (await check(project, ...flags)).diagnostics.filter(({ file }) => file === 'props/toy_boat.bbmodel');
    expect(await ofBoat()).toMatchObject([{ code: 'element-unsupported' }]);
    expect(await ofBoat('--compact')).toMatchObject([{ code: 'server-pack-differs', severity: 'info' }]);
  });

  it('shows drift on the owl alone', async () => {
    const project = sample();
    const { models } = JSON.parse((await runCli(project, ['compare', project.root, '--json'])).stdout);
    const drifting = models.filter(({ animations }) =>
      animations.some(({ drift }) => Math.max(...Object.values(drift)) > 0.1),
    );
    expect(drifting.map(({ id }) => id)).toEqual(['muddled_owl']);
  });

  it('has a scenario in which Java shows a second attack and Bedrock does not', async () => {
    const project = sample();
    const leapIn = async (view) => {
      const [model, scenario] = ['mobs/ember_fox.bbmodel', 'mobs/double_attack.scenario'].map((file) =>
        project.path(file),
      );
      const { stdout } = await runCli(project, [
        'simulate',
        model,
        '--view',
        view,
        '--scenario',
        scenario,
        '--at',
        '114',
        '--json',
      ]);
      const { fox } = JSON.parse(stdout).runs[0].ticks[0].bones;
      return Math.hypot(fox[3], fox[7], fox[11]);
    };
    expect(await leapIn('java')).toBeGreaterThan(1);
    expect(await leapIn('bedrock')).toBeCloseTo(0);
  });
});
