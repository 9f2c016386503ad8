// Fixes to a custom item's `.yml`.
import { type ValueNode, childOf, stringOf } from '../../data/sjson/tree';
import { quote } from '../../problems/wording';
import { blocksWithoutItem, gameItems, materialId } from '../../server/materials';
import { respellings, surelyMeant } from '../near-miss';
import { type SourceChange, forAll } from '../remedy';
import { misspeltAt } from './respell';
import type { ProjectFixer } from './subject';

const ENCHANTMENTS = `aqua_affinity bane_of_arthropods binding_curse blast_protection breach channeling density
  depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune frost_walker impaling infinity
  knockback looting loyalty luck_of_the_sea lunge lure mending multishot piercing power projectile_protection protection
  punch quick_charge respiration riptide sharpness silk_touch smite soul_speed sweeping_edge swift_sneak thorns
  unbreaking vanishing_curse wind_burst`.split(/\s+/);

const LOOSE_ENCHANTMENT = /^(?:([\w.-]+):)??([a-z][\w ./-]*?)(?:\s*[,: ]\s*(0*[1-9]\d*))?$/i;

/** A name without a namespace is taken as the game's only if the game has it. */
function enchantmentIn(node: ValueNode): { id: string; level?: string } | undefined {
  const [, namespace, name, level] = LOOSE_ENCHANTMENT.exec(stringOf(node)?.trim().slice(0, 200) ?? '') ?? [];
  const meant = name && (namespace ? name.replaceAll(' ', '_') : surelyMeant(name, ENCHANTMENTS));
  return meant ? { id: `${namespace ?? 'minecraft'}:${meant}`.toLowerCase(), level } : undefined;
}

export const mendItem: ProjectFixer = ({ file, places }, project) => {
  const { root, whole } = project.document(file);
  if (!whole) return [];
  const isFaulty = (node?: ValueNode): node is ValueNode =>
    places.some(({ line, column }) => line === node?.line && column === node?.column);
  const [isEnabled, material, scripts, list] = ['isEnabled', 'material', 'scripts', 'enchantments'].map((key) =>
    childOf(root, key),
  );
  const setting = (path: [string, number?], node: ValueNode, value: string | boolean): SourceChange => ({
    what: path[0],
    before: quote(stringOf(node) ?? ''),
    after: JSON.stringify(value),
    edits: [{ action: 'set', path: path.filter((step) => step !== undefined), value }],
  });

  const sure: SourceChange[] = [];
  const levelless: SourceChange[] = [];
  const flag = stringOf(isEnabled)?.trim().toLowerCase();
  if (isFaulty(isEnabled) && (flag === 'true' || flag === 'false'))
    sure.push(setting(['isEnabled'], isEnabled, flag === 'true'));
  const entries = list?.kind === 'array' ? list.items : list ? [list] : [];
  const read = entries.slice(0, 200).map(enchantmentIn);
  read.forEach((enchantment, index) => {
    const node = entries[index];
    if (!enchantment || !isFaulty(node)) return;
    const { id, level } = enchantment;
    const path: [string, number?] = ['enchantments', list === node ? undefined : index];
    const alike = read.filter((other) => other?.id === id);
    // One enchantment twice would stop every item from loading, and which level is meant is not ours to say.
    if (alike.some((other) => other!.level !== level)) return;
    const kept = entries.find((each, i) => read[i]?.id === id && !isFaulty(each)) ?? entries[read.indexOf(alike[0])];
    if (kept === node) (level ? sure : levelless).push(setting(path, node, `${id},${level ?? 1}`));
    else
      sure.push({
        what: 'A repeated enchantment',
        before: quote(id),
        edits: [{ action: 'remove', path: ['enchantments', index] }],
      });
  });

  const written = (isFaulty(material) && stringOf(material)) || '';
  const isMisspelt = written !== '' && !blocksWithoutItem().has(materialId(written));
  const materials = isMisspelt ? [...gameItems()].map((id) => id.toUpperCase()) : [];
  const noScripts: SourceChange = {
    what: 'scripts',
    after: '[]',
    edits: [{ action: 'set', path: ['scripts'], value: [] }],
  };
  return [
    ...forAll(sure, (change) => change),
    ...(isMisspelt
      ? respellings([misspeltAt(file, ['material'], 'value', materialId(written).toUpperCase(), materials)])
      : []),
    ...forAll(levelless, (change) => change, 'Give the enchantments level 1'),
    ...forAll(isFaulty(scripts) ? [noScripts] : [], (change) => change, 'Empty the list of scripts'),
  ];
};
