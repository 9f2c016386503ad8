// Where a release gets another value from a key's text than its author meant.
import { plainNumber } from '../files/json-values';
import { type Animation, type Channel, CHANNELS, type Key } from '../model/animation';
import type { Model } from '../model/model';
import { isMolang, namesAssigned, namesRead } from '../molang/inspect';
import type { FaultId } from '../problems/catalogue';
import type { Release } from './release';

export interface KeyFault {
  fault: FaultId<'keyframe-not-a-number'>;
  /** What the server cannot parse, or the names that it reads as 0. */
  reason?: string;
  /** Whether the console says so. */
  isLogged: boolean;
}

/** Judges each text once. One that the server reads as it was meant has no fault. */
export function keyFaultFinder(
  model: Model,
  release: Release,
): (text: string, channel: Channel) => KeyFault | undefined {
  const verdicts = new Map<string, KeyFault | undefined>();
  const placeholders = new Set(model.placeholders.split('\n').map((line) => line.split('=')[0]!.trim().toLowerCase()));
  let onlyInEditor: ReadonlySet<string> | undefined;

  function judge(text: string, channel: Channel): KeyFault | undefined {
    const read = release.readKeyText(text, channel);
    if (read.kind === 'number') return undefined;
    const isLogged = read.kind === 'unreadable';
    const names = namesRead(text);
    if (!isMolang(text) && !names.some((name) => placeholders.has(name))) return { fault: 'typo', isLogged };
    if (read.kind === 'unreadable') {
      return read.fault
        ? { fault: 'molang-unsupported', reason: read.fault.reason, isLogged }
        : { fault: 'molang', isLogged };
    }
    onlyInEditor ??= namesSetInEditor(model, placeholders);
    const lacks = [...read.lacks, ...names.filter((name) => onlyInEditor!.has(name))];
    return lacks.length > 0 ? { fault: 'value-missing', reason: lacks.join(', '), isLogged } : undefined;
  }

  return (text, channel) => {
    if (text === '') return undefined;
    if (!verdicts.has(text)) verdicts.set(text, judge(text, channel));
    return verdicts.get(text);
  };
}

/** The variables that a placeholder or a timeline script sets, and no key. The server runs neither. */
function namesSetInEditor({ animations }: Model, placeholders: ReadonlySet<string>): Set<string> {
  const scripts = animations.flatMap(({ otherEffectKeys }) =>
    otherEffectKeys.filter(({ channel }) => channel === 'timeline'),
  );
  const names = new Set([
    ...[...placeholders].flatMap(namesRead),
    ...scripts.flatMap(({ text }) => namesAssigned(text)),
  ]);
  if (names.size === 0) return names;
  const keys = animations.flatMap(({ tracks }) =>
    tracks.flatMap((track) => CHANNELS.flatMap((channel) => track.keys[channel])),
  );
  for (const value of new Set(keys.flatMap(({ pre, post = [] }) => [...pre, ...post]))) {
    if (typeof value === 'string' && value.includes('=')) for (const name of namesAssigned(value)) names.delete(name);
  }
  return new Set([...names].filter((name) => !name.startsWith('query.')));
}

/** Whether a smooth segment starts on this key, which has two points. */
export function slipsInBlockbench({ post, interpolation }: Key, index: number, keys: readonly Key[]): boolean {
  const next = keys[index + 1];
  return post !== undefined && next !== undefined && [interpolation, next.interpolation].includes('catmullrom');
}

/** Whether the server weighs an animation otherwise than Blockbench, which runs Molang and takes no weight below 0. */
export function ignoresBlendWeight(animation: Animation, release: Release): boolean {
  const weight = animation.blendWeight === '' ? 1 : plainNumber(animation.blendWeight);
  return weight === undefined || Math.max(0, weight) !== release.states.weightOf(animation);
}
