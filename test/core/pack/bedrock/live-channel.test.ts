import { expect, test } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { bundlePaths, jsonBytes } from '#core/pack/layout';
import { loadBundle } from '#core/views/bedrock-client/load';
import { convert, jsonIn } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, move, rigOf, watch } from '#test/support/playback';

const CURRENT = { server: { release: '2.16' } };
const PATH = bundlePaths('m').animations;
const rigWith = (keys, { version = '5.0', ...fields } = {}) =>
  rigOf({ arm: {} }, { version, animations: [animationOf('idle', { tracks: { arm: keys }, ...fields })] });
const lifted = (text, fields) => rigWith([keyOf('position', 0, [0, text, 0])], fields);
const written = (rig) => Object.values(jsonIn(convert(rig, CURRENT), PATH).animations)[0].bones.arm;

function valuesIn(view, rig, channel, ticks, playRequest = alone()) {
  const { value } = watch(view, rig, playRequest, CURRENT);
  return ticks.flatMap((tick) => value('arm', channel, tick));
}

test('any curve through Molang keys has Java’s value at every tick, in both formats', () => {
  const random = seededRandom(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const values = [
    4,
    -2.5,
    '',
    '1 +',
    'q.anim_time * 40',
    '-math.sin(q.life_time * 200) * 9',
    't.a = q.anim_time; t.a * t.a - 3',
  ];
  const point = () => ({ x: pick(values), y: pick(values), z: pick(values) });
  const ticks = Array.from({ length: 20 }, (_, tick) => tick);
  for (let round = 0; round < 24; round++) {
    const channel = pick(['rotation', 'position', 'scale']);
    const keys = [0.1, 0.33, 0.6, 0.9].map((time) => ({
      channel,
      time,
      interpolation: pick(['linear', 'step', 'catmullrom', 'bezier']),
      data_points: random() < 0.3 ? [point(), point()] : [point()],
      bezier_right_value: [1, 2, 3],
    }));
    const rig = rigWith(keys, { version: pick(['4.10', '5.0']), loop: pick(['loop', 'once']) });
    expect(valuesIn('bedrock', rig, channel, ticks), JSON.stringify(keys)).toEqual(
      about(valuesIn('java', rig, channel, ticks), 2),
    );
  }
});

test('straight segments keep the author’s keys, in Bedrock’s signs', () => {
  const keys = [keyOf('rotation', 0, ['q.anim_time * 40', 0, 'q.life_time']), keyOf('rotation', 0.5, [30, 0, 0])];
  expect(written(rigWith(keys)).rotation).toEqual({
    '0.0': ['(-1) * (query.anim_time * 40)', 0, 'query.life_time'],
    0.5: [-30, 0, 0],
  });
});

test.each([
  ['q.is_moving * 3 + 1', 4],
  ['q.life_time', 1.5],
  ['q.anim_time', 0.5],
  ['q.health + q.made_up + v.attack_time + c.other + q.is_moving', 1],
  ['v.a = 2 * q.is_moving; v.a + 1', 3],
  ['v.a = q.is_moving;', 0],
  ['(v.unset ?? 5) + (q.health ?? 2) * q.is_moving', 7],
  ['q.is_moving ? return 6; return 2;', 6],
  ['!q.is_moving ? return 6; 2', 2],
  ['8 - (2 - q.is_moving) - 1e-7', 7],
])('%s stays live, and is %d in tick 30 of a walk', (text, wanted) => {
  for (const view of ['java', 'bedrock']) {
    expect(valuesIn(view, lifted(text), 'position', [30], inScenario([move(1, 0.1)]))[1]).toBeCloseTo(wanted);
  }
  expect(JSON.stringify(written(lifted(text)))).not.toMatch(/health|made_up|variable\.attack_time|context/);
});

test('the distance moved drives both editions', () => {
  const [java, bedrock] = ['java', 'bedrock'].map(
    (view) => valuesIn(view, lifted('q.modified_distance_moved'), 'position', [30], inScenario([move(1, 0.1)]))[1],
  );
  expect(java).toBeGreaterThan(2);
  expect(bedrock).toBeCloseTo(java);
});

test('a held last frame keeps the server’s last anim_time', () => {
  expect(valuesIn('bedrock', lifted('q.anim_time', { loop: 'hold' }), 'position', [30])[1]).toBeCloseTo(0.95);
});

test('Molang too deep to write again is written as its frames', () => {
  const rig = lifted(`${'-'.repeat(300)}q.anim_time * 400`);
  expect(written(rig).position).toEqual({ '0.0': [0, 0, 0], 0.95: [0, 380, 0] });
});

test.each(['query.made_up', 'v.a = 1; v.a'])('a client refuses the key %s', (text) => {
  const converted = convert(lifted(1), CURRENT);
  const json = jsonIn(converted, PATH);
  Object.values(json.animations)[0].bones.arm.position = { '0.0': [0, text, 0] };
  expect(loadBundle({ ...converted.files, [PATH]: jsonBytes(json) }).refusals).toHaveLength(1);
});
