import type { Json } from '../sjson/tree';
import { numberIn } from '../sjson/words';
import { type JsonBlock, fieldOf } from '../types/type';

/** An `editor` block with its synonyms resolved. A key that is absent, or of the wrong kind, is undefined. */
export type Hints = ReturnType<typeof hintsOf>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The table below is the type.
export function hintsOf(editor: JsonBlock) {
  const first = <T>(read: (value: Json | undefined) => T | undefined, keys: string[]): T | undefined =>
    keys.map((key) => read(fieldOf(editor, key))).find((value) => value !== undefined);
  const text = (...keys: string[]): string | undefined =>
    first((value) => (typeof value === 'string' ? value : undefined), keys);
  const number = (...keys: string[]): number | undefined => first((value) => numberIn(String(value)), keys);
  const flag = (key: string, otherwise: boolean): boolean => String(fieldOf(editor, key) ?? otherwise) === 'true';
  const itemLabels = fieldOf(editor, 'itemLabels');

  return {
    label: text('label'),
    description: text('description'),
    order: number('order', 'priority'),
    control: text('control', 'displayType'),
    suffix: text('suffixLabel', 'suffix'),
    isReadOnly: flag('isReadOnly', false),
    showLabel: flag('showLabel', true),
    showValue: flag('showValue', true),
    min: number('min'),
    max: number('max'),
    step: number('step'),
    decimal: number('decimal'),
    options: fieldOf(editor, 'options'),
    caseLabels: fieldOf(editor, 'case_labels'),
    isMultiline: flag('isMultiline', false),
    lineRows: number('lineRows'),
    browseType: text('browseType'),
    browseTitle: text('browseTitle'),
    browseFilter: text('browseFilter'),
    placeholder: text('placeholder'),
    titleField: text('titleField'),
    itemLabel: text('itemLabel'),
    itemLabels: Array.isArray(itemLabels) ? itemLabels.map(String) : undefined,
    isHidden: flag('isHidden', false),
    isSparse: flag('isSparse', false),
    isCollapsed: flag('isCollapsed', false),
    inheritsFromRoot: flag('inheritsFromRoot', false),
  };
}

/** `maxParticles`, `max_particles` and `types/max-particles` all give "Max particles". */
export function labelFor(key: string): string {
  const words = key
    .replace(/^.*[/:]/, '')
    .replace(
      /(\p{Ll})(\p{Lu})(?!\p{Lu})/gu,
      (_, before: string, capital: string) => `${before} ${capital.toLowerCase()}`,
    )
    .replace(/[_-]+/g, ' ')
    .trim();
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : key;
}
