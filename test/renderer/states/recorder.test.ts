import { describe, expect, test } from 'vitest';
import { documentOf, eventsIn, shelfOf, stageOf } from '#test/support/player';
import { withLook, withWalking } from '../../../renderer/states/recording';

const RECORDED = ['3 move', '5 attack'];

function recorded(options) {
  const stage = stageOf(options);
  stage.recorder.spawn();
  stage.clock.stopAt(3);
  stage.recorder.change((scenario, tick) => withWalking(scenario, tick, true));
  stage.clock.stopAt(5);
  stage.recorder.act({ type: 'attack' });
  return stage;
}

describe('a recording', () => {
  test.each([
    ['an animation', ({ player }) => player.choose(player.animations[0])],
    ['a hand', ({ player }) => player.toggleHand()],
  ])('outlasts %s, and the next action goes on from where it was left', (_, leave) => {
    const stage = recorded();
    leave(stage);
    expect([stage.player.playsScript, stage.player.canResume]).toEqual([false, true]);
    stage.player.resume();
    stage.recorder.act({ type: 'kill' });
    expect(eventsIn(stage.player)).toEqual([...RECORDED, '5 kill']);
  });

  test('is taken up again by an action', () => {
    const { player, recorder } = recorded();
    player.choose(undefined);
    recorder.act({ type: 'kill' });
    expect(eventsIn(player)).toEqual([...RECORDED, '5 kill']);
  });

  test('belongs to its model, through a scenario, a rename and a reload', () => {
    const shelf = shelfOf();
    const { player, recorder, recordings, openModel, select } = recorded({ shelf });
    select({ document: documentOf('a.scenario', '') });
    openModel('b.bbmodel');
    expect([player.scenario, player.canResume]).toEqual([undefined, false]);
    recorder.act({ type: 'kill' });
    recordings.followRename('/models', 'a.bbmodel', 'c.bbmodel');

    const later = stageOf({ shelf });
    const eventsOf = (model) => (later.openModel(model), eventsIn(later.player));
    expect(['a.bbmodel', 'b.bbmodel', 'c.bbmodel'].map(eventsOf)).toEqual([undefined, ['0 kill'], RECORDED]);
    later.select({ root: '/others' });
    expect(later.player.scenario).toBeUndefined();
  });

  test.each([
    ['Spawn', ({ recorder }) => recorder.spawn()],
    ['an action in a hand', ({ player, recorder }) => (player.toggleHand(), recorder.act({ type: 'sneak', on: true }))],
  ])('that %s replaces can be brought back, even from another model', (_, replace) => {
    const stage = recorded();
    expect(stage.offerUndo).not.toHaveBeenCalled();
    replace(stage);
    expect(eventsIn(stage.player)).not.toContain('5 attack');
    stage.openModel('b.bbmodel');
    stage.offerUndo.mock.lastCall[0]();
    expect(stage.player.scenario).toBeUndefined();
    stage.openModel('a.bbmodel');
    expect(eventsIn(stage.player)).toEqual(RECORDED);
  });

  test('has its own carrier, which the next model does not take', () => {
    const { player, recorder, openModel } = stageOf();
    recorder.setCarrier('held');
    recorder.spawn();
    expect(player.scenario.kind).toBe('held');
    openModel('b.bbmodel');
    recorder.spawn();
    expect([recorder.carrier, player.scenario.kind]).toEqual(['entity', 'entity']);
  });

  test('plays on when an action comes after its end', () => {
    const { clock, frames, recorder } = stageOf();
    recorder.spawn();
    frames.pass(201);
    recorder.act({ type: 'attack' });
    frames.pass(2);
    expect(clock.tick).toBe(202);
  });
});

describe('an open scenario', () => {
  const TEXT = 'ticks = 400\nevents = [\n  // It lunges.\n  { tick = 2 type = "attack" }\n]\n';

  function opened(text = TEXT) {
    const stage = recorded();
    const document = documentOf('a.scenario', text);
    stage.select({ document });
    stage.clock.stopAt(9);
    return { ...stage, document };
  }

  test('takes actions, what is taken back and the carrier into its text, and Spawn leaves it whole', () => {
    const { player, recorder, recordings, document } = opened();
    recorder.act({ type: 'kill' });
    recorder.forget(player.scenario.events[0]);
    recorder.setCarrier('prop');
    recorder.spawn();
    expect(document.onDisk).toBe(
      'ticks = 400\nevents = [\n  // It lunges.\n  { tick = 9 type = "kill" }\n]\nkind = "prop"\n',
    );
    expect([eventsIn(player), eventsIn(recordings)]).toEqual([['9 kill'], RECORDED]);
  });

  test('is saved once for a drag of the gaze', () => {
    const { recorder, document } = opened();
    for (const yaw of [5, 10]) recorder.change((scenario, tick) => withLook(scenario, tick, { yaw, pitch: 0 }), true);
    expect(document.onDisk).toBe(TEXT);
    recorder.settle();
    expect(document.onDisk).toBe(TEXT.replace(']', '  { tick = 9 type = "look" yaw = 10 pitch = 0 }\n]'));
  });

  test.each(['events = [ { tick = 2', 'events = "later"', '[1]'])(
    'is left alone, with a word, if it reads %s',
    (text) => {
      const { recorder, refuse, document } = opened(text);
      recorder.act({ type: 'kill' });
      expect(document.text).toBe(text);
      expect(refuse).toHaveBeenCalledWith(expect.stringContaining('a.scenario was not changed'));
    },
  );
});
