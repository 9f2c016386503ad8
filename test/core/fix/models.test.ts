import { describe, expect, it } from 'vitest';
import { fixed, fixedModel, problemsIn } from '../../support/fixes';
import { animationOf, cubeOf, facesOf, groupOf, keyOf, modelOf, textureOf } from '../../support/models';

const turn = (time = 0, x = 10, fields = {}) => keyOf('rotation', time, [x, 0, 0], fields);
const moving = (name, fields = {}) => animationOf(name, { tracks: { body: [turn(), turn(0.5, 20)] }, ...fields });
const animated = (...animations) => modelOf({ animations });
const keyed = (...keys) => animated(animationOf('idle', { tracks: { body: keys } }));
const keysOf = (json) => json.animations[0].animators['group:body'].keyframes;
const two = (outliner, fields = {}) => modelOf({ elements: [cubeOf('a'), cubeOf('b')], outliner, ...fields });
const withFace = (north, fields) =>
  modelOf({ elements: [cubeOf('box', { faces: { ...facesOf(), north } })], ...fields });
const names = (json) => json.animations.map(({ name }) => name);

/** Moves the groups' fields into `groups`. */
function inFormat5(model) {
  const groups = [];
  const split = (node) => {
    if (typeof node === 'string') return node;
    const { children, ...group } = node;
    groups.push(group);
    return { uuid: node.uuid, children: children.map(split) };
  };
  return { ...model, meta: { ...model.meta, format_version: '5.0' }, outliner: model.outliner.map(split), groups };
}

function tree({ outliner, groups = [] }) {
  const show = (node) =>
    typeof node === 'string'
      ? node
      : `${node.name ?? groups.find(({ uuid }) => uuid === node.uuid).name}(${node.children.map(show).join(' ')})`;
  return outliner.map(show).join(' ');
}

const particleKey = (locator) => ({ channel: 'particle', time: 0, data_points: [{ effect: 'spark', locator }] });

