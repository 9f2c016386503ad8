import type { ParsedText } from '../data/sjson/parse';
import { childOf } from '../data/sjson/tree';
import { nameOf, withoutExtension } from '../files/paths';
import { isBowStateName } from '../model/names';
import { type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { blocksWithoutItem, gameItems, materialAdvice, materialId, NEWEST_LISTED } from '../server/materials';
import type { ItemRefusal } from '../server/release';

/** `refusals` are what the release has against this `.yml`. */
export function unknownMaterial(file: string, yml: ParsedText, refusals: readonly ItemRefusal[]): Problem[] {
  const [node, isEnabled] = ['material', 'isEnabled'].map((key) => childOf(yml.root, key));
  if (!yml.whole || node?.kind !== 'scalar' || isBowStateName(withoutExtension(nameOf(file)))) return [];
  const written = `${node.value ?? ''}`;
  const id = materialId(written);
  if (written.trim() === '' || (isEnabled?.kind === 'scalar' && isEnabled.value === false) || gameItems().has(id))
    return [];

  const isBlock = blocksWithoutItem().has(id);
  const cause = isBlock
    ? `${quote(written)} is a block that has no item`
    : `The game, up to ${NEWEST_LISTED}, has no item ${quote(written)}`;
  const outcome = isBlock || refusals.length > 0 ? 'players cannot be given it' : 'the server makes this one of paper';
  const isRefused = refusals.some(({ at }) => at === node);
  return [
    problem('material-unknown', file, {
      message: isRefused
        ? `${cause}. That is the cause of this file’s item-skipped error.`
        : `${cause}, so ${outcome}.`,
      fix: materialAdvice(id),
      places: [{ line: node.line, column: node.column, detail: written }],
    }),
  ];
}
