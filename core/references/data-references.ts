// What type files, data files and the settings spell out: whole paths, which can follow a file anywhere.
import { parseSjson } from '../data/sjson/parse';
import { type ValueNode, type ValuePath, childOf, entriesOf, nodeAt, stringOf } from '../data/sjson/tree';
import { TypeRegistry } from '../data/types/registry';
import {
  RESOURCE_NAME,
  RESOURCE_TYPE,
  type ResourceUse,
  extensionAmong,
  plainPath,
  resourceName,
} from '../data/types/resource';
import { type TypeFile, type TypeSource, type TypeUse, isTypePath } from '../data/types/type-file';
import { LIMITS } from '../files/limits';
import { extensionOf, withoutExtension } from '../files/paths';
import { textOf } from '../files/text';
import { readDocument } from '../settings/document';
import { isPathList, plainEntries } from '../settings/include';
import { NEAR_EQUALS, SETTINGS_FILE } from '../settings/settings';
import { companionReferences } from './companions';
import type { FileSet } from './file-set';
import type { ReferenceEdit, Found, Lost, Reference } from './reference';

export function dataReferences(files: FileSet): Found {
  const unreadable: string[] = [];
  const load = (file: string): TypeSource[] => {
    const bytes = files.read(file)?.bytes;
    const text = bytes && bytes.length <= LIMITS.dataBytes ? textOf(bytes) : undefined;
    if (text === undefined || !parseSjson(text).whole) unreadable.push(file);
    return text === undefined ? [] : [{ file, text }];
  };
  const registry = new TypeRegistry(files.paths.filter(isTypePath).flatMap(load));
  const usesOf = (file: string, resources: Iterable<ResourceUse>, types: Iterable<TypeUse>): Reference[] => [
    ...[...resources].flatMap((use) => resourceReferences(file, use, files, registry)),
    ...[...types].flatMap((use) => typeReference(file, use, registry) ?? []),
  ];

  const ofTypes = registry.projectFiles.flatMap((type) =>
    usesOf(type.file, type.resources.values(), type.typeUses.values()),
  );
  const ofData = files.paths.flatMap((file) => {
    const format = registry.formatOf(file);
    const companions = companionReferences(file, (owner) => registry.companionsOf(owner), files);
    if (!format?.exported || isTypePath(file)) return companions;
    const written = load(file).flatMap((source) => {
      const { root, type, resources, typeUses } = readDocument(source, registry, () => true);
      if (!type) {
        // Settings of a newer format are never touched.
        unreadable.push(file);
        return [];
      }
      const settings = file.toLowerCase() === SETTINGS_FILE ? settingsReferences(file, root, files) : [];
      return [...usesOf(file, resources, typeUses), ...settings];
    });
    const described = registry.projectFiles.includes(format) ? [formatReference(file, format, registry)] : [];
    return [...companions, ...written, ...described];
  });
  return { references: [...ofTypes, ...ofData], unreadable };
}

function resourceReferences(from: string, use: ResourceUse, files: FileSet, registry: TypeRegistry): Reference[] {
  const to = files.find(use.file);
  if (to === undefined) return [];
  const companions = registry.companionsOf(to).flatMap((path) => files.find(path) ?? []);
  const follow = (after: FileSet): ReferenceEdit[] | Lost => repointing(from, use, to, after.pathOf(to));
  return [{ from, to, follow }, ...companions.map((companion) => implied(from, companion))];
}

/** A rename keeps a file's last extension, but may take away the first part of `particle.json`. */
function repointing(from: string, use: ResourceUse, old: string, file: string): ReferenceEdit[] | Lost {
  if (file === old) return [];
  const { accepted, path } = use;
  const fitting = extensionAmong(file, accepted);
  const before = extensionAmong(old, accepted);
  if (before && !fitting)
    return { reason: `${from} takes only a .${before} file there, so the name must keep that ending.` };
  const extension = extensionAmong(file, [use.extension]) ?? fitting ?? extensionOf(file);
  const name = resourceName(file, extension);
  return [
    ...(name === resourceName(old, use.extension) ? [] : [{ path: [...path, RESOURCE_NAME], text: name }]),
    ...(extension === use.extension ? [] : [{ path: [...path, RESOURCE_TYPE], text: extension }]),
  ];
}

function formatReference(from: string, format: TypeFile, registry: TypeRegistry): Reference {
  const reason = `${format.file} describes ${from} by its ending, so the name must keep .${registry.extensionOf(from)}.`;
  const follow = (after: FileSet): [] | Lost => (registry.formatOf(after.pathOf(from)) === format ? [] : { reason });
  return { from, to: format.file, follow, isFormat: true };
}

function typeReference(from: string, { name, path, isKey }: TypeUse, registry: TypeRegistry): Reference | undefined {
  const type = registry.find(name);
  if (!type || !registry.projectFiles.includes(type)) return undefined;
  return spelled(from, type.file, { path, isKey }, withoutExtension);
}

/** The files that the settings and each profile name. */
function settingsReferences(from: string, root: ValueNode, files: FileSet): Reference[] {
  const profiles = childOf(root, 'profiles');
  const names = profiles?.kind === 'object' ? [...entriesOf(profiles).keys()] : [];
  const itemsAt = (path: ValuePath): ValuePath[] => {
    const list = nodeAt(root, path);
    if (list?.kind === 'array') return list.items.map((_, index) => [...path, index]);
    return list && isPathList(path.at(-1)) ? [path] : [];
  };
  const namedBy = (path: ValuePath): string => {
    const written = stringOf(nodeAt(root, path)) ?? '';
    const startsAtRoot = isPathList(path.findLast((step) => typeof step === 'string'));
    return startsAtRoot ? (plainEntries([written])[0] ?? '').replace(/^\//, '') : plainPath(written);
  };
  return [[], ...names.map((name) => ['profiles', name])]
    .flatMap((at) => [
      ...['merge', 'include', 'extras'].flatMap((list) => itemsAt([...at, list])),
      ...NEAR_EQUALS.flatMap((kind) => itemsAt([...at, 'nearEquals', kind])),
      ...itemsAt([...at, 'mute']).map((mute) => [...mute, 'file']),
    ])
    .flatMap((path) => {
      const to = files.find(namedBy(path));
      return to === undefined ? [] : spelled(from, to, { path }, (file) => file);
    });
}

function spelled(
  from: string,
  to: string,
  site: Omit<ReferenceEdit, 'text'>,
  spell: (path: string) => string,
): Reference {
  const follow = (after: FileSet): ReferenceEdit[] =>
    spell(after.pathOf(to)) === spell(to) ? [] : [{ ...site, text: spell(after.pathOf(to)) }];
  return { from, to, follow };
}

/** A reference that is written nowhere in `from`. */
const implied = (from: string, to: string): Reference => ({ from, to, follow: () => [] });
