import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { measureDrift } from '#core/compare/measure';
import { createPlayback } from '#core/views/playback/create';
import { VIEWS } from '#core/views/playback/playback';
import { preview } from '#test/support/host';
import { animationOf, keyOf, modelOf } from '#test/support/models';
import { printRatio, race } from './measure';

const FRAMES = 600;
const BYTES_PER_MATRIX = 12 * 8;
const fox = preview(readFileSync('resources/sample/mobs/ember_fox.bbmodel'));

/** Attacks every second. */
function brawl(ticks) {
  const events = Array.from({ length: ticks / 20 }, (_, second) => ({ tick: 20 * second, type: 'attack' }));
  return { kind: 'scenario', scenario: { kind: 'entity', ticks, events } };
}

/** Ten seconds at 60 frames a second. */
function play(playback, start = 0) {
  for (let frame = 0; frame < FRAMES; frame++) playback.seek(start + frame / 3);
}

/**
 * Playback makes no objects, so this is the numbers that V8 boxes between calls.
 * The median leaves out the rounds in which the collector ran.
 */
function garbagePerFrame(playback) {
  for (let round = 0; round < 100; round++) play(playback);
  const rounds = Array.from({ length: 21 }, () => {
    const before = getHeapStatistics().used_heap_size;
    play(playback);
    return (getHeapStatistics().used_heap_size - before) / FRAMES;
  });
  return rounds.sort((a, b) => a - b)[10];
}

const [short, long] = [brawl(200), brawl(72_000)];
for (const view of VIEWS) {
  const [early, late] = [short, long].map((playRequest) => createPlayback(view, fox, playRequest));
  const bytes = garbagePerFrame(early);
  printRatio(
    `${view}: garbage in a frame, against one copy of the pose`,
    bytes / (BYTES_PER_MATRIX * early.pose.length),
    {
      atMost: 0.5,
      detail: `${bytes.toFixed(0)} bytes, ${early.pose.length} bones`,
    },
  );

  const repeated = (playback, start) => () => Array.from({ length: 20 }, () => play(playback, start));
  const [atStart, atEnd] = race(repeated(early, 0), repeated(late, 71_800));
  printRatio(`${view}: a frame at the end of an hour’s scenario, against one of ten seconds`, atEnd / atStart, {
    atMost: 2,
    detail: `${((1000 * atStart) / (20 * FRAMES)).toFixed(1)} µs a frame`,
  });
}

function withAnimations(count) {
  const tracks = { body: [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [40, 0, 0])] };
  return preview(modelOf({ animations: Array.from({ length: count }, (_, i) => animationOf(`a${i}`, { tracks })) }));
}

const [few, many] = race(...[200, 2000].map(withAnimations).map((model) => () => measureDrift(model)));
printRatio('drift of one animation among 2,000, against one among 200', many / few / 10, {
  atMost: 2,
  detail: `${(many / 2000).toFixed(2)} ms an animation`,
});
