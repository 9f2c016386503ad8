import { expect, test } from 'vitest';
import { runCli } from '#test/support/cli';
import { sparking, stream } from '#test/support/effects';
import { animationOf, keyOf } from '#test/support/models';
import { about, rigOf } from '#test/support/playback';
import { projectForTest } from '#test/support/studio-client';

const raising = (name, to, fields) =>
  animationOf(name, {
    length: 0.2,
    tracks: { arm: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.2, [0, to, 0])] },
    ...fields,
  });
const MODEL = rigOf(
  { arm: { origin: [1, 2, 3] }, ['__proto__']: {} },
  {
    animations: [
      raising('idle', 4),
      raising('wave', '4 + 4'),
      raising('still', 1, { length: 0 }),
      raising('shake', 'math.random(0, 9)'),
    ],
  },
);

function simulate(flags, files = {}) {
  const project = projectForTest({ 'mobs/m.bbmodel': MODEL, ...files });
  const args = flags.split(' ').map((flag) => (flag.includes('.') ? project.path(flag) : flag));
  return runCli(project, ['simulate', ...(/model /.test(flags) ? [] : [project.path('mobs/m.bbmodel')]), ...args]);
}
const runsOf = async (flags, files) => JSON.parse((await simulate(`${flags} --json`, files)).stdout).runs;
const heightIn = async (flags, files) => (await runsOf(`${flags} --at 2`, files))[0].ticks[0].bones.arm[7];

test('it gives a run for each animation, with every bone by name in each tick', async () => {
  const runs = await runsOf('--view java');
  expect(runs.map(({ animation, index, ticks }) => `${index} ${animation} ${ticks.length}`)).toEqual([
    '0 idle 4',
    '1 wave 4',
    '2 still 0',
    '3 shake 4',
  ]);
  expect(runs[0].ticks[3]).toMatchObject({ tick: 3, animation: 'idle', frame: 3 });
  expect(Object.entries(runs[0].ticks[3].bones)).toEqual([
    ['arm', [1, 0, 0, 1, 0, 1, 0, 5, 0, 0, 1, 3]],
    ['__proto__', [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]],
  ]);
});

test('Molang moves the bone in Blockbench, and on the server only once it is baked', async () => {
  const flags = ['blockbench', 'java', 'java --bake', 'bedrock --bake'].map(
    (view) => `--animation wave --view ${view}`,
  );
  expect(await Promise.all(flags.map((each) => heightIn(each)))).toEqual(about([6, 2, 6, 6], 2));
});

test.each(['project.diptych', 'Project.Diptych'])('the settings are found above the model, as %s', async (file) => {
  expect(await heightIn('--animation wave --view java', { [file]: 'server = { curves = "blockbench" }' })).toBe(6);
});

test('the seed decides random keys', async () => {
  const [a, b, c] = await Promise.all(
    [1, 1, 2].map((seed) => heightIn(`--animation shake --view blockbench --seed ${seed}`)),
  );
  expect([a === b, a === c]).toEqual([true, false]);
});

const SCENARIO = {
  's.scenario': `\ufeffticks = 3\r\nevents = [ // Out of order.\r\n{ tick = 2 type = "remove" }
    { tick = 1 type = "play" animation = "wave" } { tick = 1 type = "play" animation = "\\u001b[2J" } ]`,
};

test('a scenario is one run, with the answer to each request', async () => {
  const [{ ticks }] = await runsOf('--view bedrock --scenario s.scenario', SCENARIO);
  expect(ticks).toMatchObject([
    { animation: 'idle', frame: 0, accepted: [], removed: false },
    { animation: 'wave', frame: 0, accepted: [true, false], log: [{ outcome: 'accepted' }, { outcome: 'refused' }] },
    { animation: null, frame: null, removed: true },
  ]);
  expect(ticks[2].bones).toEqual({});
});

test('for a person it prints the log, or the bones of chosen ticks, and no escape code', async () => {
  const [log, bones] = await Promise.all([
    simulate('--view java --scenario s.scenario', SCENARIO),
    simulate('--view java --animation idle --at 3'),
  ]);
  expect(log.stdout).toContain('refused. The model has no animation named "\\u001b[2J"');
  expect(bones.stdout).toMatch(/Tick 3: idle, frame 3\n.*\n {2}arm +1, 5, 3 +0, 0, 0 +1, 1, 1\n/);
});

test('it says when a scenario is over before some of its events', async () => {
  const late = { 's.scenario': 'events = [{ tick = 79 type = "stop" } { tick = 80 type = "kill" }]' };
  expect((await simulate('--view java --scenario s.scenario', late)).stderr).toContain('79, which leaves out 1 event.');
});

test('for a person it says when an animation is over before the chosen ticks', async () => {
  expect((await simulate('--view java --animation idle --at 500')).stdout).toContain('idle ends before');
});

test.each([
  ['gone.bbmodel --view java', 'it does not exist'],
  ['cut.bbmodel --view java', 'Cannot play'],
  ['--view xbox', 'blockbench, java, bedrock'],
  ['--view java --animation Idle', 'no animation "Idle". It has "idle"'],
  ['--view java --at 1,x', '--at takes whole ticks'],
  ['--view java --seed x', '--seed takes a whole number'],
  ['--view java --scenario gone.scenario', 'no such file'],
  ['--view java --scenario long.scenario', 'long.scenario:1:9'],
])('%s is refused in one line', async (flags, reason) => {
  const { status, stdout, stderr } = await simulate(flags, {
    'cut.bbmodel': '{"meta":',
    'long.scenario': 'ticks = 1e12',
  });
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(reason)]]);
});

test('it gives each tick’s particles, and says when a view cannot play an effect', async () => {
  const [model, { files }] = sparking(
    { ...stream(), particle_initial_speed: 'math.sign(1)' },
    { key: { locator: 'tip' } },
  );
  const run = (flags) => simulate(`fx.bbmodel --at 1 ${flags}`, { 'fx.bbmodel': model, ...files });
  const [json, text, java] = await Promise.all(['--view bedrock --json', '--view bedrock', '--view java'].map(run));
  const spark = { effect: 'spark', position: [0, 16, 0], size: [0.2, 0.2], color: [1, 1, 1, 1] };
  expect(JSON.parse(json.stdout).runs[0].ticks[0].particles).toEqual([spark, spark]);
  expect([text.stdout, text.stderr]).toEqual([expect.stringContaining('2 particles of spark'), '']);
  expect(java.stderr).toContain('does not play the effect "spark"');
});
