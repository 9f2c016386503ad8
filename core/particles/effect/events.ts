import { PARTICLE_LIMITS } from '../limits';
import {
  CHILD_KINDS,
  type ChildEffect,
  type Effect,
  type EventNode,
  type LifeEvents,
  type EventTrigger,
} from './effect';
import type { EffectField } from './field';

export const eventNames = (field: EffectField): string[] =>
  field
    .items()
    .map((name) => name.text())
    .filter(Boolean);

export const readMarks = (field: EffectField): EventTrigger[] =>
  field.numbered().map(([at, names]) => ({ at, events: eventNames(names) }));

export function readLifeEvents(component: EffectField): LifeEvents {
  return {
    creation: eventNames(component.get('creation_event')),
    expiration: eventNames(component.get('expiration_event')),
    timeline: readMarks(component.get('timeline')),
  };
}

export const readEvents = (events: EffectField): Effect['events'] =>
  new Map(events.entries().map(([name, event]) => [name, readNode(event, 1)]));

/** Every effect that an event could start. */
export function childEffectsOf({ events }: Effect): ChildEffect[] {
  const nodes = [...events.values()];
  for (const node of nodes) for (const inner of [...node.sequence, ...node.randomize]) nodes.push(inner);
  return nodes.flatMap(({ child }) => child ?? []);
}

function readNode(node: EffectField, depth: number): EventNode {
  const { eventNesting } = PARTICLE_LIMITS;
  const inner = (list: EffectField): EffectField[] =>
    depth < eventNesting ? list.items() : list.misfit(`nested at most ${eventNesting} deep`, []);
  const choices = inner(node.get('randomize')).filter(({ exists }) => exists);
  for (const choice of choices) choice.get('weight').required();
  // The views neither log nor sound, but Bedrock does. Snowstorm saves a sound without a name.
  node.get('log').text();
  const sound = node.get('sound_effect');
  if (!sound.get('event_name').text()) sound.ship(undefined);
  const weight = node.get('weight');
  return {
    weight: weight.ship(Math.max(0, weight.number(1))),
    sequence: inner(node.get('sequence')).map((item) => readNode(item, depth + 1)),
    randomize: choices.map((item) => readNode(item, depth + 1)),
    expression: node.get('expression').optionalScript(),
    child: readChild(node.get('particle_effect')),
  };
}

function readChild(field: EffectField): ChildEffect | undefined {
  const child = {
    identifier: field.get('effect').text(),
    kind: field.get('type').required().choice(CHILD_KINDS, 'emitter'),
    script: field.get('pre_effect_expression').script(),
  };
  if (child.identifier) return child;
  field.ship(undefined);
  return undefined;
}
