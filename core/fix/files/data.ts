// Fixes to settings, scenarios and other data files.
import type { Fault } from '../../data/sjson/fault';
import { childOf, nodeAt, stringOf } from '../../data/sjson/tree';
import { RESOURCE_NAME, extensionAmong, resourceName, undoubledName } from '../../data/types/resource';
import type { Problem } from '../../problems/problem';
import type { TypedDocument } from '../../settings/document';
import { respellings } from '../near-miss';
import { misspeltAt } from './respell';
import type { ProjectFixer } from './subject';

function faultOf({ code, places }: Problem, { faults, whole }: TypedDocument): Fault | undefined {
  const [place] = places;
  if (!whole || !place || places.length > 1) return undefined;
  return faults.find(
    (fault) => fault.code === code && fault.span.line === place.line && fault.span.column === place.column,
  );
}

export const respellData: ProjectFixer = (found, project) => {
  const document = project.document(found.file);
  const { path, known, span } = faultOf(found, document) ?? {};
  if (!path || !known) return [];
  const [parent, node] = [nodeAt(document.root, path.slice(0, -1)), nodeAt(document.root, path)];
  const isKey = node?.start !== span?.start;
  const written = isKey ? String(path.at(-1)) : stringOf(node);
  const free = isKey ? known.filter((key) => !childOf(parent, key)) : known;
  if (written === undefined) return [];
  return respellings([misspeltAt(found.file, path, isKey ? 'key' : 'value', written, free)]);
};

export const repointResource: ProjectFixer = (found, project) => {
  const document = project.document(found.file);
  const fault = faultOf(found, document);
  const use = document.resources.find(({ name }) => name.start === fault?.span.start);
  if (!use) return [];
  const { file, extension } = use;
  const names = project.paths.flatMap((path) =>
    extensionAmong(path, [extension]) ? resourceName(path, extension) : [],
  );
  const misspelt = misspeltAt(found.file, [...use.path, RESOURCE_NAME], 'value', resourceName(file, extension), names);
  const undoubled = undoubledName(use);
  return undoubled !== undefined && names.includes(undoubled)
    ? [{ changes: (json) => misspelt.respell(undoubled, json) }]
    : respellings([misspelt]);
};
