import type { Fault } from '../data/sjson/fault';
import { childOf, stringOf, type ValueNode, type ValuePath } from '../data/sjson/tree';
import { suggestion } from '../data/types/suggest';
import { CATALOGUE, type Code } from '../problems/catalogue';
import { quote } from '../problems/wording';

/** The mutes that name no known code, or no fault of their code. */
export function muteFaults(settings: ValueNode, at: ValuePath): Fault[] {
  const mutes = childOf(settings, 'mute');
  return (mutes?.kind === 'array' ? mutes.items : []).flatMap((mute, index): Fault[] => {
    const [code = '', fault = ''] = ['code', 'fault'].map((key) => stringOf(childOf(mute, key))?.trim());
    const warn = (key: string, reason: string, fix: string, known?: string[]): Fault[] => {
      const place = { span: childOf(mute, key)!, path: [...at, 'mute', index, key], known };
      return [
        { code: 'data-invalid', severity: 'warning', message: `${reason}, so this mutes nothing.`, fix, ...place },
      ];
    };
    if (!code) return fault ? warn('fault', 'A fault needs its code', spelledOut(fault) ?? 'Add the code.') : [];
    if (!Object.hasOwn(CATALOGUE, code.toLowerCase())) {
      const fix = spelledOut(code) ?? suggestion(code, Object.keys(CATALOGUE));
      return warn('code', `No problem has the code ${quote(code)}`, fix, Object.keys(CATALOGUE));
    }
    const known = Object.keys(CATALOGUE[code.toLowerCase() as Code].faults ?? {});
    if (!fault || known.includes(fault.toLowerCase())) return [];
    return warn('fault', `The code ${quote(code)} has no fault ${quote(fault)}`, suggestion(fault, known), known);
  });
}

/** How to write a fault that was given alone, or copied whole from a report. */
function spelledOut(written: string): string | undefined {
  const fault = written.split(':').at(-1)!.trim().toLowerCase();
  const owner = Object.entries(CATALOGUE).find(([, { faults = {} }]) => Object.hasOwn(faults, fault));
  return owner && `Write code = "${owner[0]}" fault = "${fault}".`;
}