describe.each([
  ['4', (model) => model],
  ['5', inFormat5],
])('in format %s', (_, inFormat) => {
  it.each([
    [
      'loop-mode-differs',
      animated(moving('idle', { loop: 'once' }), moving('death')),
      (json) => json.animations.map(({ loop }) => loop),
      ['loop', 'hold'],
    ],
    ['state-name-case', animated(moving('Idle'), moving('Walk'), moving('walk')), names, ['idle', 'Walk', 'walk']],
    [
      'animation-name-clash',
      animated(moving('idle'), moving('idle_2'), moving('idle')),
      names,
      ['idle_3', 'idle_2', 'idle'],
    ],
    ['ungrouped-cubes', two(['a', groupOf('ungrouped', ['b'])]), tree, 'ungrouped(b) ungrouped_2(a)'],
    ['cube-unlisted', two([groupOf('body', ['b'])]), tree, 'body(b) ungrouped(a)'],
    ['bone-name-clash', two([groupOf('手', ['a']), groupOf('头', ['b'])]), tree, '手(a) 头_2(b)'],
    ['hitbox-invalid', two([groupOf('body', ['a', groupOf('hitbox', ['b'])])]), tree, 'body(a) hitbox(b)'],
    [
      'group-rotation-unseen',
      two([groupOf('body', ['a', 'b'], { rotation: [0, 30, 0] })], { format: 'java_block' }),
      (json) => (json.groups ?? json.outliner)[0].rotation,
      [0, 0, 0],
    ],
    [
      'uv-out-of-bounds',
      withFace({ uv: [18, -1, 4, 6], texture: 0 }),
      (json) => json.elements[0].faces.north.uv,
      [16, 0, 4, 6],
    ],
    [
      'server-rejects-file',
      animated(moving('idle', { loop: null }), moving('wave', { loop: null, length: null })),
      (json) => json.animations.map(({ loop, length }) => [loop, length]),
      [
        ['loop', 1],
        ['once', 0.5],
      ],
    ],
    [
      'server-rejects-file',
      withFace({ uv: [null, 1, 4], texture: 'skin' }, { textures: [textureOf({ uuid: 'skin' })] }),
      (json) => json.elements[0].faces.north,
      { uv: [0, 1, 4, 0], texture: 0 },
    ],
    [
      'timeline-malformed',
      keyed(turn(0, 1, { interpolation: 'bouncy' }), turn(1, 1, { interpolation: 'bezeir', data_points: [{ x: 1 }] })),
      (json) => keysOf(json).map((key) => [key.interpolation, key.data_points[0].z]),
      [
        ['linear', 0],
        ['bezier', 0],
      ],
    ],
    ['timeline-malformed', animated(moving('wave', { loop: true })), (json) => json.animations[0].loop, 'loop'],
    [
      'keyframe-channel-unknown',
      keyed(turn(0, 1, { channel: 'rotaton' })),
      (json) => keysOf(json)[0].channel,
      'rotation',
    ],
    [
      'keyframe-shadowed',
      keyed(turn(0, 1), turn(0.5, 2), turn(0, 3)),
      (json) => keysOf(json).map((key) => key.data_points[0].x),
      [1, 2],
    ],
    ['keyframe-not-a-number', keyed(turn(0, '−1,5')), (json) => keysOf(json)[0].data_points[0].x, '-1.5'],
    [
      'track-bone-missing',
      animated(animationOf('idle', { tracks: { bdoy: [turn()] } })),
      (json) => json.animations[0].animators['group:bdoy'].name,
      'body',
    ],
    [
      'track-bone-missing',
      animated(animationOf('idle', { animators: { 'group:body': { name: 'old', keyframes: [turn()] } } })),
      (json) => json.animations[0].animators['group:body'].name,
      'body',
    ],
    [
      'particle-locator-missing',
      modelOf({
        elements: [cubeOf(), { type: 'locator', name: 'muzzle', uuid: 'l' }],
        animations: [animationOf('idle', { tracks: { effects: [particleKey('muzle')] } })],
      }),
      (json) => json.animations[0].animators.effects.keyframes[0].data_points[0].locator,
      'muzzle',
    ],
    [
      'foreign-convention',
      two([groupOf('hi_head', ['a', groupOf('mount', []), groupOf('p_back', [])]), groupOf('shadow', ['b'])]),
      tree,
      'h_head(a m_mount() m_back()) b_shadow(b)',
    ],
    [
      'foreign-convention',
      two([groupOf('body', ['a']), groupOf('ob_tail', ['b'])], { animations: [moving('idle_fly'), moving('attack1')] }),
      (json) => [tree(json), ...names(json)],
      ['body(a) b_tail(b)', 'idle', 'attack'],
    ],
  ])('fixes %s (%#)', (code, model, look, expected) => {
    const { found, left, json } = fixedModel(inFormat(model), { code });
    expect(found.map(({ fixable }) => fixable)).toContain(true);
    expect(left).toEqual([]);
    expect(look(json)).toEqual(expected);
  });

  it('takes a renamed bone’s tracks along, and leaves its namesake’s', () => {
    const arms = ['a', 'b'].map((cube) => groupOf('arm', [cube], { uuid: `group:${cube}` }));
    const animators = Object.fromEntries(arms.map(({ uuid }) => [uuid, { name: 'arm', keyframes: [turn()] }]));
    const { json } = fixedModel(inFormat(two(arms, { animations: [animationOf('idle', { animators })] })));
    expect(tree(json)).toBe('arm(a) arm_2(b)');
    expect(Object.values(json.animations[0].animators).map(({ name }) => name)).toEqual(['arm', 'arm_2']);
  });
});

it('writes a missing format version, and asks where it would turn the keys round', () => {
  expect(fixedModel(modelOf({ meta: undefined })).json.meta).toEqual({ format_version: '4.10', model_format: 'free' });
  const [found] = fixedModel({ ...inFormat5(animated(moving('idle'))), meta: { model_format: 'free' } }).found;
  expect([found.fixable, found.choices]).toEqual([
    undefined,
    ['Format 5, as its groups suggest', 'Format 4, as it plays now'],
  ]);
});

