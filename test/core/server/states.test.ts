import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RELEASES } from '#core/releases/releases';
import { returnsTrue, SCRIPT_DEFAULTS } from '#core/server/states';
import { animationsNamed, move, play, runNamed as run, shownIn } from '#test/support/playback';

const stop = (tick) => ({ tick, type: 'stop' });
const kill = (tick) => ({ tick, type: 'kill' });
const outcomes = ({ log }) => log.filter(({ action }) => action).map(({ outcome }) => outcome);

/** Each row is the model's animations, the events, and what each tick then shows. */
function showsIn(kind, rows) {
  test.each(Object.entries(rows))('%s', (_, [names, events, shown]) => {
    expect(shownIn(run(names, events, { kind, ticks: shown.split(' ').length }))).toBe(shown);
  });
}

describe('built-in states', () => {
  showsIn('entity', {
    'spawn comes first, and its last frame stands for two ticks': ['spawn idle', [], 'spawn:0 spawn:1 spawn:1 idle:0'],
    'without spawn, idle comes first, and loops': ['idle', [], 'idle:0 idle:1 idle:2 idle:0'],
    'with neither, nothing plays': ['walk open', [move(0, 1)], '- - -'],
    'spawn stays on its last frame without idle': ['spawn', [], 'spawn:0 spawn:1 spawn:1 spawn:1'],
    'a name that is not in lower case is no state': ['Idle', [play(1, 'Idle')], '- Idle:0 Idle:1 Idle:1 Idle:1'],
    'idle shows its frame before it gives way to walk': ['idle walk', [move(1, 1e-9)], 'idle:0 idle:1 walk:0'],
    'walk ends on the ground, standing': ['idle walk', [move(0, 1), move(2, 0)], 'idle:0 walk:0 walk:1 idle:0'],
    'walk goes on in the air': ['idle walk jump', [move(0, 1), move(1, 0, 1, false)], 'idle:0 walk:0 walk:1 walk:2'],
    'rising does not start walk': ['idle walk', [move(0, 0, 1, false)], 'idle:0 idle:1 idle:2'],
    'idle goes on when there is no walk': ['idle', [move(0, 1)], 'idle:0 idle:1 idle:2'],
    'walk never ends without idle': ['walk', [play(0, 'walk')], 'walk:0 walk:1 walk:2 walk:0'],
    'attack plays once': ['idle attack', [{ tick: 1, type: 'attack' }], 'idle:0 attack:0 attack:1 attack:1 idle:0'],
    'the current state does not start again': ['idle', [play(1, 'idle')], 'idle:0 idle:1 idle:2'],
    'a state may be asked for in any case': ['idle attack', [play(0, 'ATTACK')], 'attack:0'],
    'a state ignores the loop option': [
      'idle attack',
      [play(0, 'attack', { loop: true })],
      'attack:0 attack:1 attack:1 idle:0',
    ],
  });
  showsIn('static', {
    'a static model never starts to walk': ['idle walk', [move(0, 1)], 'idle:0 idle:1 idle:2'],
    'a static model never stops walking': ['idle walk', [play(0, 'walk')], 'walk:0 walk:1 walk:2'],
  });
  showsIn('prop', {
    'a prop never starts to walk': ['idle walk', [move(0, 1)], 'idle:0 idle:1 idle:2'],
    'a prop that is told to walk finds that it stands': ['idle walk', [play(0, 'walk')], 'walk:0 idle:0'],
  });
});

