// A recording as the window has stored it. Never edit it or what it means: a new format gets a new file.
import { expect, test } from 'vitest';
import { shelfOf, stageOf } from '#test/support/player';

const STORED = String.raw`[{"root":"/models","model":"a.bbmodel","text":"kind = \"prop\"\nticks = 205\nevents = [\n  { tick = 5 type = \"attack\" }\n]\n","isPlayed":true}]`;

test('a recording opens whole', () => {
  const { player } = stageOf({ shelf: shelfOf({ 'diptych.states.recordings': STORED }) });
  expect(player.scenario).toEqual({ kind: 'prop', ticks: 205, events: [{ tick: 5, type: 'attack' }] });
});
