import { describe, expect, it } from 'vitest';
import { transformPoint } from '#core/base/math/affine';
import { BOW_STATES } from '#core/model/names';
import { ASSETS } from '#core/pack/layout';
import { FIGURE_BONES, figurePose } from '#core/views/faces/figure';
import { PLAIN_GRIP } from '#core/views/particles/hand';
import { effectOf, emitting, particleKeyOf, stream } from '#test/support/effects';
import { jsonIn, problemsWith } from '#test/support/host';
import { keyOf } from '#test/support/models';
import { converted, played } from '#test/support/particles';
import { about } from '#test/support/playback';

const SIDE_FILE = `${ASSETS}rspm_item_particles/display/m.json`;
const itemFiles = (display = {}) => ({ 'm.yml': 'material: STICK', 'm.json': { elements: [], display } });
const held = (view, components, { display, files, ...options } = {}) =>
  played(view, components, { kind: 'held', files: { ...itemFiles(display), ...files }, ...options });
const placeIn = (view, { grip, ...options } = {}) =>
  held(view, {}, { grip: { ...PLAIN_GRIP, ...grip }, ...options }).at(0)[0].position;

/** Where the figure's fist closes on an item. */
function fist({ hand = 'right', sneaking }) {
  const arm = figurePose({ sneaking, holding: hand })[FIGURE_BONES.indexOf(`${hand}Arm`)];
  return transformPoint(arm, [hand === 'right' ? 1 : -1, -10, -2]);
}

describe.each(['java', 'bedrock'])('a held item on %s', (view) => {
  const effectsOf = (animations) => {
    const files = { 'a.json': effectOf(), 'b.json': effectOf() };
    const named = animations.map(([name, effect]) => emitting(name, [particleKeyOf(0, { effect })]));
    return held(view, {}, { animations: named, files })
      .at(0)
      .map(({ effect }) => effect);
  };

  it('plays held, or else the first by name whose effect is found', () => {
    expect(
      effectsOf([
        ['cast', 'a'],
        ['held', 'b'],
      ]),
    ).toEqual(['b']);
    expect(
      effectsOf([
        ['held', 'gone'],
        ['zap', 'a'],
        ['cast', 'b'],
        ['aim', 'gone'],
      ]),
    ).toEqual(['b']);
  });

  it('loops whatever the loop mode, with its locators at rest', () => {
    const keys = [particleKeyOf(0, { locator: 'tip' })];
    const animations = [emitting('held', keys, { length: 0.5, loop: 'once', body: [keyOf('position', 0, [9, 9, 9])] })];
    const still = placeIn(view, { key: { locator: 'tip' } });
    expect(
      held(view, {}, { animations })
        .at(25)
        .map(({ position }) => position),
    ).toEqual([still, still, still]);
  });

  it.each([{}, { hand: 'left' }, { sneaking: true }])('has its centre in the fist of a player with %j', (grip) => {
    expect(placeIn(view, { grip })).toEqual(about(fist(grip), 1));
  });

  it('puts a locator 8 px up at the item’s centre', () => {
    expect(placeIn(view, { key: { locator: 'tip' }, locator: { position: [0, 8, 0] } })).toEqual(placeIn(view));
  });

  it('translates, turns about X, Y and Z, and scales by the display model, mirrored for the left hand', () => {
    const at = (position, transform, options) =>
      placeIn(view, {
        key: { locator: 'tip' },
        locator: { position },
        display: { thirdperson_righthand: transform },
        ...options,
      });
    const transform = { translation: [1, 2, 3], rotation: [90, 90, 0], scale: [2, 2, 2] };
    // (2, 0, 0) turns to (0, 0, −2) about Y, and then to (0, 2, 0) about X.
    expect(at([1, 8, 0], transform)).toEqual(about(at([1, 12, 3], {})));
    const [x, y, z] = at([0, 12, 3], transform);
    expect(at([0, 12, 3], transform, { grip: { hand: 'left' } })).toEqual(about([-x, y, z]));
  });

  it('prefers the left hand’s own transform', () => {
    const display = { thirdperson_righthand: { translation: [5, 5, 5] }, thirdperson_lefthand: {} };
    expect(placeIn(view, { display, grip: { hand: 'left' } })).toEqual(about(fist({ hand: 'left' }), 1));
  });

  it('follows a scenario’s sneaking and yaw, and ends with it', () => {
    const events = [
      { tick: 2, type: 'sneak', on: true },
      { tick: 4, type: 'look', yaw: 90, pitch: 0 },
      { tick: 6, type: 'remove' },
    ];
    const { at } = held(view, stream(), { events });
    const [x, y, z] = fist({ sneaking: true });
    expect([1, 3, 5].map((tick) => at(tick).at(-1).position)).toEqual(
      [fist({}), [x, y, z], [-z, y, x]].map((place) => about(place, 1)),
    );
    expect(at(6)).toEqual([]);
  });
});

