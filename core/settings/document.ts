// A file's text, read by the type that its name gives it. The command line and the editors share this.
import { type Fault, FaultList } from '../data/sjson/fault';
import { type ParsedText, parseSjson } from '../data/sjson/parse';
import { type AnimationMention, type AnimationsOf, missingAnimations } from '../data/types/animation-names';
import { EFFECT_TYPE, MODEL_CONFIG_TYPE, SETTINGS_TYPE } from '../data/types/built-in';
import { type IdUse, readValue } from '../data/types/read';
import { TypeRegistry } from '../data/types/registry';
import { type ResourceUse, undoubledName } from '../data/types/resource';
import type { Type } from '../data/types/type';
import { type TypeSource, type TypeUse, isTypePath } from '../data/types/type-file';
import { parseYaml } from '../data/yaml/parse';
import { isEffectFile } from '../files/recognise-effect';
import { quote } from '../problems/wording';
import { newerFormat, SETTINGS_READING, settingsFaults } from './load';

export interface TypedDocument extends ParsedText {
  syntax: 'sjson' | 'yaml';
  /** The resource name of its type. Absent for a type file, and for a file that no type describes. */
  typeName?: string;
  type?: Type;
  /** Another program's format, whose unknown keys are no fault. */
  foreign: boolean;
  resources: ResourceUse[];
  typeUses: TypeUse[];
  ids: IdUse[];
  animations: AnimationMention[];
}

/** Whether the project has a file, in any letter case. */
export type Exists = (path: string) => boolean;

export const isYamlPath = (path: string): boolean => /\.ya?ml$/i.test(path);

/** With `exists`, a resource that is missing is among the faults, and with `animationsOf` an animation. */
export function readDocument(
  { file, text }: TypeSource,
  registry: TypeRegistry,
  exists: Exists,
  animationsOf: AnimationsOf = () => undefined,
): TypedDocument {
  const format = registry.formatOf(file);
  const ownName = format?.exported && format.name;
  const syntax = !ownName && isYamlPath(file) ? 'yaml' : 'sjson';
  const parsed = syntax === 'yaml' ? parseYaml(text) : parseSjson(text);
  const isEffect = isEffectFile(file, () => text);
  const typeName = ownName ?? (syntax === 'yaml' ? MODEL_CONFIG_TYPE : isEffect ? EFFECT_TYPE : undefined);
  const base = {
    ...parsed,
    syntax,
    foreign: !ownName,
    resources: [],
    typeUses: [],
    ids: [],
    animations: [],
  } satisfies TypedDocument;
  if (!typeName) return base;

  const isSettings = typeName === SETTINGS_TYPE;
  const newer = isSettings && newerFormat(parsed.root);
  if (newer) return { ...base, typeName, faults: [newer], whole: false };
  const type = registry.type(typeName);
  const more = isSettings ? settingsFaults(parsed.root) : [];
  const reading = isSettings ? SETTINGS_READING : { foreign: base.foreign };
  const { faults, resources, typeUses, ids, animations } = readValue(parsed.root, type, reading);
  const all = [
    ...parsed.faults,
    ...faults,
    ...more,
    ...missingResources(resources, exists),
    ...missingAnimations(animations, animationsOf),
  ];
  return { ...base, typeName, type, resources, typeUses, ids, animations, faults: all };
}

/** The faults of any file's text, a type file's too, as if it were saved. `types` are the project's type files. */
export function faultsOfText(
  source: TypeSource,
  types: readonly TypeSource[],
  exists: Exists,
  animationsOf?: AnimationsOf,
): Fault[] {
  if (!isTypePath(source.file)) return readDocument(source, new TypeRegistry(types), exists, animationsOf).faults;
  const registry = new TypeRegistry([...types.filter(({ file }) => file !== source.file), source]);
  const { faults, resources } = registry.projectFiles.at(-1)!;
  return [...faults, ...missingResources([...resources.values()], exists)];
}

export function missingResources(resources: ResourceUse[], exists: Exists): Fault[] {
  const faults = new FaultList();
  for (const use of resources) {
    const { file, path, name, isDormant } = use;
    if (isDormant || exists(file)) continue;
    faults.add('resource-missing', () => ({
      message: `${quote(file)} is not in the project.`,
      fix:
        undoubledName(use) !== undefined
          ? 'Write the name without its extension.'
          : 'Choose another file, or put this one back. Names go from the project’s root.',
      span: name,
      path,
    }));
  }
  return faults.kept;
}