describe('requests', () => {
  const blend = { blend: true };
  const loop = { loop: true };
  showsIn('entity', {
    'without blend the switch is at once': ['idle open', [play(1, 'open')], 'idle:0 open:0'],
    'blend waits for the tick to run': ['idle open', [play(1, 'open', blend)], 'idle:0 idle:1 open:0'],
    'the queue keeps the later request': [
      'idle open shut',
      [play(0, 'open', blend), play(0, 'shut', blend)],
      'idle:0 shut:0',
    ],
    'the queue comes before the state’s own request': [
      'idle walk open',
      [move(0, 1), play(0, 'open', blend)],
      'idle:0 open:0',
    ],
    'with no state a queued custom animation starts at once': ['open', [play(1, 'open', blend)], '- open:0'],
    'with no state a queued state never starts': [
      'attack open',
      [play(0, 'attack', blend), play(2, 'open')],
      '- - open:0 open:1',
    ],
    'a custom animation loops if asked': ['idle open', [play(0, 'open', loop)], 'open:0 open:1 open:0'],
    'a custom animation starts again': ['idle open', [play(0, 'open'), play(1, 'open')], 'open:0 open:0 open:1'],
    'a one-shot returns to idle if no state was left': ['idle open', [play(0, 'open')], 'open:0 open:1 open:1 idle:0'],
    'a one-shot returns to the state last left, not the one before it': [
      'idle walk open',
      [move(0, 1), move(1, 0), play(2, 'open')],
      'idle:0 walk:0 open:0 open:1 open:1 walk:0 idle:0',
    ],
    'a one-shot with nowhere to go stays': ['open', [play(0, 'open')], 'open:0 open:1 open:1 open:1'],
    'jump is a custom animation': ['idle jump', [play(0, 'jump', loop)], 'jump:0 jump:1 jump:0'],
    'a still pose can be played, and ends at once': ['idle still', [play(0, 'still')], 'still:0 idle:0'],
    'stop goes to idle': ['idle open', [play(0, 'open', loop), stop(1)], 'open:0 idle:0'],
    'what was queued before a stop without idle does not start later': [
      'open attack',
      [play(0, 'attack'), play(0, 'open', blend), stop(0), play(2, 'attack')],
      '- - attack:0 attack:1',
    ],
    'stop without idle leaves no state': ['open', [play(0, 'open', loop), stop(1)], 'open:0 - -'],
  });

  test('custom names are case-sensitive, and an unknown one is refused with a hint', () => {
    const [entry] = run('idle open', [play(0, 'Open')]).log;
    expect(returnsTrue(entry)).toBe(false);
    expect(entry.reason).toContain('it has "open"');
    const machine = RELEASES['2.10'].states.createMachine(animationsNamed('idle open'));
    expect(['open', 'Open', 'IDLE', '__proto__'].map((name) => machine.has(name))).toEqual([true, false, false, false]);
  });

  test.each(['attack', 'ATTACK_melee', 'attack_ranged'])('%s is swallowed during a custom animation', (name) => {
    const played = run('idle attack open', [play(0, 'open', loop), play(1, name)], { ticks: 2 });
    expect([outcomes(played)[1], returnsTrue(played.log[1]), shownIn(played)]).toEqual([
      'swallowed',
      true,
      'open:0 open:1',
    ]);
  });

  test('a prop’s script queues and loops by default, and an entity’s does neither', () => {
    const shown = (caller) => shownIn(run('idle open', [play(0, 'open', SCRIPT_DEFAULTS[caller])], { ticks: 4 }));
    expect([shown('prop'), shown('entity')]).toEqual(['idle:0 open:0 open:1 open:0', 'open:0 open:1 open:1 idle:0']);
  });

  test('the status names the current state, the queued one and the one to return to', () => {
    const { statuses } = run('spawn idle open shut', [play(4, 'open'), play(4, 'shut', blend)]);
    expect(statuses[4]).toEqual({ current: 'open', queued: 'shut', returnsTo: 'spawn' });
  });

  test('a request for a missing state is logged once, not in every tick', () => {
    expect(run('idle', [move(0, 1)]).log.map(({ outcome }) => outcome)).toEqual([undefined, 'ignored']);
  });
});

describe('death and removal', () => {
  test('death is final: it drops the queue, refuses requests and cannot be stopped', () => {
    const played = run('idle death open', [play(0, 'open', { blend: true }), kill(0), play(1, 'open'), stop(1)], {
      ticks: 3,
    });
    expect(shownIn(played)).toBe('death:0 death:1 death:1');
    expect(outcomes(played)).toEqual(['queued', 'accepted', 'refused', 'refused']);
  });

  test('a stop during death reaches Bedrock alone', () => {
    const { base, flags } = run('idle death', [kill(0), stop(1)]).at(1);
    expect([base.animation.name, flags]).toEqual(['death', []]);
  });

  test('the model shrinks over 20 ticks after the last frame of death', () => {
    const played = run('idle death', [kill(1)]);
    const after = [0, 10, 20, 21].map((ticks) => played.at(2 + ticks));
    expect(after.map(({ scale }) => scale)).toEqual([1, 0.5, 0, 0]);
    expect(after.map(({ removed }) => removed)).toEqual([false, false, false, true]);
  });

  test('a removed model is gone at once, and refuses everything', () => {
    const played = run('idle', [{ tick: 1, type: 'remove' }, play(1, 'idle')], { ticks: 3 });
    expect([shownIn(played), outcomes(played)]).toEqual(['idle:0 x x', ['accepted', 'refused']]);
  });
});

test('any scenario shows only frames that exist, and answers every request with a reason', () => {
  const names = ['spawn', 'idle', 'walk', 'attack', 'death', 'open', 'still', 'jump'];
  const tick = fc.nat(30);
  const event = fc.oneof(
    fc.record({
      tick,
      type: fc.constant('play'),
      animation: fc.constantFrom(...names),
      blend: fc.boolean(),
      loop: fc.boolean(),
    }),
    fc.record({ tick, type: fc.constantFrom('stop', 'attack', 'kill', 'remove') }),
    fc.tuple(tick, fc.nat(1), fc.nat(1), fc.boolean()).map((values) => move(...values)),
  );
  const kind = fc.constantFrom('entity', 'prop', 'static', 'disguise', 'held');
  fc.assert(
    fc.property(fc.subarray(names, { minLength: 1 }), fc.array(event), kind, (had, events, kind) => {
      const played = run(had.join(' '), events, { kind });
      for (let at = 0; at < played.length; at++) {
        const { lingering, base } = played.at(at);
        const posed = lingering ?? (base?.animation.length ? base : undefined);
        if (posed) expect(posed.frame).toBeLessThan(posed.animation.length * 20);
      }
      const requests = played.log.filter(({ action }) => action?.type === 'play');
      expect(requests.filter(({ reason }) => reason)).toHaveLength(events.filter(({ type }) => type === 'play').length);
    }),
  );
});