describe('where the editions part in the hand', () => {
  it('keeps Java’s particles at the third-person hand in first person', () => {
    const options = { grip: { firstPerson: true }, display: { firstperson_righthand: { translation: [0, 1, 0] } } };
    expect(placeIn('java', options)).toEqual(placeIn('java'));
    expect(placeIn('bedrock', options)).toEqual(about([8.96, 18.6, -11.52]));
  });

  it('shows none on Bedrock without a display model, and uses the bare hand on Java', () => {
    const files = { 'm.json': undefined };
    expect([held('bedrock', {}, { files }).at(0), placeIn('java', { files })]).toEqual([[], about(fist({}), 1)]);
  });

  it('runs no script on Java', () => {
    const counted = (view) =>
      held(view, { emitter_rate_instant: { num_particles: 'v.n ?? 1' } }, { key: { script: 'v.n = 3;' } }).counts(0);
    expect(['java', 'bedrock'].flatMap(counted)).toEqual([1, 3]);
  });
});

describe('the file for the item’s attachable', () => {
  it('holds the held animation’s effects, locators, length and keys', () => {
    const animations = [emitting('held', [particleKeyOf(0.5, { locator: 'tip' })], { length: 1.48 })];
    expect(
      jsonIn(converted({}, { animations, locator: { position: [1, 2, 3] }, files: itemFiles() }), SIDE_FILE),
    ).toEqual({
      effects: { spark: 'fmm:m_spark' },
      locators: { tip: [9, 2, 11] },
      length: 1.5,
      particle_effects: { 0.5: { effect: 'spark', locator: 'tip' } },
    });
  });

  it.each([{ 'm.yml': 'name: Wand' }, { 'm.yml': 'material: STICK\nisEnabled: false' }, { 'm.json': undefined }])(
    'is not written with %j',
    (files) => {
      expect(jsonIn(converted({}, { files: { ...itemFiles(), ...files } }), SIDE_FILE)).toBeUndefined();
    },
  );
});

describe('a bow', () => {
  const displays = Object.fromEntries(BOW_STATES.map((state) => [`Yew_${state}.json`, { elements: [] }]));
  const shared = { ...displays, 'Yew.yml': 'material: BOW' };
  const animations = [emitting('held')];
  const sideFiles = ({ files }) => Object.keys(files).filter((path) => path.includes('rspm_item_particles'));

  it('is the item of its shared .yml, with the effects of its idle state', () => {
    const options = { file: 'Yew_idle.bbmodel', files: shared, animations };
    const conversion = converted({}, options);
    expect(sideFiles(conversion)).toEqual([`${ASSETS}rspm_item_particles/display/yew.json`]);
    expect(problemsWith('particle-never-plays', conversion)).toEqual([]);
    expect(['java', 'bedrock'].flatMap((view) => held(view, {}, options).counts(0))).toEqual([1, 1]);
  });

  it.each([
    ['another state', 'Yew_draw_full.bbmodel', shared],
    ['a .yml named after a state', 'Yew_idle.bbmodel', { ...displays, 'Yew_idle.yml': 'material: BOW' }],
    ['a missing state', 'Yew_idle.bbmodel', { ...shared, 'Yew_draw_half.json': undefined }],
  ])('has no held effects from %s', (_, file, files) => {
    const conversion = converted({}, { file, files, animations });
    expect([sideFiles(conversion), problemsWith('particle-never-plays', conversion).length]).toEqual([[], 1]);
  });
});
