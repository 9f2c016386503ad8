import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RELEASES } from '#core/releases/releases';
import { returnsTrue } from '#core/server/states';
import { about, move, play, runNamed, shownIn } from '#test/support/playback';

const run = (names, events, { server, release = '2.16', ...options } = {}) =>
  runNamed(names, events, { ...options, server: { release, ...server } });
const event = (tick, type, fields) => ({ tick, type, ...fields });
const [stop, kill] = ['stop', 'kill'].map((type) => (tick) => event(tick, type));
const [swim, steer] = ['swim', 'steer'].map(
  (type) =>
    (tick, on = true) =>
      event(tick, type, { on }),
);
const afloat = (tick, speed = 0) => move(tick, speed, 0, false);
const [blend, loop] = [{ blend: true }, { loop: true }];
const ticksOf = (played) => Array.from({ length: played.length }, (_, tick) => played.at(tick));
const outcomes = ({ log }) => log.filter(({ action }) => action).map(({ outcome }) => outcome);

/** Each row is the model's animations, the events, and what each tick then shows. */
function shows(rows, options) {
  test.each(Object.entries(rows))('%s', (_, [names, events, shown]) => {
    expect(shownIn(run(names, events, { ...options, ticks: shown.split(' ').length }))).toBe(shown);
  });
}

test.each(['2.15', '2.16'])('a whole life on %s, with its fades', (release) => {
  const events = [move(5, 0.1), play(7, 'attack'), play(11, 'wave'), play(12, 'attack'), kill(14)];
  const played = run('spawn=3 idle=10 walk=10 attack=3 wave=2 death=3', events, { release, ticks: 18 });
  expect(shownIn(played)).toBe(
    'spawn:0 spawn:1 spawn:2 idle:0 idle:1 walk:0 walk:1 walk:2+attack:0 walk:3+attack:1 walk:4+attack:2 walk:5 ' +
      'wave:0 wave:1 walk:0 death:0 death:1 death:2 death:2',
  );
  const fades = ticksOf(played).flatMap(({ fade }, tick) => (fade ? { tick, ...fade } : []));
  expect(fades.map(({ tick }) => tick)).toEqual([5, 6, 7, 8, 9, 14, 15, 16, 17]);
  expect(fades.map(({ weight }) => weight)).toEqual(about([0.104, 0.352, 0.648, 0.896, 1, 0.15625, 0.5, 0.84375, 1]));
  expect(fades.slice(0, 6).map(({ from, freezes }) => from?.frame ?? freezes)).toEqual([2, 3, 4, 5, 6, 'whole']);
  expect(outcomes(played)).toEqual([undefined, 'accepted', 'accepted', 'swallowed', 'accepted']);
  expect([played.at(5).flags, played.at(7).flags]).toEqual([['walk'], ['walk', 'attack']]);
});

describe('states', () => {
  shows({
    'spawn gives way to walk on the move': ['spawn idle walk', [move(0, 1)], 'spawn:0 spawn:1 walk:0'],
    'spawn holds its last frame without idle': ['spawn', [], 'spawn:0 spawn:1 spawn:1'],
    'without idle, a model starts walking and never stops': ['walk', [move(1, 1), move(2, 0)], '- walk:0 walk:1'],
    'walk ends in the air too': ['idle walk', [move(0, 1), afloat(1)], 'walk:0 idle:0'],
    'it floats, swims, and walks out': [
      'idle walk swim idle.swim',
      [swim(0), afloat(1), afloat(2, 1), move(3, 1)],
      'idle:0 idle.swim:0 swim:0 walk:0',
    ],
    'without swim, it walks through water': [
      'idle walk idle.swim',
      [swim(0), afloat(0), afloat(1, 1)],
      'idle.swim:0 walk:0',
    ],
    'a mount is still in its rider’s first tick, and does not swim': [
      'idle walk swim ride idle.ride',
      [afloat(0, 1), steer(1), swim(1), steer(3, false)],
      'walk:0 idle.ride:0 ride:0 walk:0 swim:0',
    ],
    'a mount that creeps counts as standing': ['idle ride', [steer(0), move(0, 0.001)], 'idle:0 idle:1'],
    'without ride, a mount walks': ['idle walk', [steer(0), move(0, 1)], 'idle:0 walk:0'],
  });
  shows(
    {
      'on 2.15, riding and swimming are no states': [
        'idle walk swim ride',
        [swim(0), afloat(0, 1), steer(1)],
        'walk:0 idle:0 walk:0',
      ],
    },
    { release: '2.15' },
  );
  shows(
    { 'a static model never stops walking': ['idle walk', [play(0, 'walk')], 'walk:0 walk:1'] },
    { kind: 'static' },
  );
  shows(
    { 'a prop that is told to walk stands in the same tick': ['idle walk', [play(1, 'walk')], 'idle:0 idle:0'] },
    { kind: 'prop' },
  );

  test('each release says which names are states, and how they loop', () => {
    const names = (row, loops) =>
      [...RELEASES[row].states.loops].flatMap(([name, it]) => (it === loops ? name : [])).sort();
    expect([names('2.10', false), names('2.15', false), names('2.16', true)]).toEqual([
      ['attack', 'death', 'spawn'],
      ['death', 'long_idle', 'spawn'],
      ['idle', 'idle.ride', 'idle.swim', 'ride', 'swim', 'walk'],
    ]);
  });

  test('2.10 ignores water, riders and hiding, and says so', () => {
    const events = [swim(0), steer(0), event(0, 'hide', { bone: 'body', on: true })];
    expect(outcomes(run('idle', events, { release: '2.10' }))).toEqual(['ignored', 'ignored', 'ignored']);
  });
});

