// Java has no alpha. Where the author has chosen so, its particles shrink instead.
import { round } from '../../base/math/scalar';
import { isObject } from '../../files/json';
import { readList } from '../../files/json-values';
import { assignment, type MolangValue } from '../../molang/rewrite';
import type { Effect } from '../../particles/effect/effect';
import type { Sketch } from './sketch';

const [ALONG, ALPHA, VALUE] = ['variable.baked_along', 'variable.baked_alpha', 'variable.baked_value'];

/** The particle's area follows its alpha, so that it covers about as much of what is behind it. False if it cannot. */
export function shrinkForFade(sketch: Sketch, effect: Effect): boolean {
  const billboard = 'particle_appearance_billboard';
  const alpha = alphaStatements(sketch, effect);
  const size = (sketch.fieldsOf(billboard).size ??
    effect.appearance.size.map((side) => side.evaluate())) as MolangValue[];
  const shrunk = size.map((side) => {
    const setting = assignment(VALUE, side);
    return alpha && setting && `${alpha} ${setting} return ${VALUE} * math.sqrt(math.clamp(${ALPHA}, 0, 1));`;
  });
  sketch.assign(billboard, { size: shrunk });
  return shrunk.every(Boolean);
}

/** From each stop on, the alpha goes its share of the way to that of the next. */
function alphaStatements(sketch: Sketch, { appearance: { tint } }: Effect): string | undefined {
  const { color } = sketch.fieldsOf('particle_appearance_tinting');
  const written = isObject(color) ? stopsInOrder(color.gradient as object) : [color];
  const statements = tint.stops.map(({ at, colour: [, , , alpha] }, index) => {
    const value = alpha.isConstant ? round(alpha.evaluate()) : (readList(written[index])[3] as MolangValue);
    if (index === 0) return assignment(ALPHA, value);
    const from = tint.stops[index - 1]!.at;
    const share = at > from ? `math.clamp((${ALONG} - (${from})) / ${round(at - from, 9)}, 0, 1)` : `${ALONG} >= ${at}`;
    const setting = assignment(VALUE, value);
    return setting && `${setting} ${ALPHA} = math.lerp(${ALPHA}, ${VALUE}, ${share});`;
  });
  if (isObject(color)) statements.unshift(assignment(ALONG, color.interpolant as MolangValue));
  return statements.includes(undefined) ? undefined : statements.join(' ');
}

/** Of a list, or of an object whose keys are numbers. */
const stopsInOrder = (gradient: object): unknown[] =>
  Object.entries(gradient)
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, stop]) => stop as unknown);
