import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { bundlePaths } from '#core/pack/layout';
import { readEntity } from '#core/views/bedrock-client/bundle';
import { ClientEntity } from '#core/views/bedrock-client/entity';
import { loadBundle } from '#core/views/bedrock-client/load';
import { createPlayback } from '#core/views/playback/create';
import { CORPUS, describeWithCorpus } from '#test/support/corpus';
import { convert, jsonIn, preview, problemsWith } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, rigOf } from '#test/support/playback';

const NS = 'freeminecraftmodels';
const STILL = { lifeTicks: 0, distanceMoved: 0, isMoving: false };
const on = (release, server) => ({ server: { release, ...server } });
const nameOf = (id) => Buffer.from(id.match(/a_([\da-f]*)/)[1], 'hex').toString();
const numbered = (count) => Array.from({ length: count }, (_, i) => `a${String(i).padStart(3, '0')}`);
/** Each lifts the body by one more than its place. */
const lifting = (names, bones = {}) =>
  rigOf(
    { body: { to: [1, 11, 1] }, ...bones },
    {
      animations: names.map((name, i) =>
        animationOf(name, { tracks: { body: [keyOf('position', 0, [0, i + 1, 0])] } }),
      ),
    },
  );

const controllersOf = (converted, id = 'm') =>
  Object.entries(jsonIn(converted, bundlePaths(id).controllers).animation_controllers).map(([key, { states }]) => [
    nameOf(key),
    states,
  ]);

/** The animations that play under these properties. JavaScript runs the conditions, so no code of ours reads a bit. */
function playing(controllers, properties) {
  const context = createContext({
    math: { floor: Math.floor, mod: (a, b) => a % b },
    query: { property: (name) => properties[name.replace(`${NS}:`, '')] ?? 0 },
  });
  const holds = ([transition]) => runInContext(Object.values(transition)[0], context);
  return controllers.flatMap(([name, { stop, play }]) => {
    expect(holds(play.transitions)).toBe(!holds(stop.transitions));
    return holds(stop.transitions) ? name : [];
  });
}

const packed = (flag, width) => ({ [`anim${Math.floor(flag / width)}`]: 1 << (flag % width) });

describe('flags', () => {
  it.each([
    ['2.10', 50, [24]],
    ['2.15', 50, [24]],
    ['2.16', 50, [19]],
    ['2.15', 24, [24, 19]],
    ['2.16', 24, [24, 19]],
    ['2.15', 25, [24]],
    ['2.16', 25, [19]],
  ])('on %s, each of %i plays alone when packed by %j', (release, count, widths) => {
    const names = numbered(count);
    const controllers = controllersOf(convert(lifting(names.toReversed()), on(release)));
    for (const width of widths) {
      expect(names.map((_, flag) => playing(controllers, packed(flag, width)))).toEqual(names.map((name) => [name]));
    }
  });

  it.each([
    ['2.10', []],
    ['2.15', [`${NS}_hide_saddle`]],
    ['2.16', [`${NS}_hide_saddle`, `${NS}_hide_fish`]],
  ])('on %s, those that hide follow the sorted names', (release, hiding) => {
    const controllers = controllersOf(convert(lifting(['walk', 'Zap'], { Fish: {}, SADDLE: {} }), on(release)));
    expect([1, 2, 4, 8].flatMap((anim0) => playing(controllers, { anim0 }))).toEqual(['Zap', 'walk', ...hiding]);
  });

  it('puts the states first in animate, then the other flags, then the lean', () => {
    const model = lifting(['attack', 'death', 'idle', 'spawn', 'swim', 'walk', 'zap'], { saddle: {} });
    const order = (release) => {
      const entity = jsonIn(convert(model, on(release)), bundlePaths('m').entity)['minecraft:client_entity'];
      return entity.description.scripts.animate.map(nameOf).join(' ');
    };
    expect(order('2.10')).toBe('attack death idle spawn swim walk zap');
    expect(order('2.16')).toBe(`idle walk spawn death swim attack zap ${NS}_hide_saddle ${NS}_lean`);
  });

  it.each([
    [{}, 0.25, 0.2],
    [{ idleWalkBlendTicks: 10, deathBlendTicks: 0 }, 0.5, undefined],
  ])('fades only idle, walk and the start of death, by the settings %j', (server, between, dying) => {
    const controllers = controllersOf(convert(lifting(['attack', 'death', 'idle', 'walk']), on('2.15', server)));
    expect(controllers.map(([, { stop, play }]) => [stop.blend_transition, play.blend_transition])).toEqual([
      [undefined, undefined],
      [dying, undefined],
      [between, between],
      [between, between],
      [undefined, undefined],
    ]);
  });

  it('keeps animations and bones that have the names of its own', () => {
    const names = [`${NS}_hide_saddle`, `${NS}_lean`];
    const previewed = preview(lifting(names, { saddle: {}, [`${NS}_lean`]: {} }), on('2.16'));
    expect(controllersOf(previewed)).toHaveLength(4);
    expect(new Set(readEntity(previewed.files, 'm').bones.map(({ name }) => name)).size).toBe(5);
    const playback = createPlayback('bedrock', previewed, alone(1));
    playback.seek(1);
    expect(playback.channelValue(1, 'position', 1)).toBe(2);
  });
});