describe('the long idle', () => {
  const waiting = (min, max) => ({ server: { longIdleMinSeconds: min, longIdleMaxSeconds: max } });
  const startIn = (played) => ticksOf(played).findIndex(({ base }) => base.animation.name !== 'idle');

  shows(
    {
      'plays once, and the wait starts again': [
        'idle long_idle',
        [],
        'idle:0 idle:1 long_idle:0 long_idle:1 idle:0 idle:1 long_idle:0',
      ],
      'gives way to an action': [
        'idle idle.long attack',
        [play(3, 'attack')],
        'idle:0 idle:1 idle.long:0 idle:0+attack:0',
      ],
      'does not count under a rider': ['idle idle.long', [steer(0)], 'idle:0 idle:1 idle:2 idle:0'],
    },
    waiting(0.1, 0.1),
  );

  test('comes after a wait that the seed draws from the whole range, or never', () => {
    const start = (options) => startIn(run('idle long_idle', [], options));
    expect([start(waiting(1, 1)), start(waiting(9, 1)), start(waiting(0, 0))]).toEqual([20, 20, -1]);
    const starts = () => Array.from({ length: 30 }, (_, seed) => start({ ...waiting(1, 1.1), seed }));
    expect(new Set(starts())).toEqual(new Set([20, 21, 22]));
    expect(starts()).toEqual(starts());
  });
});

describe('requests', () => {
  shows({
    'blend means on top': ['idle wave', [play(1, 'wave', blend)], 'idle:0 idle:1+wave:0 idle:2+wave:1 idle:0'],
    'an action with no base holds its last frame': ['attack', [play(0, 'attack')], '-+attack:0 -+attack:1 -+attack:1'],
    'an attack ignores loop, and starts again': [
      'idle attack',
      [play(0, 'attack', loop), play(1, 'attack', loop)],
      'idle:0+attack:0 idle:1+attack:0 idle:2+attack:1 idle:0',
    ],
    'damaged is on top, and drops attacks': [
      'idle damaged attack',
      [play(0, 'damaged'), play(1, 'attack')],
      'idle:0+damaged:0 idle:1+damaged:1',
    ],
    'a takeover ends the action, and takes a later one': [
      'idle attack sit wave',
      [play(0, 'attack'), play(1, 'sit', loop), play(2, 'wave', blend)],
      'idle:0+attack:0 sit:0 sit:1+wave:0',
    ],
    'a takeover cuts spawn short': ['spawn idle wave', [play(0, 'wave')], 'wave:0 wave:1 idle:0'],
    'a takeover holds until a state has an animation': [
      'walk wave',
      [play(0, 'wave'), move(3, 1)],
      'wave:0 wave:1 wave:1 wave:1 walk:0',
    ],
    'a state waits for a one-shot takeover': [
      'spawn idle wave',
      [play(0, 'wave'), play(1, 'spawn')],
      'wave:0 wave:1 spawn:0',
    ],
    'a state ends a looping takeover': ['idle sit', [play(0, 'sit', loop), play(1, 'IDLE')], 'sit:0 idle:0'],
    'the present state does not start again': ['idle', [play(1, 'idle')], 'idle:0 idle:1'],
    'swim by name is a takeover': ['idle swim', [play(0, 'swim')], 'swim:0 swim:1 idle:0'],
    'stop ends everything, and starts idle again': [
      'idle wave',
      [play(0, 'wave', blend), stop(1)],
      'idle:0+wave:0 idle:0',
    ],
    'stop without idle goes to rest': ['sit', [play(0, 'sit', loop), stop(1)], 'sit:0 -'],
  });
  shows(
    {
      'a disguise’s swing is dropped while it sneaks': [
        'idle sneak attack',
        [event(0, 'sneak', { on: true }), event(1, 'attack')],
        'sneak:0 sneak:1',
      ],
    },
    { kind: 'disguise' },
  );

  test.each([
    ['OPEN', 'open', true, true],
    ['open', 'Open', false, false],
    ['attack_melee', 'attack.melee', false, true],
    ['Idle.Long', 'long_idle', false, true],
    ['attack.bite.left', 'attack', false, true],
    ['attack_melee', 'attack', false, false],
    ['.open', 'open', false, false],
    ['Death', 'Death', false, false],
  ])('asking for %s of a model with %s: %s on 2.15, %s on 2.16', (asked, name, ...found) => {
    expect(['2.15', '2.16'].map((release) => returnsTrue(run(name, [play(0, asked)], { release }).log[0]))).toEqual(
      found,
    );
  });

  test('the log names what was found, and what it does', () => {
    expect(run('idle attack', [play(0, 'attack.bite')]).log[0].reason).toBe(
      '"attack.bite" finds "attack". "attack" plays once on top of the base.',
    );
  });

  test('Bedrock is sent the flags of every name that differs only in case', () => {
    expect(run('idle Wave wave', [play(0, 'Wave', blend)]).at(0).flags).toEqual(['idle', 'Wave', 'wave']);
  });
});

