import { plainPath } from '../data/types/resource';
import { folded, inFolder, isPlainPath } from '../files/paths';
import { quote } from '../problems/wording';
import type { FileSet } from '../references/file-set';
import { newPathFault, spelledFolder } from '../references/target';
import { NewFileRefused } from './request';

export interface Naming {
  folder: string;
  /** With its first dot. */
  ending: string;
  /** Why a name cannot be had, apart from a file at its own path. */
  rival?: (name: string) => string | undefined;
}

/** The project path of a folder as people type it. It need not exist. */
export function chosenFolder(typed: string, files: FileSet): string {
  const folder = plainPath(typed.trim()).replace(/^\.$|(?<=.)\/$/, '');
  if (folder && !isPlainPath(folder)) throw new NewFileRefused(`${typed} is not a folder inside the project.`);
  return spelledFolder(folder, files);
}

/** `wanted` if it is free, else the next number: after `puff` and after `puff_2` alike. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  const [, stem = wanted, digits = '1'] = /^(.+)_([1-9]\d{0,5})$/.exec(wanted) ?? [];
  let name = wanted;
  for (let number = Number(digits) + 1; isTaken(name); number++) name = `${stem}_${number}`;
  return name;
}

/** The typed name if it can be had, or without one a free name like `suggested`. */
export function chosenName(typed: string | undefined, suggested: string, naming: Naming, files: FileSet): string {
  const { folder, ending, rival } = naming;
  const pathOf = (name: string): string => inFolder(folder, name + ending);
  const name =
    typed === undefined
      ? freeName(suggested, (tried) => (files.find(pathOf(tried)) ?? rival?.(tried)) !== undefined)
      : withoutEnding(typed.trim(), ending);
  if (name === '') throw new NewFileRefused('Give it a name.');
  if (/[/\\]/.test(name)) throw new NewFileRefused(`The name ${quote(name)} cannot hold a slash.`);
  const fault = newPathFault(pathOf(name), files) ?? rival?.(name);
  if (fault) throw new NewFileRefused(fault);
  return name;
}

const withoutEnding = (name: string, ending: string): string =>
  folded(name).endsWith(folded(ending)) ? name.slice(0, -ending.length) : name;
