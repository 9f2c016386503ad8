// What Blockbench's Display mode stores in a model's file.
import { round } from '../../base/math/scalar';
import { isZero, ONE, perAxis, scaled, type Vec3, ZERO } from '../../base/math/vector';
import { isObject, type JsonObject } from '../../files/json';
import { readObject, readVector } from '../../files/json-values';
import { quote } from '../../problems/wording';

const SLOTS = [
  ...['thirdperson_righthand', 'thirdperson_lefthand', 'firstperson_righthand', 'firstperson_lefthand'],
  ...['ground', 'gui', 'head', 'fixed', 'on_shelf'],
];
/** The game clamps a display scale to this. */
const LARGEST_SCALE = 4;

export type ItemTransforms = Map<string, Record<'rotation' | 'translation' | 'scale', Vec3>>;

/** A left hand that is absent follows the right, so it stays absent. Throws `FileRefused`. */
export function readItemTransforms(document: JsonObject): ItemTransforms {
  const display = readObject(document.display);
  return new Map(
    SLOTS.filter((slot) => !isLeft(slot) || isObject(display[slot])).map((slot) => {
      const part = (name: string, fallback = ZERO): Vec3 =>
        readVector(readObject(display[slot])[name], () => `the display setting ${quote(slot)}`, fallback);
      return [slot, { rotation: part('rotation'), translation: part('translation'), scale: part('scale', ONE) }];
    }),
  );
}

/** Whether the author has used Display mode. */
export const hasTransforms = ({ display }: JsonObject): boolean =>
  SLOTS.some((slot) => isObject(readObject(display)[slot]));

const isLeft = (slot: string): boolean => slot.endsWith('lefthand');

/** How many times every slot can still be enlarged. */
export const roomToEnlarge = (transforms: ItemTransforms): number =>
  LARGEST_SCALE / Math.max(...[...transforms.values()].flatMap(({ scale }) => scale.map(Math.abs)));

/** An item model's `display`, for cubes that were made `shrink` times smaller. */
export function transformsJson(transforms: ItemTransforms, shrink: number): JsonObject | undefined {
  const tidy = (vector: Vec3): Vec3 => perAxis((axis) => round(vector[axis]));
  const slots = [...transforms].flatMap(([slot, transform]) => {
    const [rotation, translation] = [tidy(transform.rotation), tidy(transform.translation)];
    const scale = tidy(scaled(transform.scale, shrink));
    const json = {
      ...(!isZero(rotation) && { rotation }),
      ...(!isZero(translation) && { translation }),
      ...(scale.some((factor) => factor !== 1) && { scale }),
    };
    return isLeft(slot) || Object.keys(json).length > 0 ? [[slot, json]] : [];
  });
  return slots.length > 0 ? Object.fromEntries(slots) : undefined;
}
