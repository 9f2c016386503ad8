import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScenario } from '#core/server/edit-scenario';
import { readScenario } from '#core/server/read-scenario';
import { CARRIERS } from '#core/server/scenario';
import { writeScenario } from '#core/server/write-scenario';

const number = fc.double({ min: -360, max: 360, noNaN: true }).map((value) => value + 0);
const eventOf = (type, fields = {}) => fc.record({ tick: fc.nat(99), type: fc.constant(type), ...fields });
const event = fc.oneof(
  ...['stop', 'attack', 'kill', 'remove'].map((type) => eventOf(type)),
  eventOf('play', { animation: fc.string({ unit: 'binary' }), blend: fc.boolean(), loop: fc.boolean() }),
  eventOf('move', { velocity: fc.record({ x: number, y: number, z: number }), onGround: fc.boolean() }),
  ...['sneak', 'swim', 'steer'].map((type) => eventOf(type, { on: fc.boolean() })),
  eventOf('hide', { bone: fc.string({ unit: 'binary' }), on: fc.boolean() }),
  eventOf('look', { yaw: number, pitch: number }),
  eventOf('viewers', { count: fc.nat(9) }),
);

test('a saved scenario reads back as it was, in order of time', () => {
  fc.assert(
    fc.property(fc.constantFrom(...CARRIERS), fc.array(event), (kind, events) => {
      expect(readScenario('a.scenario', writeScenario({ kind, ticks: 100, events }))).toEqual({
        scenario: { kind, ticks: 100, events: events.toSorted((a, b) => a.tick - b.tick) },
        problems: [],
      });
    }),
  );
});

test('an edited scenario reads as it was meant to, and keeps its comments and what it cannot read', () => {
  const item = fc.option(fc.record({ event, isKept: fc.boolean() }));
  const inOrder = (events) =>
    events.map((each) => JSON.stringify(each, Object.keys({ ...each, x: 0, y: 0, z: 0 }).sort())).sort();
  fc.assert(
    fc.property(fc.array(item), fc.array(event), fc.constantFrom('\n', '\r\n'), (items, added, newline) => {
      const lines = items.map((one, index) => `  ${JSON.stringify(one?.event ?? { type: 'dance' })} // note ${index}.`);
      const text = ['events = [', ...lines, ']'].join(newline);
      const before = readScenario('a.scenario', text).scenario;
      const kept = items.filter(Boolean).flatMap(({ isKept }, index) => (isKept ? [before.events[index]] : []));
      const after = { kind: 'prop', ticks: 300, events: [...kept, ...added] };

      const edited = editScenario(text, before, after);
      const { events, ...rest } = readScenario('a.scenario', edited).scenario;
      expect([rest, inOrder(events)]).toEqual([{ kind: 'prop', ticks: 300 }, inOrder(after.events)]);
      expect(edited.match(/note \d+\.|"type":"dance"/g)).toEqual(text.match(/note \d+\.|"type":"dance"/g));
    }),
  );
});