it('goes on to what a fix brings on, unless one code was asked for', () => {
  const model = animated(moving('Idle', { loop: 'once' }));
  expect(fixedModel(model).json.animations[0]).toMatchObject({ name: 'idle', loop: 'loop' });
  expect(fixedModel(model, { code: 'state-name-case' }).json.animations[0]).toMatchObject({
    name: 'idle',
    loop: 'once',
  });
});

it.each([
  ['uv-out-of-bounds', withFace({ uv: [20, 0, 24, 6], texture: 0 })],
  ['face-untextured', withFace({ uv: [0, 0, 4, 6] })],
  ['keyframe-shadowed', keyed(turn(0, 1, { interpolation: 'catmullrom' }), turn(0, 3))],
  ['keyframe-read-differently', keyed(keyOf('scale', 0, ['', 1, 1]))],
  ['keyframe-channel-unknown', keyed(turn(), turn(0, 1, { channel: 'glow' }))],
  ['track-bone-missing', animated(animationOf('idle', { tracks: { torso: [turn()] } }))],
  ['walk-without-idle', animated(moving('walk'), moving('standing'))],
  ['no-start-state', animated(moving('animation.fox.idle'))],
  ['final-pose-unreached', animated(moving('death', { loop: 'hold', length: 0.5 }))],
  ['animation-delay-ignored', animated(moving('idle', { start_delay: '1' }))],
  ['animation-name-clash', animated(moving('idle'), moving('Idle'))],
  ['head-rotation-ignored', two([groupOf('h_head', ['a', 'b'], { rotation: [10, 0, 0] })])],
  [
    'foreign-convention',
    two([groupOf('body', ['a', 'b', groupOf('mount', [])])], { animations: [moving('attack1'), moving('attack2')] }),
  ],
])('leaves %s to a choice, each of which solves it', (code, model) => {
  const [{ fixable, choices, fault }] = fixedModel(model, { code }).found;
  expect(fixable).toBeUndefined();
  expect(choices.length).toBeGreaterThan(0);
  for (const choice of choices)
    expect(
      fixedModel(model, { code, choice }).left.filter((other) => other.fault === fault),
      choice,
    ).toEqual([]);
});

describe('another engine’s model', () => {
  const withBones = (bones, fields) =>
    modelOf({
      elements: bones.map((name) => cubeOf(name)),
      outliner: bones.map((name) => groupOf(name, [name])),
      ...fields,
    });

  it('is not seen in an ordinary one', () => {
    const bones = [
      'mountain',
      'gun_mount',
      'mount_plate',
      'shadow_blade',
      'l_arm',
      'B_leg',
      'g_string',
      'sp_fin',
      'cape_1',
      'hip',
      'm_seat',
      'tag_name',
    ];
    const model = withBones(bones, { animations: ['jump', 'fly', 'attack1'].map((name) => animationOf(name)) });
    expect(problemsIn({ 'm.bbmodel': model }).map(({ code }) => code)).not.toContain('foreign-convention');
  });

  it('has what cannot be converted listed', () => {
    const script = { channel: 'timeline', time: 0.5, data_points: [{ script: 'mm:slam' }] };
    const animations = [animationOf('strafe', { tracks: { effects: [script] } })];
    const textures = [textureOf(), textureOf({ name: 'skin_e.png' })];
    const { plan } = fixed({ 'm.bbmodel': withBones(['mount', 'ir_sword', 'l_arm'], { animations, textures }) });
    expect(plan.noEqual.map(({ what }) => what)).toEqual([
      'ir_sword: a held item',
      'strafe · 0.5 s: the timeline script "mm:slam"',
      'strafe: a state that plays by itself',
      'skin_e.png: a glow layer',
    ]);
  });
});
