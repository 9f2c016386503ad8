import type { FoundFile } from '../../files/host';
import { parseJson } from '../../files/json';
import type { Runner } from '../../particles/effect/effect';
import { type EffectReading, readEffect } from '../../particles/effect/read';

/** A model's effects as the import found them. It is plain data, so it crosses threads. */
export interface ModelEffects {
  effects: ImportedEffect[];
  /** The custom item that the model's `.yml` makes of it. Only asked of a model with particle keys. */
  itemId?: string;
}

export interface ImportedEffect {
  /** As keys spell it. An effect that only events start goes by its identifier. */
  name: string;
  /** Cleaned, and unique in the model. */
  packName: string;
  file: string;
  text: string;
  texture?: FoundFile;
  /** False for an effect that the server refuses, or that only events start. */
  runsOnJava: boolean;
  /** In a baked model: what the server loads in its place, by the names that the server knows. */
  copies?: ImportedEffect[];
  /** On each of those: the name of the author's effect. */
  copyOf?: string;
}

/** What the server plays for Java players. */
export const effectsOnJava = (effects: readonly ImportedEffect[]): ImportedEffect[] =>
  effects.flatMap((effect) => effect.copies ?? effect).filter(({ runsOnJava }) => runsOnJava);

export const NO_EFFECTS: ModelEffects = { effects: [] };

function jsonOf({ text }: Pick<ImportedEffect, 'text'>): unknown {
  const parsed = parseJson(text);
  return parsed.fault ? undefined : parsed.value;
}

export const readImported = (effect: Pick<ImportedEffect, 'text'>, runner: Runner): EffectReading =>
  readEffect(jsonOf(effect), runner);

/** The author's components that neither the server nor baking's copies play. `reading` is of the author's file. */
export function droppedOnJava({ copies }: ImportedEffect, reading: EffectReading): string[] {
  const inCopies = copies?.flatMap((copy) => readImported(copy, 'server').notOnJava);
  return reading.notOnJava.filter((name) => inCopies?.includes(name) ?? true);
}

/** The server fixes what an effect is called in the Bedrock bundle. */
export const bundleIdentifier = (modelId: string, { packName }: Pick<ImportedEffect, 'packName'>): string =>
  `fmm:${modelId}_${packName}`;