describe('death', () => {
  test('is final in both editions, and ends in twenty ticks of shrinking', () => {
    const played = run('idle attack death=3', [play(0, 'attack'), kill(0), play(0, 'attack'), stop(1)]);
    expect(outcomes(played)).toEqual(['accepted', 'accepted', 'refused', 'refused']);
    expect([played.at(0).action, played.at(2).flags]).toEqual([undefined, ['death']]);
    expect([3, 4, 13, 22].map((tick) => played.at(tick).scale)).toEqual(about([1, 0.95, 0.5, 0.05]));
    expect([22, 23].map((tick) => played.at(tick).removed)).toEqual([false, true]);
  });

  test.each(Object.keys(RELEASES))('without its animation, removes the model at once on %s', (release) => {
    expect(shownIn(run('idle', [kill(1)], { release, ticks: 3 }))).toBe('idle:0 x x');
  });
});

describe('turning', () => {
  // The body stays 45° short of the gaze.
  const look = (tick, yaw = 135) => event(tick, 'look', { yaw, pitch: 20 });
  const yaws = (events, options) =>
    ticksOf(run('idle death', events, { side: 16, ...options })).map(({ bodyYaw }) => bodyYaw);

  test('a larger mob turns more slowly', () => {
    expect(yaws([look(1)], { ticks: 7 })).toEqual(about([0, 6, 18, 36, 60, 78.97, 90], 2));
    expect(yaws([look(1)], { ticks: 14, side: 64 })).toEqual(
      about([0, 1.5, 4.5, 9, 15, 22.5, 31.5, 42, 54, 64.5, 73.5, 81, 87, 90]),
    );
  });

  test('it snaps at first, under a rider, on 2.10 and when turned off, and stands while dying', () => {
    expect(yaws([look(0)], { ticks: 1 })).toEqual([90]);
    expect(yaws([look(1), steer(1)], { ticks: 2 })).toEqual([0, 135]);
    for (const server of [{ release: '2.10' }, { weightedTurning: false }, { turnSpeedCap: 0 }]) {
      expect(yaws([look(1)], { ticks: 2, server })).toEqual([0, 90]);
    }
    expect(yaws([look(1), kill(1)], { ticks: 4 })).toEqual([0, 6, 6, 6]);
  });
});

test('any scenario shows only frames that exist, and answers every request with a reason', () => {
  const names = 'spawn idle long_idle walk swim idle.swim ride idle.ride attack damaged death open still'.split(' ');
  const tick = fc.nat(30);
  const anyEvent = fc.oneof(
    fc
      .tuple(tick, fc.constantFrom(...names), fc.record({ blend: fc.boolean(), loop: fc.boolean() }))
      .map((it) => play(...it)),
    fc.record({ tick, type: fc.constantFrom('stop', 'attack', 'kill', 'swim', 'steer', 'sneak'), on: fc.boolean() }),
    fc.tuple(tick, fc.nat(1), fc.nat(1), fc.boolean()).map((it) => move(...it)),
  );
  const kind = fc.constantFrom('entity', 'prop', 'static', 'disguise', 'held');
  fc.assert(
    fc.property(fc.subarray(names, { minLength: 1 }), fc.array(anyEvent), kind, (had, events, kind) => {
      const played = run(had.join(' '), events, { kind, server: { longIdleMaxSeconds: 0.2 } });
      const shown = ticksOf(played).flatMap(({ base, action, fade }) => [base, action, fade?.from].filter(Boolean));
      expect(shown.filter(({ animation, frame }) => frame >= Math.max(1, animation.length * 20))).toEqual([]);
      expect(played.log.filter(({ action, reason }) => action?.type === 'play' && !reason)).toEqual([]);
    }),
  );
});
