import type { ParsedText } from '../../data/sjson/parse';
import { childOf, stringOf, type ValueNode } from '../../data/sjson/tree';
import { isBowStateName } from '../../model/names';
import { quote } from '../../problems/wording';
import {
  blocksWithoutItem,
  gameItems,
  materialAdvice,
  materialId,
  NAME_AN_ITEM,
  NEWEST_LISTED,
} from '../../server/materials';
import type { ItemRefusal } from '../../server/release';

const ITEM_ID = /^[a-z0-9._-]{1,128}$/;
const ENCHANTMENT = /^([a-z0-9._-]+:[a-z0-9._/-]+),0*[1-9]\d*$/;

type Refuse = (reason: string, fix: string, at?: ValueNode) => ItemRefusal[];
const skip: Refuse = (reason, fix, at) => [{ loses: 'item', reason, fix, at }];
const fail: Refuse = (reason, fix, at) => [{ loses: 'catalogue', reason, fix, at }];

export function itemRefusals(baseName: string, { root, whole, faults }: ParsedText): ItemRefusal[] {
  if (!whole)
    return [{ loses: 'catalogue', reason: 'it is not valid YAML', fix: 'Fix the YAML.', at: faults[0]?.span }];
  const [isEnabled, material, scripts, enchantments, weapon] = [
    'isEnabled',
    'material',
    'scripts',
    'enchantments',
    'weapon',
  ].map((key) => given(childOf(root, key)));

  if (isEnabled && (isEnabled.kind !== 'scalar' || typeof isEnabled.value !== 'boolean'))
    return fail('its isEnabled is not true or false', 'Write true or false, without quotes.', isEnabled);
  if (isEnabled?.value === false || isBowStateName(baseName)) return [];
  if (!material) return weapon ? skip('its weapon has no material', 'Give it a material.', weapon) : [];
  return [
    ...(ITEM_ID.test(baseName.toLowerCase())
      ? []
      : fail('its name is no item id', 'Name it, and its model, with up to 128 of a to z, digits, dots, _ and -.')),
    ...materialRefusals(material),
    ...(entriesIn(scripts).length > 0
      ? skip('it has scripts', 'Empty the list: only props have scripts.', scripts)
      : []),
    ...enchantmentRefusals(entriesIn(enchantments)),
    ...(weapon && !/^(wand|staff)$/i.test(stringOf(childOf(weapon, 'type')) ?? '')
      ? skip('its weapon has no known type', 'Set the weapon’s type to WAND or STAFF.', weapon)
      : []),
  ];
}

/** A key that is left empty counts as absent. */
const given = (node: ValueNode | undefined): ValueNode | undefined =>
  node?.kind === 'scalar' && (node.value === null || stringOf(node)?.trim() === '') ? undefined : node;

const entriesIn = (node: ValueNode | undefined): ValueNode[] =>
  node?.kind === 'array' ? node.items : node ? [node] : [];

function materialRefusals(node: ValueNode): ItemRefusal[] {
  const text = stringOf(node);
  if (text === undefined) return fail('its material is not text', NAME_AN_ITEM, node);
  const id = materialId(text);
  if (gameItems().has(id)) return [];
  const fix = materialAdvice(id);
  if (blocksWithoutItem().has(id)) return fail(`its material ${quote(text)} is a block, and no item`, fix, node);
  return skip(`the game, up to ${NEWEST_LISTED}, has no material ${quote(text)}`, fix, node);
}

function enchantmentRefusals(entries: ValueNode[]): ItemRefusal[] {
  const seen = new Set<string>();
  return entries.flatMap((node) => {
    const text = stringOf(node)?.trim() ?? '';
    const which = `the enchantment ${quote(text)}`;
    const fix = 'Write each enchantment in lower case, with its namespace and level, as in minecraft:unbreaking,3.';
    if (text !== '' && !text.includes(':')) return skip(`${which} has no namespace`, fix, node);
    const id = ENCHANTMENT.exec(text)?.[1];
    if (id === undefined) return fail(`${which} is malformed`, fix, node);
    if (seen.has(id)) return fail(`${which} is repeated`, 'List each enchantment once.', node);
    seen.add(id);
    return [];
  });
}
