import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { positionAt } from '../../files/text';
import type { ParticleKey } from '../../model/animation';
import type { Model } from '../../model/model';
import type { JsonPath } from '../../particles/effect/findings';
import type { Place } from '../../problems/problem';
import { quote } from '../../problems/wording';
import type { InspectedEffect } from '../../server/effects/import';
import type { ImportedEffect } from '../../server/effects/imported';
import { namedKeys } from '../../server/effects/keys';

const MOST_PLACES = 100;

export type PlacedKey = ParticleKey & { place: Place & { animation: string } };

export function placedKeys(model: Model): PlacedKey[] {
  return model.animations.flatMap((animation) =>
    namedKeys(animation).map((key) => ({
      ...key,
      place: { animation: animation.name, effect: key.effect, time: key.time },
    })),
  );
}

export const placeOfFile = ({ name, file }: ImportedEffect): Place => ({ effect: name, path: file });

/** The line and column of each value in an effect's file. With an `offset`, of that character of its text. */
export function placesIn(
  effect: ImportedEffect,
  values: readonly { path: JsonPath; offset?: number; detail?: string }[],
): Place[] {
  if (values.length === 0) return [];
  const { text } = effect;
  const tree = parseTree(text)!;
  return values.slice(0, MOST_PLACES).map(({ path, offset, detail }) => {
    let at = findNodeAtLocation(tree, path)?.offset ?? 0;
    // Past the opening quote, and over escapes, which are longer in the file than in the text.
    for (let read = -1; offset !== undefined && read < offset; read++) {
      at += text[at] !== '\\' ? 1 : text[at + 1] === 'u' ? 6 : 2;
    }
    return { ...placeOfFile(effect), ...positionAt(text, at), detail };
  });
}

/** The line of a component, or else the start of a file that lacks it. */
export function placeOfComponent({ imported, reading }: InspectedEffect, name: string): Place {
  return placesIn(imported, [{ path: reading.componentPaths.get(name) ?? [] }])[0]!;
}

export const lineAndColumn = ({ line, column }: Place): string => `line ${line}, column ${column}`;

export const describeFault = ({ source, reason }: { source: string; reason: string }): string =>
  `${quote(source)}: ${reason}`;

/** What the server's console says of any effect that it does not load. */
export function notFoundLog(model: Model, keys: readonly PlacedKey[], name: string): string {
  const animation = keys.find(({ effect }) => effect === name)?.place.animation;
  return `Particle effect '${name}' used by animation '${animation}' in ${model.id} was not found`;
}