describe('the lean', () => {
  it('turns the model about the middle of its height, and lifts it', () => {
    const definition = readEntity(convert(lifting([]), on('2.15')).files, 'm');
    const entity = new ClientEntity(definition);
    entity.setProperty(`${NS}:lean_z`, 9000);
    entity.setProperty(`${NS}:body_offset`, 250);
    entity.step(0);
    entity.seek(1, true, STILL);
    const body = entity.pose[definition.bones.findIndex(({ name }) => name === 'body')];
    expect([body[3], body[7], body[11]]).toEqual(about([5, 7.5, 0]));
  });

  it('has a controller that each of its properties starts', () => {
    const controllers = controllersOf(convert(lifting([]), on('2.15')));
    for (const name of ['lean_x', 'lean_y', 'lean_z', 'body_offset']) {
      expect(playing(controllers, { [name]: -1 })).toEqual([`${NS}_lean`]);
    }
  });

  it.each([
    [28 * 19, true],
    [28 * 19 + 1, false],
  ])('with %i flags on 2.16 is there: %s', (count, leans) => {
    const converted = convert(lifting(numbered(count)), on('2.16'));
    expect(controllersOf(converted)).toHaveLength(count + Number(leans));
    expect(loadBundle(converted.files).refusals).toEqual([]);
  });
});

describe('flags that the server cannot set', () => {
  const found = (model, release) => problemsWith('bedrock-too-many-animations', convert(model, on(release)));

  it.each(['2.10', '2.15'])('on %s, bits 20 to 23 of each property are a warning', (release) => {
    expect(found(lifting(numbered(20)), release)).toEqual([]);
    const [{ severity, fault, places, message }] = found(lifting(numbered(45)), release);
    expect([severity, fault]).toEqual(['warning', 'out-of-range']);
    expect(places.map(({ animation }) => animation)).toEqual(['a020', 'a021', 'a022', 'a023', 'a044']);
    expect(message).toContain('"a020"');
  });

  it('names a bone whose flag is out of range', () => {
    const [{ message }] = found(lifting(numbered(20), { Saddle: {} }), '2.15');
    expect(message).toContain('the hiding of bone "Saddle"');
  });

  it('warns of names that the server cannot tell apart', () => {
    const clashes = (release) => problemsWith('animation-name-clash', convert(lifting(['Wave', 'wave']), on(release)));
    expect(clashes('2.15')).toMatchObject([
      { fault: 'case', editions: ['bedrock'], places: [{ animation: 'Wave' }, { animation: 'wave' }] },
    ]);
    expect(clashes('2.10')).toEqual([]);
  });

  it('2.10 has room for 768', () => {
    expect(found(lifting(numbered(769)), '2.10')[0]).toMatchObject({
      severity: 'error',
      places: [{ animation: 'a768' }],
    });
  });

  it('2.16 has none out of range, and room for 608', () => {
    expect(found(lifting(numbered(608)), '2.16')).toEqual([]);
    const converted = convert(lifting(numbered(609)), on('2.16'));
    expect(problemsWith('bedrock-too-many-animations', converted)).toMatchObject([
      { severity: 'error', places: [{ animation: 'a608' }] },
    ]);
    expect(loadBundle(converted.files).refusals).toEqual([]);
  });
});

describeWithCorpus('the corpus’s player on 2.16', () => {
  it('plays each of its 58 animations from that animation’s bit, as Java does', () => {
    const source = readFileSync(join(CORPUS, 'models', 'gn-avatar-4', 'player.bbmodel'));
    const names = JSON.parse(source).animations.map(({ name }) => name);
    const previewed = preview(source, on('2.16'));
    const controllers = controllersOf(previewed);
    expect(names).toHaveLength(58);
    for (const [flag, name] of names.toSorted().entries()) {
      expect(playing(controllers, packed(flag, 19))).toEqual([name]);
      // Its twin differs only in case, so the server sets both.
      if (name.toLowerCase() === 'dancecarrameldancen') continue;
      const [java, bedrock] = ['java', 'bedrock'].map((view) => {
        const playback = createPlayback(view, previewed, alone(names.indexOf(name)));
        playback.seek(0);
        return previewed.served.bones.flatMap((_, bone) =>
          [0, 1, 2].map((axis) => playback.channelValue(bone, 'rotation', axis)),
        );
      });
      expect(bedrock, name).toEqual(about(java, 2));
    }
  });
});
