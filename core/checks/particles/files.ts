// Effects and textures that are missing or cannot be read.
import { nameOf } from '../../files/paths';
import { clean } from '../../model/names';
import { PARTICLE_LIMITS } from '../../particles/limits';
import { type Problem, problem } from '../../problems/problem';
import { listed, naming, quote } from '../../problems/wording';
import type { InspectedEffect } from '../../server/effects/import';
import { texturePaths } from '../../server/effects/search';
import type { PreparedEffects } from './check-effects';
import { lineAndColumn, notFoundLog, placeOfFile, placesIn } from './places';

export function fileProblems(prepared: PreparedEffects): Problem[] {
  return [
    ...prepared.searches.flatMap((search) => searchProblems(search, prepared)),
    ...prepared.inspected.flatMap((effect) => [...missingTexture(effect, prepared), ...nameClash(effect, prepared)]),
    ...missingChildren(prepared),
    ...tooManyEffects(prepared),
  ];
}

function searchProblems(
  { name, paths, isFound, broken }: PreparedEffects['searches'][number],
  prepared: PreparedEffects,
): Problem[] {
  const { model, keys } = prepared;
  const serverLog = isFound ? undefined : notFoundLog(model, keys, name);
  if (broken.length === 0 && !isFound) {
    return [
      problem('particle-not-found', model.file, {
        message: `The effect ${quote(name)} is not found, so its keys do nothing. The server looks for ${listed(paths, 6)}.`,
        fix: 'Put the effect’s file beside the model, or in a particles folder there.',
        serverLog,
        places: keys.filter(({ effect }) => effect === name).map(({ place }) => place),
      }),
    ];
  }
  return broken.map(({ file, reason, ...position }) =>
    problem('particle-invalid', model.file, {
      severity: isFound ? 'warning' : 'error',
      message: `${file} cannot be read${position.line ? ` at ${lineAndColumn(position)}` : ''}: ${reason}. ${isFound ? `Another file plays as ${quote(name)} instead.` : `The keys of ${quote(name)} do nothing.`}`,
      fix: 'Correct the file, or save it again from Snowstorm.',
      serverLog,
      places: [{ effect: name, path: file, ...position, detail: reason }],
    }),
  );
}

function missingTexture({ imported, reading, brokenTextures }: InspectedEffect, { model }: PreparedEffects): Problem[] {
  if (imported.texture) return [];
  const { texture } = reading.effect;
  const [wanted] = texturePaths(model.file, imported.file, texture);
  const [broken] = brokenTextures;
  const cause = broken
    ? `cannot use ${broken.file}, because ${broken.reason}`
    : wanted
      ? `uses the texture ${quote(texture)}, and there is no ${nameOf(wanted)} beside it or the model`
      : 'names no texture';
  const path = ['particle_effect', 'description', 'basic_render_parameters', 'texture'];
  return [
    problem('particle-texture-missing', model.file, {
      message: `The effect ${quote(imported.name)} ${cause}. Java shows plain squares in the effect’s colour, and Bedrock shows the texture only if it is one of the game’s own.`,
      fix: 'Put the PNG beside the effect’s file.',
      serverLog: `… uses texture '${texture}', which is not next to ${nameOf(imported.file)}`,
      places: placesIn(imported, [{ path, detail: texture }]),
    }),
  ];
}

function nameClash({ imported, isChild }: InspectedEffect, { model, effects }: PreparedEffects): Problem[] {
  const first = effects.find(({ packName }) => packName === clean(imported.name));
  if (isChild || !first || first.file === imported.file) return [];
  return [
    problem('particle-name-clash', model.file, {
      message: `The effects ${quote(first.name)} and ${quote(imported.name)} are both ${quote(first.packName)} in the pack, so on Java one shows the other’s sprites.`,
      fix: 'Give them names that differ in more than letter case or punctuation.',
      editions: ['java'],
      places: [first, imported].map(placeOfFile),
    }),
  ];
}

function missingChildren({ model, missingChildren: missing }: PreparedEffects): Problem[] {
  if (missing.length === 0) return [];
  const identifiers = missing.map(({ identifier }) => identifier);
  return [
    problem('particle-child-missing', model.file, {
      message: `Events start the ${naming('effect', identifiers)}, which the pack does not hold, so Bedrock players do not see that part.`,
      fix: 'Put each beside the effect that starts it, named after its identifier: "demo:splash" is splash.particle.json.',
      places: missing.flatMap(({ parent, identifier }) =>
        placesIn(parent, [{ path: ['particle_effect', 'events'], detail: identifier }]),
      ),
    }),
  ];
}

function tooManyEffects({ model, leftOut }: PreparedEffects): Problem[] {
  if (leftOut.length === 0) return [];
  return [
    problem('file-too-large', model.file, {
      message: `The model is past the limit of ${PARTICLE_LIMITS.effects} effects, so the pack leaves out the ${naming('effect', leftOut)}.`,
      fix: 'Use fewer effects, and vary them with the keys’ scripts.',
    }),
  ];
}
