import { compareText } from '../../base/compare-text';
import { writtenHeights } from '../../model/geometry';
import type { Model } from '../../model/model';
import { clean } from '../../model/names';
import { type Attachment, nameTagAnchors, ON_ENTITY } from '../../server/posing/attachments';

// In pixels.
const BELOW_ANCHOR = 0.938 * 16;
const ABOVE_MODEL = 4;

/** A model has one: at the tag whose name sorts first, or else over its highest cube as written. */
export function nameplateOf({ bones }: Pick<Model, 'bones'>): Attachment[] {
  const nameOf = ({ bone }: Attachment): string => clean(bones[bone]!.name);
  const [first] = nameTagAnchors({ bones }, BELOW_ANCHOR).sort((a, b) => compareText(nameOf(a), nameOf(b)));
  if (first) return [first];
  const heights = writtenHeights({ bones });
  return heights ? [{ bone: 0, carrier: ON_ENTITY, point: [0, heights.highest, 0], drop: -ABOVE_MODEL }] : [];
}
