// An animation's `particle_effects`, as Bedrock has it.
import { TICKS_PER_SECOND } from '../../model/animation';
import { forBedrock } from '../../molang/for-bedrock';
import type { TimedKey } from '../../server/effects/keys';
import { timeKey } from '../bedrock/write-animations';
import type { ShortNames } from './short-names';

interface EventJson {
  effect: string;
  locator?: string;
  pre_effect_script?: string;
  bind_to_actor?: boolean;
}

export type TimelineJson = Record<string, EventJson | EventJson[]>;

/** A broken script is left out, so that the effect still plays. */
export function timelineJson(keys: readonly TimedKey[], effects: ShortNames, locators: ShortNames): TimelineJson {
  const byTime = new Map<string, EventJson[]>();
  for (const { tick, effect, locator, script, bindsToActor } of keys) {
    const events = byTime.get(timeKey(tick)) ?? [];
    events.push({
      effect: effects.get(effect)!,
      locator: locators.get(locator),
      pre_effect_script: forBedrock(script, 'script').text || undefined,
      bind_to_actor: bindsToActor ? undefined : false,
    });
    byTime.set(timeKey(tick), events);
  }
  return Object.fromEntries([...byTime].map(([time, events]) => [time, events.length === 1 ? events[0]! : events]));
}

export function readTimeline(json: TimelineJson = {}): TimedKey[] {
  return Object.entries(json).flatMap(([time, events]) =>
    [events].flat().map(({ effect, locator = '', pre_effect_script = '', bind_to_actor = true }) => ({
      tick: Math.round(Number(time) * TICKS_PER_SECOND),
      effect,
      locator,
      script: pre_effect_script,
      bindsToActor: bind_to_actor,
    })),
  );
}
