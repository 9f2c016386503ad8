import { removeValue, setValue } from '../data/sjson/edit';
import { parseSjson } from '../data/sjson/parse';
import { type ValueNode, type ValuePath, childOf, entriesOf, stringOf } from '../data/sjson/tree';
import { folded } from '../files/paths';
import { plainMute, settingsFormat } from './load';
import type { Mute } from './settings';

/** How a settings file starts. It states its format, so that a later release knows what it is reading. */
export const newSettingsText = (): string => `format = ${settingsFormat()}\n`;

export function withMute(text: string, mute: Mute): string {
  const { code, fault, file } = mute;
  const mutes = childOf(parseSjson(text).root, 'mute');
  const written = { code, ...(fault && { fault }), ...(file && { file }) };
  if (!mutes || mutes.kind === 'scalar') return withMute(setValue(text, ['mute'], []), mute);
  // A lone mute that lacks its brackets goes into the list, rather than being lost.
  if (mutes.kind === 'object') {
    const [before, lone, after] = [
      text.slice(0, mutes.start),
      text.slice(mutes.start, mutes.end),
      text.slice(mutes.end),
    ];
    return withMute(`${before}[${lone}]${after}`, mute);
  }
  const isThere = mutes.items.some((item) => isMute(item, mute));
  return isThere ? text : setValue(text, ['mute', mutes.items.length], written);
}

export function withoutMute(text: string, mute: Mute): string {
  const mutes = childOf(parseSjson(text).root, 'mute');
  const items = mutes?.kind === 'array' ? mutes.items : [];
  return items.reduceRight(
    (edited, item, index) => (isMute(item, mute) ? removeValue(edited, ['mute', index]) : edited),
    text,
  );
}

/** Points the mutes of files that have moved, in every profile too, at their new paths. */
export function withMutesMoved(text: string, moves: readonly { from: string; to: string }[]): string {
  const { root } = parseSjson(text);
  const newPaths = new Map(moves.map(({ from, to }) => [folded(from), to]));
  const profiles = childOf(root, 'profiles');
  const holders: [ValueNode, ValuePath][] = [[root, []]];
  if (profiles?.kind === 'object')
    for (const { key, value } of entriesOf(profiles).values()) holders.push([value, ['profiles', key]]);

  for (const [holder, at] of holders) {
    const mutes = childOf(holder, 'mute');
    for (const [index, mute] of (mutes?.kind === 'array' ? mutes.items : []).entries()) {
      const to = newPaths.get(folded(plainMute({ code: '', file: stringOf(childOf(mute, 'file')) ?? '' }).file));
      if (to !== undefined) text = setValue(text, [...at, 'mute', index, 'file'], to);
    }
  }
  return text;
}

function isMute(node: ValueNode, mute: Mute): boolean {
  const textAt = (key: string): string => stringOf(childOf(node, key)) ?? '';
  const { code, fault, file } = plainMute({ code: textAt('code'), fault: textAt('fault'), file: textAt('file') });
  return code === mute.code && fault === (mute.fault || undefined) && file === mute.file;
}
