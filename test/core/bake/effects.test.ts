import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { explainDrift } from '#core/compare/measure';
import { textOf } from '#core/files/text';
import { DIRECTION, ROTATION } from '#core/particles/engine/record';
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { readZip } from '#test/support/cli';
import { corpusFiles, describeWithCorpus } from '#test/support/corpus';
import { effectOf, emitting, looping, particleKeyOf, sparking, stream } from '#test/support/effects';
import { convert, preview } from '#test/support/host';
import { installing, PACK } from '#test/support/install';
import { animationOf, cubeOf, groupOf, keyOf, modelOf, pngOf } from '#test/support/models';
import { played } from '#test/support/particles';
import { about, inScenario } from '#test/support/playback';
import { projectForTest } from '#test/support/studio-client';

/** With a seed, it stands for a table of signs that someone has corrected. */
const table = vi.hoisted(() => ({ seed: undefined }));
vi.mock('#core/particles/engine/rules', async (original) => {
  const [rules, { seededRandom }] = [await original(), await import('#core/base/math/random')];
  function signsOf(runner, space, onLocator) {
    if (table.seed === undefined) return rules.signsOf(runner, space, onLocator);
    const random = seededRandom(1000 * table.seed + 100 * runner.length + 2 * space.length + Number(onLocator));
    const signs = () => [0, 1, 2].map(() => (random() < 0.5 ? -1 : 1));
    return { offset: signs(), velocity: signs(), acceleration: signs() };
  }
  return { ...rules, signsOf };
});

const PUFF = {
  emitter_shape_point: { offset: [0.5, 0.25, 1], direction: [1, 2, 2] },
  particle_initial_speed: 3,
  particle_motion_dynamic: { linear_acceleration: [1, -4, 2] },
};
const ON_TIP = { key: { locator: 'tip' }, bake: true };
const ITEM = {
  'm.yml': 'material: IRON_SWORD',
  'm.json': { elements: [], display: { thirdperson_righthand: { rotation: [10, -90, 55] } } },
};

function positions(view, previewed, ticks, kind = 'entity') {
  const scene = createParticles(view, previewed, inScenario([], { kind, ticks: 200 }));
  return ticks.map((tick) => scene.seek(tick) && snapshot(scene.world).map(({ position }) => position));
}

/** The farthest that any particle in Blockbench is from its match on Java, in pixels. */
function gap([model, options], ticks = [18], kind = 'entity') {
  const previewed = preview(model, options);
  const [wanted, java] = ['blockbench', 'java'].map((view) => positions(view, previewed, ticks, kind));
  expect(wanted.flat().length).toBeGreaterThan(0);
  const apart = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  const gaps = wanted.flatMap((all, at) =>
    all.length === java[at].length
      ? all.map((one) => Math.min(...java[at].map((other) => apart(one, other))))
      : Infinity,
  );
  return Math.max(...gaps);
}

