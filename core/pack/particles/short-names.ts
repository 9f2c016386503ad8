// Bedrock refuses a whole file for one locator or effect name that it does not like.
import type { Model } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { ModelEffects } from '../../server/effects/imported';
import { locatorsOf } from '../../server/effects/keys';

/** From the author's names to the bundle's. */
export type ShortNames = ReadonlyMap<string, string>;

export const locatorShortNames = (model: Pick<Model, 'bones'>): ShortNames => shortNames([...locatorsOf(model).keys()]);

export const effectShortNames = ({ effects }: ModelEffects): ShortNames => shortNames(effects.map(({ name }) => name));

const legal = (name: string): string => name.replace(/[^\w.-]/gu, '_');

/** Names that are legal already choose first. The results differ in more than letter case, which Bedrock may ignore. */
function shortNames(names: readonly string[]): ShortNames {
  const numbered = nameDispenser();
  return new Map(
    names
      .toSorted((a, b) => Number(legal(a) !== a) - Number(legal(b) !== b))
      .map((name) => {
        const wanted = legal(name);
        return [name, wanted + numbered(wanted.toLowerCase()).slice(wanted.length)];
      }),
  );
}
