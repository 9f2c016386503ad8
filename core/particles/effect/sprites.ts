// An item display cannot move its UVs, so the server bakes each picture that a particle could show into a sprite.
import { splitMix64 } from '../../base/math/random';
import { clamp } from '../../base/math/scalar';
import type { UvRect } from '../../model/model';
import type { Expression, Scope } from '../../molang/scope';
import { type ExpressionPair, WHOLE_IMAGE } from './effect';
import type { EffectReading } from './read';
import { builtInsOf } from './variables';

export const MOST_VARIANTS = 16;
const SAMPLES = 64;
const SEED = 42;
const SAME_PLACE = 1e-6;

type Corner = readonly [u: number, v: number];

export interface SpriteSheet {
  /** Where each variant starts, in the effect's own UV units. Sorted by v, then u. */
  variants: Corner[];
  frames: number;
  /** Whether the effect has more variants than the server keeps. */
  isCapped: boolean;
  /** Of the sprite numbered variant × frames + frame, as fractions of the image. */
  rectOf(sprite: number): UvRect;
}

const ONE_SPRITE: SpriteSheet = { variants: [[0, 0]], frames: 1, isCapped: false, rectOf: () => WHOLE_IMAGE };

export function spriteSheetOf({ effect, scope }: EffectReading, hasTexture: boolean): SpriteSheet {
  const { region } = effect.appearance;
  if (!region || !hasTexture) return ONE_SPRITE;

  const corners = sampleCorners(region.corner, scope);
  const once = (expression?: Expression): number => withoutVariables(scope, () => expression?.evaluate() ?? 0);
  const [width, height] = region.size.map(once);
  const [stepU = 0, stepV = 0] = region.flipbook?.step.map(once) ?? [];
  const frames = Math.max(1, Math.round(once(region.flipbook?.frames)));

  const variants = corners.slice(0, MOST_VARIANTS).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  // Newer clients refuse a model whose UVs leave its image.
  const across = (u: number): number => clamp(u / region.textureWidth, 0, 1);
  const down = (v: number): number => clamp(v / region.textureHeight, 0, 1);
  return {
    variants,
    frames,
    isCapped: corners.length > MOST_VARIANTS,
    rectOf(sprite) {
      if (region.textureWidth <= 0 || region.textureHeight <= 0) return WHOLE_IMAGE;
      const [baseU, baseV] = variants[Math.floor(sprite / frames)]!;
      const u = baseU + stepU * (sprite % frames);
      const v = baseV + stepV * (sprite % frames);
      return [across(u), down(v), across(u + width!), down(v + height!)];
    },
  };
}

/** The server asks for sprites by number, so every draw must be its own. One more than it keeps shows that it is capped. */
function sampleCorners([u, v]: ExpressionPair, scope: Scope): Corner[] {
  if (u.isConstant && v.isConstant) return [[u.evaluate(), v.evaluate()]];
  const [particle, emitter] = [builtInsOf(scope, 'particle'), builtInsOf(scope, 'emitter')];
  const { random } = scope;
  scope.random = splitMix64(SEED);
  const corners: Corner[] = [];
  for (let sample = 0; sample < SAMPLES && corners.length <= MOST_VARIANTS; sample++) {
    const corner = withoutVariables(scope, (): Corner => {
      particle.randoms.forEach((slot, i) => {
        scope.values[slot] = scope.values[emitter.randoms[i]!] = [0, 0.9999][sample] ?? scope.random();
      });
      return [u.evaluate(), v.evaluate()];
    });
    const isKnown = corners.some((known) => known.every((at, axis) => Math.abs(at - corner[axis]!) < SAME_PLACE));
    if (!isKnown) corners.push(corner);
  }
  scope.random = random;
  return corners;
}

/** Whatever `work` sets is forgotten. */
function withoutVariables<Result>(scope: Scope, work: () => Result): Result {
  const untouched = scope.values.slice();
  const result = work();
  scope.values.set(untouched);
  return result;
}

export const spriteCount = ({ variants, frames }: SpriteSheet): number => variants.length * frames;