const unbaked = ([model, options]) => [model, { ...options, bake: false }];
const copiesIn = ({ serverFiles }) => Object.keys(serverFiles).filter((path) => /\.java-[\da-f]{8}/.test(path));
const asText = (files) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, textOf(bytes)]));
/** All that tells Bedrock what to play. */
const bedrockEffects = ({ files }) =>
  Object.entries(asText(files)).flatMap(([path, text]) => {
    if (/rspm_bedrock_pack\/particles|rspm_item_particles/.test(path)) return [[path, text]];
    if (!/rspm_bedrock_pack\/(entity|animations)\//.test(path)) return [];
    const found = [];
    JSON.parse(text, (key, value) => (key === 'particle_effects' && found.push(value), value));
    return [[path, found]];
  });

/** Converts what a baked build puts into `models/`. */
function fromFolder({ serverFiles }, settings) {
  const file = Object.keys(serverFiles).find((path) => path.endsWith('.fmmodel'));
  return [serverFiles[file], { ...settings, file, files: serverFiles }];
}

function expectRoundTrip([model, options]) {
  const once = convert(model, options);
  expect(bedrockEffects(once)).toEqual(bedrockEffects(convert(...unbaked([model, options]))));
  const again = convert(...fromFolder(once, options));
  expect(asText(again.serverFiles)).toEqual(asText(once.serverFiles));
  expect(asText(again.files)).toEqual(asText(once.files));
  expect(asText(convert(...unbaked(fromFolder(once, options))).files)).toEqual(asText(once.files));
}

describe('a baked effect', () => {
  it('goes the way that it goes in Blockbench', () => {
    expect(gap(unbaked(sparking(PUFF, ON_TIP)))).toBeGreaterThan(16);
    expect(gap(sparking(PUFF, ON_TIP))).toBeLessThan(0.01);
    expectRoundTrip(sparking(PUFF, ON_TIP));
  });

  it('lies beside the author’s file, which is as it was', () => {
    const text = `// Mine\n${JSON.stringify(effectOf(PUFF))}`;
    const files = {
      'spark.json': undefined,
      'spark.png': undefined,
      'particles/Spark.particle.json': text,
      'particles/spark.png': pngOf(),
    };
    const result = convert(...sparking(PUFF, { ...ON_TIP, files }));
    expect(copiesIn(result)).toEqual([expect.stringMatching(/^particles\/spark\.java-\w{8}\.json$/)]);
    expect(textOf(result.serverFiles['particles/Spark.particle.json'])).toBe(text);
    const [key] = JSON.parse(textOf(result.serverFiles['m.fmmodel'])).animations[0].animators.effects.keyframes;
    expect(key.data_points).toEqual([
      {
        effect: 'spark',
        locator: 'tip',
        file: basename(copiesIn(result)[0]),
        script: '',
        bind_to_actor: true,
        before_baking: { file: '' },
      },
    ]);
  });

  it('is found, with its texture, when its name leads into another folder', () => {
    const files = {
      'spark.json': undefined,
      'spark.png': undefined,
      'fx/spark.json': effectOf(PUFF),
      'fx/spark.png': pngOf(),
    };
    const input = sparking(PUFF, { bake: true, key: { effect: 'fx/spark', locator: 'tip' }, files });
    expect(gap(input)).toBeLessThan(0.01);
    expect(preview(...input).effects.effects[0].copies[0].texture.path).toBe('fx/spark.png');
    expectRoundTrip(input);
  });

  it.each(['', 'particles/'])('takes another name if the author has its own in "%s"', (folder) => {
    const [usual] = copiesIn(convert(...sparking(PUFF, ON_TIP)));
    const input = sparking(PUFF, { ...ON_TIP, files: { [folder + usual.toUpperCase()]: effectOf() } });
    expect(copiesIn(convert(...input))).toEqual([usual.replace('.json', '-2.json')]);
    expect(gap(input)).toBeLessThan(0.01);
    expectRoundTrip(input);
  });

  it.each([
    ['Java plays it rightly already', { bake: true }],
    ['the server’s own pack gives Bedrock the same file', { ...ON_TIP, server: { pack: 'own' } }],
    ['effects are off', { ...ON_TIP, server: { particleEffectsEnabled: false } }],
  ])('has no copy where %s', (_, options) => {
    const result = convert(...sparking(PUFF, options));
    expect(copiesIn(result)).toEqual([]);
    expect(textOf(result.serverFiles['m.fmmodel'])).not.toContain('before_baking');
  });

  it('is the author’s again when it is baked for the server’s own pack', () => {
    const own = { ...ON_TIP, server: { pack: 'own' } };
    const again = convert(...fromFolder(convert(...sparking(PUFF, ON_TIP)), own));
    expect(asText(again.serverFiles)).toEqual(asText(convert(...sparking(PUFF, own)).serverFiles));
  });

  it('follows an edit to the author’s file in the baked folder', () => {
    const [model, options] = fromFolder(convert(...sparking(PUFF, ON_TIP)), ON_TIP);
    const files = { ...options.files, 'spark.json': effectOf({ ...PUFF, particle_initial_speed: 7 }) };
    expect(gap([model, { ...options, files }])).toBeLessThan(0.01);
  });

  it.each(['entity', 'held'])('has a copy for each way that keys play it, on an %s', (kind) => {
    const keys = [
      particleKeyOf(
        0,
        { locator: 'tip', file: 'C:\\fx\\spark.json' },
        {},
        { effect: 'Spark_Java', file: 'spark.json' },
      ),
    ];
    const input = sparking(PUFF, {
      bake: true,
      animations: [emitting('idle', keys)],
      files: kind === 'held' ? ITEM : {},
    });
    expect(gap(input, [18], kind)).toBeLessThan(0.01);
    const sprites = Object.keys(convert(...input).files).flatMap(
      (path) => /items\/particle\/m\/(\w+)\//.exec(path)?.[1] ?? [],
    );
    expect(sprites.sort()).toEqual(['spark', 'spark_java', 'spark_java_2']);
    expectRoundTrip(input);
  });

  const lifted = { emitter_shape_point: { offset: [0, 'v.height', 0] } };
  it.each([
    ['a script on a held item', lifted, 'v.height = 2', 'held'],
    [
      'a script that the creation expression reads',
      { ...lifted, emitter_initialization: { creation_expression: 'v.height = v.size * 2;' } },
      'v.size = 1;',
    ],
    [
      'a script that sets how long it emits',
      { ...stream(), ...lifted, emitter_lifetime_once: { active_time: 'v.time' } },
      'v.time = 0.5;',
    ],
    ['entity_scale', { emitter_shape_point: { offset: [0, 'variable.entity_scale', 0] } }],
    ['a loop of bursts', { ...looping({ active_time: 0.5 }), ...PUFF, particle_initial_speed: 'v.emitter_lifetime' }],
    [
      'a loop of a stream',
      {
        ...stream(),
        ...looping({ active_time: 0.3 }),
        emitter_shape_point: { offset: ['v.emitter_age / v.emitter_lifetime', 0, 0] },
      },
    ],
  ])('agrees on %s', (_, components, script = '', kind = 'entity') => {
    const input = sparking(components, { bake: true, key: { script }, files: kind === 'held' ? ITEM : {} });
    expect(gap(unbaked(input), [18, 45], kind)).toBeGreaterThan(1);
    expect(gap(input, [18, 45], kind)).toBeLessThan(0.01);
    expectRoundTrip(input);
  });

  it('stays true far from a bone that turns along a curve', () => {
    const body = [0, 1, 2].map((time) => ({
      ...keyOf('rotation', time, [40 * time ** 2, 30 * time, 0]),
      interpolation: 'catmullrom',
    }));
    const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip' })], { body, length: 2 })];
    const components = {
      ...PUFF,
      emitter_local_space: { position: true, rotation: true },
      particle_lifetime_expression: { max_lifetime: 5 },
    };
    const [{ effectDrift }] = explainDrift(preview(...sparking(components, { bake: true, animations })));
    expect(Math.max(...Object.values(effectDrift))).toBeLessThan(0.25);
  });

  it.each([
    ['scaled unevenly', [10, 70, 25], [2, 1, 0.5]],
    ['at a quarter turn', [20, 90, 0], [1, 1, 1]],
  ])('keeps its aim on a bone whose angles the server misreads: %s', (_, rotation, scale) => {
    const body = [keyOf('rotation', 0, rotation), keyOf('scale', 0, scale)];
    const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip' })], { body })];
    const options = { animations, locator: { position: [3, 16, 5] }, server: { release: '2.10' } };
    expect(gap(sparking(PUFF, { ...options, bake: true }))).toBeLessThan(0.25);
    expect(gap(sparking({ emitter_shape_point: { offset: [0, 0, 2] } }, options))).toBeLessThan(0.25);
  });

  it('follows a parametric rotation and direction', () => {
    const components = {
      emitter_local_space: { position: true, rotation: true },
      particle_initial_spin: { rotation: 30, rotation_rate: 90 },
      particle_motion_parametric: { rotation: 'v.particle_age * 200', direction: [1, 'v.particle_age', 2] },
      particle_appearance_billboard: { size: [1, 1], facing_camera_mode: 'direction_z' },
    };
    const [wanted, java] = ['blockbench', 'java'].map((view) => {
      const { scene, at } = played(view, components, ON_TIP);
      at(9);
      const { particles } = scene.world.runningEffects[0].emitters[0];
      return [particles[ROTATION], ...particles.slice(DIRECTION, DIRECTION + 3)];
    });
    expect(wanted[0]).toBeCloseTo(100);
    expect(java).toEqual(about(wanted));
  });

  it('keeps its other cures where the server could not parse its path', () => {
    const input = sparking(
      {
        ...PUFF,
        emitter_local_space: { position: true },
        particle_motion_parametric: { relative_position: ['math.sign(v.particle_age)', 0, 0] },
      },
      ON_TIP,
    );
    const [copy] = preview(...input).effects.effects[0].copies;
    expect(copy.runsOnJava).toBe(true);
    expect(JSON.parse(copy.text).particle_effect.components['minecraft:emitter_shape_point'].offset).toEqual([
      -0.5, -0.25, 1,
    ]);
  });
});

it('installs a copy that goes when it is outdated, and is never packed for Bedrock', async () => {
  const [model, { files }] = sparking(PUFF, ON_TIP);
  const { project, server, install } = installing({ 'm.bbmodel': model, ...files, 'project.diptych': 'bake = true' });
  const bundled = () =>
    readZip(server.root, PACK).json('assets/freeminecraftmodels/rspm_bedrock_pack/particles/m_spark.json');
  const copies = () => copiesIn({ serverFiles: server.models() });
  await install();
  const [first] = copies();
  expect(bundled().particle_effect.components['minecraft:emitter_shape_point']).toEqual(PUFF.emitter_shape_point);

  project.write({ 'spark.json': effectOf({ ...PUFF, particle_initial_speed: 7 }) });
  await install();
  expect(copies()).toEqual([expect.not.stringMatching(first)]);

  const other = projectForTest({ 'fox.bbmodel': modelOf(), 'project.diptych': 'packId = "other"' });
  await install({ from: other });
  expect(copies()).toHaveLength(1);
  expect(bundled().particle_effect.components['minecraft:emitter_shape_point']).toEqual(PUFF.emitter_shape_point);
});

function randomCase(seed) {
  const random = seededRandom(seed);
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const number = (most = 2) => Math.round((2 * random() - 1) * most * 100) / 100;
  const vector = (most) => [number(most), number(most), number(most)];
  const value = () =>
    pick(
      number(),
      `${number()}`,
      `${number()} - v.particle_age`,
      `v.particle_age > 0.2 ? ${number()} : math.sin(v.emitter_age * 90)`,
      `t.a = ${number()}; return t.a + v.particle_age;`,
      `RETURN ${number()} + 1`,
    );
  const triple = (last = value) => [value(), value(), last()];
  const branching = () =>
    pick(value(), `v.particle_age < 0.3 ? return 1 + ${number()} : 0; return v.emitter_age < 1 ? 2 : 3;`);
  const direction = pick('outwards', 'inwards', triple(branching), undefined);
  const kind = pick('point', 'sphere', 'box', 'disc', 'custom');
  const fields = {
    sphere: { radius: 0.5 },
    box: { half_dimensions: [1, 0.5, 0.25] },
    disc: { plane_normal: pick('x', 'z', triple()) },
  };
  const space = pick(undefined, { position: true }, { position: true, rotation: true });
  const components = {
    emitter_rate_instant: { num_particles: 4 },
    emitter_local_space: space,
    [`emitter_shape_${kind}`]: {
      offset: triple(branching),
      direction: kind === 'custom' ? triple() : direction,
      ...fields[kind],
      ...(fields[kind] && { surface_only: pick(true, false) }),
    },
    particle_initial_speed: pick(value(), triple()),
    particle_motion_dynamic: pick(
      undefined,
      { linear_acceleration: triple(branching), linear_drag_coefficient: 0.5 },
      { linear_acceleration: triple() },
    ),
    particle_motion_parametric: pick(undefined, undefined, {
      relative_position: triple(),
      rotation: pick(undefined, value()),
    }),
  };
  const size = pick(1, 0.5, 2);
  const swing = () => [keyOf('rotation', 0, vector(40)), keyOf('rotation', 1, vector(40))];
  const tracks = {
    effects: [particleKeyOf(0.4, { locator: pick('tip', 'tip', '', 'lost') })],
    body: swing(),
    arm: [
      ...swing(),
      keyOf('position', 0, vector(8)),
      keyOf('position', 1, vector(8)),
      keyOf('scale', 0, [size, size, size]),
    ],
  };
  const model = modelOf({
    elements: [
      cubeOf(),
      cubeOf('part'),
      { type: 'locator', name: 'tip', uuid: 'tip', position: vector(12), rotation: pick([0, 0, 0], vector(90)) },
    ],
    outliner: [groupOf('body', ['box', groupOf('arm', ['part', 'tip'], { origin: vector(8), rotation: vector(60) })])],
    animations: [animationOf('idle', { length: 2, tracks })],
  });
  const isHeld = random() < 0.25;
  const files = { 'spark.json': effectOf(components), 'spark.png': pngOf(), ...(isHeld && ITEM) };
  const settings = { bake: true, compact: random() < 0.25, server: { release: pick('2.10', '2.15', '2.16') } };
  return { input: [model, { files, ...settings }], kind: isHeld ? 'held' : 'entity' };
}

describe('random effects on random mounts', () => {
  it.each(Array.from({ length: 48 }, (_, seed) => seed))(
    'play on Java as in Blockbench, and Bedrock gets the same: %i',
    (seed) => {
      const { input, kind } = randomCase(seed);
      expect(gap(input, [9, 14, 19], kind)).toBeLessThan(0.25);
      expectRoundTrip(input);
    },
  );
});

it.each(Array.from({ length: 20 }, (_, seed) => seed))('follows any other table of signs: %i', (seed) => {
  const { input, kind } = randomCase(seed);
  table.seed = seed;
  onTestFinished(() => (table.seed = undefined));
  expect(gap(input, [9, 19], kind)).toBeLessThan(0.25);
});

describeWithCorpus('real effects, baked', () => {
  it.each(corpusFiles('particles', /\.json$/).map((path) => [basename(path), path]))(
    '%s stays the same on Bedrock, and goes on playing on Java',
    (_, path) => {
      const input = sparking({}, { ...ON_TIP, files: { 'spark.json': readFileSync(path) } });
      expectRoundTrip(input);
      const [{ runsOnJava, copies = [] }] = preview(...input).effects.effects;
      expect(copies.filter((copy) => copy.runsOnJava !== runsOnJava)).toEqual([]);
    },
  );
});
