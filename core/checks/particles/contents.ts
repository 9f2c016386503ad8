// What is wrong inside an effect's file.
import { PARTICLE_LIMITS } from '../../particles/limits';
import { type Problem, problem } from '../../problems/problem';
import { quote } from '../../problems/wording';
import type { InspectedEffect } from '../../server/effects/import';
import { type FaultyExpression, faultyExpressions } from '../../server/effects/server-refusal';
import type { PreparedEffects } from './check-effects';
import { describeFault, lineAndColumn, notFoundLog, placeOfComponent, placesIn } from './places';
import { unknownQueryProblem } from './queries';

export function contentProblems(prepared: PreparedEffects): Problem[] {
  const checks = [brokenMolang, refusedMolang, unknownQueries, tooManyFrames, tooManySprites, misfits];
  return prepared.inspected.flatMap((effect) => checks.flatMap((check) => check(effect, prepared) ?? []));
}

const detailed = (fault: FaultyExpression): FaultyExpression & { detail: string } => ({
  ...fault,
  detail: describeFault(fault),
});

const refusedExpressions = ({ refusal }: InspectedEffect): FaultyExpression[] =>
  refusal && 'expressions' in refusal ? refusal.expressions : [];

function isAmong(expressions: readonly FaultyExpression[]): (expression: FaultyExpression) => boolean {
  const sources = new Set(expressions.map(({ source }) => source));
  return ({ source }) => sources.has(source);
}

function brokenMolang(effect: InspectedEffect, { model, keys }: PreparedEffects): Problem | undefined {
  const { imported, reading } = effect;
  const broken = faultyExpressions(reading);
  const places = placesIn(imported, broken.map(detailed));
  if (!places[0]) return undefined;
  const stopsJava = refusedExpressions(effect).some(isAmong(broken));
  return problem('molang-syntax', model.file, {
    message: `${imported.file} has a mistake at ${lineAndColumn(places[0])}, in ${places[0].detail}. Bedrock gets 0 in place of that expression${stopsJava ? ', and Java shows nothing of the effect' : ''}.`,
    fix: 'Correct the expression.',
    editions: stopsJava ? ['java', 'bedrock'] : ['bedrock'],
    serverLog: stopsJava ? notFoundLog(model, keys, imported.name) : undefined,
    places,
  });
}

function refusedMolang(effect: InspectedEffect, { model, keys }: PreparedEffects): Problem | undefined {
  const { imported } = effect;
  const isBroken = isAmong(faultyExpressions(effect.reading));
  const sound = refusedExpressions(effect).filter((expression) => !isBroken(expression));
  if (!sound[0]) return undefined;
  return problem('particle-java-rejected', model.file, {
    message: `Java shows nothing of the effect ${quote(imported.name)}, because of ${describeFault(sound[0])}. Bedrock plays it from this pack, though not from the server’s own.`,
    fix: 'Rewrite the expression with arithmetic, "?:" and the basic math functions.',
    serverLog: notFoundLog(model, keys, imported.name),
    places: placesIn(imported, sound.map(detailed)),
  });
}

function unknownQueries({ imported, reading }: InspectedEffect, { model }: PreparedEffects): Problem | undefined {
  const queries = reading.expressions.flatMap(({ path, onBedrock }) =>
    onBedrock!.unknownQueries.map(({ name, offset }) => ({ path, offset, detail: name })),
  );
  return unknownQueryProblem(model, imported.file, placesIn(imported, queries));
}

function tooManyFrames(effect: InspectedEffect, { model }: PreparedEffects): Problem | undefined {
  const { imported, refusal } = effect;
  if (!refusal || !('frames' in refusal)) return undefined;
  return problem('file-too-large', model.file, {
    message: `The flipbook of ${quote(imported.name)} has ${refusal.frames} frames, past the limit of ${PARTICLE_LIMITS.flipbookFrames}, so the pack holds no Java sprites for it.`,
    fix: 'Set max_frame to the number of frames in the texture.',
    editions: ['java'],
    places: [placeOfComponent(effect, 'particle_appearance_billboard')],
  });
}

function tooManySprites(effect: InspectedEffect, { model }: PreparedEffects): Problem | undefined {
  const { imported, refusal } = effect;
  if (!refusal || !('sprites' in refusal)) return undefined;
  return problem('file-too-large', model.file, {
    message: `With ${quote(imported.name)} the model’s effects need ${refusal.sprites} Java sprites, past the limit of ${PARTICLE_LIMITS.sprites}, so the pack holds none for it.`,
    fix: 'Use fewer flipbook frames, or fewer places in the texture.',
    editions: ['java'],
    places: [placeOfComponent(effect, 'particle_appearance_billboard')],
  });
}

function misfits({ imported, reading }: InspectedEffect, { model }: PreparedEffects): Problem | undefined {
  const found = [...reading.misfits.values()];
  const values = found.map(({ path, complaint }) => {
    const key = path.findLast((part) => typeof part === 'string');
    return { path, detail: `${quote(String(key))} ${complaint}` };
  });
  const places = placesIn(imported, values);
  if (!places[0]) return undefined;
  const outcome = found[0]!.isKept
    ? 'Bedrock gets it all the same, so the editions may differ.'
    : 'The views and Bedrock do without it, but the server may refuse the effect.';
  return problem('particle-value-invalid', model.file, {
    message: `In ${imported.file}, at ${lineAndColumn(places[0])}, ${places[0].detail}. ${outcome}`,
    fix: 'Correct the value, or save the effect again from Snowstorm.',
    places,
  });
}
