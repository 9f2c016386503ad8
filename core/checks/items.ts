import { groupBy } from '../base/group';
import { remembered } from '../base/remember';
import type { TypeSource } from '../data/types/type-file';
import { parseYaml } from '../data/yaml/parse';
import { nameOf, withoutExtension } from '../files/paths';
import { type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import type { Release } from '../server/release';

const parsed = remembered(({ text }: TypeSource) => parseYaml(text));

/** The custom items that a release refuses, among the `.yml` files of a models folder. */
export function skippedItems(ymls: readonly TypeSource[], release: Release): Problem[] {
  return ymls.flatMap((yml) => {
    const baseName = withoutExtension(nameOf(yml.file));
    const refusals = release.itemRefusals(baseName, () => parsed(yml));
    return [...groupBy(refusals, ({ loses }) => loses)].map(([fault, alike]) => {
      const reasons = listed(alike.map(({ reason }) => reason));
      return problem('item-skipped', yml.file, {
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
  });
}
