import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { preview } from '#test/support/host';
import { animationOf, modelOf } from '#test/support/models';
import { documentOf, eventsIn, shelfOf, stageOf } from '#test/support/player';
import { firstShown } from '../../../renderer/player/played';
import { Stage } from '../../../renderer/player/stage.svelte';

const scenario = (file, ticks = 10) => documentOf(file, `ticks = ${ticks} events = [{ tick = 2 type = "attack" }]`);

test('an open scenario plays, and a model that is opened after it does not play it', () => {
  const { player, clock, select } = stageOf();
  const document = scenario('a.scenario');
  for (let round = 0; round < 2; round++) {
    select({ document });
    expect([eventsIn(player), player.animation, clock.length]).toEqual([['2 attack'], undefined, 10]);
    select({ document: undefined });
    expect([player.scenario, player.animation.name, clock.length]).toEqual([undefined, 'idle', 20]);
  }
});

test.each([false, true])(
  'a scenario opened after another has ended starts afresh; reduced motion: %s',
  (prefersStill) => {
    const { clock, frames, select } = stageOf({ prefersStill });
    select({ document: scenario('a.scenario') });
    clock.play();
    frames.pass(12);
    expect(clock.ended).toBe(true);

    const slow = scenario('b.scenario', 30);
    slow.state = undefined;
    select({ document: slow });
    flushSync(() => (slow.state = {}));
    frames.pass(3);
    expect([clock.tick, clock.length]).toEqual([prefersStill ? 0 : 3, 30]);
  },
);

test('an animation sets a scenario aside, until it is resumed where it was left, or opened again', () => {
  const { player, clock, select } = stageOf();
  const document = scenario('a.scenario');
  select({ document });
  clock.stopAt(7);
  player.choose(player.animations[1]);
  flushSync(() => document.save('ticks = 12'));
  expect([player.animation.name, player.canResume, clock.tick]).toEqual(['walk', true, 0]);
  player.resume();
  expect([player.scenario.ticks, clock.tick]).toEqual([12, 7]);

  player.choose(undefined);
  select({ document: undefined });
  select({ document });
  expect(player.playRequest.kind).toBe('scenario');
});

test('a model that is saved or renamed keeps its animation, its playhead and its pause', () => {
  const { player, clock, select } = stageOf();
  player.choose(player.animations[1]);
  clock.stopAt(7);
  select({ model: 'b.bbmodel', preview: preview(modelOf({ animations: [animationOf('walk')] })) });
  expect([player.animation.name, clock.tick, clock.playing]).toEqual(['walk', 7, false]);
});

test('an item leaves the hand when another model is opened, and stays out of it', () => {
  const { player, openModel } = stageOf();
  player.toggleHand();
  expect(player.scenario.kind).toBe('held');
  for (const model of ['b.bbmodel', 'a.bbmodel']) {
    openModel(model);
    expect(player.playRequest.kind).toBe('animation');
  }
});

test('the panes are set up as they were left, and the last one cannot be closed', () => {
  const shelf = shelfOf();
  const stage = new Stage(shelf);
  for (const view of ['blockbench', 'java', 'bedrock', 'blockbench']) stage.toggleView(view);
  stage.toggleGuide('pivots');
  const later = new Stage(shelf);
  expect([later.views, later.shows('pivots'), later.shows('hitbox')]).toEqual([['blockbench'], true, false]);
});

test.each([
  [['death', 'idle_open', 'walk', 'idle'], 'idle'],
  [['death', 'walk', 'idle_open'], 'idle_open'],
  [['death', 'sidle', 'animation.golem.walk'], 'animation.golem.walk'],
  [['wave', 'death'], 'wave'],
])('of %j, opens on %s', (names, expected) => {
  expect(firstShown(names.map((name) => ({ name, length: 1 }))).name).toBe(expected);
});
