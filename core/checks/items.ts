import { groupBy } from '../base/group';
import { remembered } from '../base/remember';
import type { TypeSource } from '../data/types/type-file';
import { parseYaml } from '../data/yaml/parse';
import { nameOf, withoutExtension } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import type { ItemRefusal, Release } from '../server/release';
import { unknownMaterial } from './materials';

const parsed = remembered(({ text }: TypeSource) => parseYaml(text));

/** What is wrong with the custom items among the `.yml` files of a models folder. */
export function itemProblems(ymls: readonly TypeSource[], release: Release): Problem[] {
  return ymls.flatMap((yml) => {
    const refusals = release.itemRefusals(withoutExtension(nameOf(yml.file)), parsed(yml));
    return [...skippedItem(yml.file, refusals), ...unknownMaterial(yml.file, parsed(yml), refusals)];
  });
}

function skippedItem(file: string, refusals: readonly ItemRefusal[]): Problem[] {
  return [...groupBy(refusals, ({ loses }) => loses)].map(([fault, alike]) => {
    const reasons = listed(alike.map(({ reason }) => reason));
    return problem('item-skipped', file, {
      fault,
      message:
        fault === 'item'
          ? `The server skips this item, because ${reasons}. Players cannot be given it.`
          : `This file stops the server from loading any custom item, because ${reasons}.`,
      fix: [...new Set(alike.map(({ fix }) => fix))].join(' '),
      ...(fault === 'item' && { serverLog: '[FMM Items] Skipping …' }),
      places: alike.flatMap(({ at, reason }) => (at ? { line: at.line, column: at.column, detail: reason } : [])),
    });
  });
}
