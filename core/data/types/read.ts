import { isModelPath } from '../../files/paths';
import { type Fault, FaultList } from '../sjson/fault';
import {
  type Entry,
  type Json,
  type ScalarNode,
  type Span,
  type ValueNode,
  type ValuePath,
  childOf,
  entriesOf,
  jsonOf,
  pathText,
  stringOf,
} from '../sjson/tree';
import type { AnimationMention } from './animation-names';
import { modelFieldOf } from './field-names';
import * as misfits from './misfit';
import { readScalar } from './read-scalar';
import { caseFor, implementerFor } from './refine';
import {
  RESOURCE_NAME,
  RESOURCE_TYPE,
  type ResourceUse,
  extensionAmong,
  fileOfResource,
  plainExtension,
  resourceFile,
  resourceValue,
} from './resource';
import { dormantField, isEditorKey, isListable } from './stingray';
import { type Type, type TypeOf, fieldOf } from './type';
import type { TypeUse } from './type-file';

export interface TypedValue {
  /** Fits the type whatever the faults: what is missing or wrong takes its default, and a wrong item is left out. */
  value: Json;
  faults: Fault[];
  resources: ResourceUse[];
  /** Where a value names its implementer by resource name. */
  typeUses: TypeUse[];
  ids: IdUse[];
  animations: AnimationMention[];
}

/** A `:guid` where it is written. */
export interface IdUse {
  /** In lower case. */
  id: string;
  path: ValuePath;
  /** A struct's field, a dict's key, or a collection's item. */
  role: 'field' | 'key' | 'item';
}

export interface ReadOptions {
  /** Stands in for the type's default, field by field. */
  fallback?: Json;
  /** Where the node is in its file. */
  path?: ValuePath;
  /** For another program's format: unknown fields pass, `null` is a missing value, and a bare word is text. */
  foreign?: boolean;
  /** Whether the list at this place is of paths, for which a lone one may stand. */
  takesLonePath?: (path: ValuePath) => boolean;
}

/** Checks a value against its type, reports every fault, and fills in the defaults. */
export function readValue(node: ValueNode, type: Type, options: ReadOptions = {}): TypedValue {
  const reader = new Reader(options);
  const { fallback = type.default, path = [] } = options;
  const value = reader.read({ node, path, fallback, selectors: [], switches: [] }, type);
  const { faults, resources, typeUses, ids, animations } = reader;
  return { value: value === undefined ? fallback : value, faults: faults.kept, resources, typeUses, ids, animations };
}

/** A value in its file, on the way down. */
interface Site {
  /** The node stands for a dict's key. */
  isKey?: boolean;
  node: ValueNode;
  path: ValuePath;
  fallback: Json | undefined;
  /** The keys that interfaces and switches have read here. */
  selectors: string[];
  /** Those that have chosen a case here. */
  switches: TypeOf<'switch'>[];
}

class Reader {
  readonly faults = new FaultList();
  readonly resources: ResourceUse[] = [];
  readonly typeUses: TypeUse[] = [];
  readonly ids: IdUse[] = [];
  readonly animations: AnimationMention[] = [];
  /** Those whose struct is still being read, each with the field that holds its model. */
  private readonly awaitingModels: { of: string; mention: Omit<AnimationMention, 'model'> }[] = [];
  /** Above 0 within a field of a case that is not chosen. */
  private dormantDepth = 0;

  constructor(private readonly options: ReadOptions) {}

  /** Gives nothing for a value that cannot be used. */
  read(site: Site, type: Type): Json | undefined {
    const { node } = site;
    if (this.options.foreign && node.kind === 'scalar') {
      if (node.value === null) return undefined;
      if (type.kind === 'string' && node.word !== undefined) return node.word;
    }
    switch (type.kind) {
      case 'value':
        return jsonOf(node);
      case 'array':
      case 'set':
        return this.list(site, type);
      case 'dict':
        return this.dict(site, type);
      case 'struct':
        return this.struct(site, type);
      case 'resource':
        return this.resource(site, type);
      case 'interface':
        return this.implementer(site, type);
      case 'switch':
        return this.case(site, type);
      default: {
        const value = readScalar(type, node);
        this.noteAnimation(type, value, { path: site.path, span: node, isKey: site.isKey });
        return typeof value === 'object' ? this.refuse(site, value) : value;
      }
    }
  }

  private child(
    site: Site,
    step: string | number,
    node: ValueNode,
    type: Type,
    fallback = type.default,
  ): Json | undefined {
    return this.read(this.siteOf(site, step, node, fallback), type);
  }

  private siteOf(parent: Site, step: string | number, node: ValueNode, fallback: Json): Site {
    return { node, path: [...parent.path, step], fallback, selectors: [], switches: [] };
  }

  private list(site: Site, type: TypeOf<'array' | 'set'>): Json | undefined {
    const { node } = site;
    const lonePath = this.options.takesLonePath?.(site.path) ? stringOf(node) : undefined;
    if (lonePath !== undefined) {
      this.report(node, site.path, misfits.lonePath(lonePath));
      return [lonePath];
    }
    if (node.kind !== 'array') return this.refuse(site, misfits.notAList(node));
    const items = node.items.map((item, index) => this.child(site, index, item, type.value));
    for (const [index, item] of items.entries()) this.noteId(site, index, type.value, item, 'item');
    if (type.kind === 'set') return this.distinct(site, node.items, items);
    if (type.size === undefined) return items.filter((item) => item !== undefined);
    if (items.length === type.size) return items.map((item) => (item === undefined ? type.value.default : item));
    return this.refuse(site, misfits.wrongSize(items.length, type.size));
  }

  private distinct(site: Site, nodes: ValueNode[], items: (Json | undefined)[]): Json[] {
    const seen = new Set<Json>();
    for (const [index, item] of items.entries()) {
      if (item === undefined) continue;
      const node = nodes[index]!;
      if (seen.has(item)) this.report(node, [...site.path, index], misfits.repeated(node));
      seen.add(item);
    }
    return [...seen];
  }

  private dict(site: Site, type: TypeOf<'dict'>): Json | undefined {
    if (site.node.kind !== 'object') return this.refuse(site, misfits.notAnObject(site.node));
    const entries = [...entriesOf(site.node).values()].flatMap(({ key, keySpan, value: node }) => {
      if (site.selectors.includes(key)) return [[key, jsonOf(node)]];
      if (isEditorKey(key)) return [];
      const keySite = this.siteOf(site, key, { kind: 'scalar', value: key, ...keySpan }, type.key.default);
      const keyFits = this.read({ ...keySite, isKey: true }, type.key) !== undefined;
      const value = this.child(site, key, node, type.value);
      this.noteId(site, key, type.key, key, 'key');
      this.noteId(site, key, type.value, value, 'item');
      return keyFits && value !== undefined ? [[key, value]] : [];
    });
    return Object.fromEntries(entries) as Json;
  }

  private struct(site: Site, struct: TypeOf<'struct'>): Json | undefined {
    const { fields } = struct;
    const items = site.node.kind === 'array' && isListable(struct) ? site.node.items : undefined;
    if (!items && site.node.kind !== 'object') return this.refuse(site, misfits.notAnObject(site.node));
    if (items && items.length !== fields.size) return this.refuse(site, misfits.wrongSize(items.length, fields.size));
    const entries = site.node.kind === 'object' ? entriesOf(site.node) : new Map<string, Entry>();
    const values = new Map<string, Json>();
    const awaitingOutside = this.awaitingModels.length;
    for (const [name, type] of fields) {
      const inherited = fieldOf(site.fallback, name);
      const fallback = inherited === undefined ? type.default : inherited;
      const node = items ? items[values.size] : entries.get(name)?.value;
      const value = node && this.child(site, items ? values.size : name, node, type, fallback);
      if (!node) this.noteAnimation(type, fallback, { path: [...site.path, name], span: site.node, isDefault: true });
      this.noteId(site, name, type, value, 'field');
      values.set(name, value === undefined ? fallback : value);
    }
    let names: string[] | undefined;
    for (const entry of entries.values()) {
      if (fields.has(entry.key)) continue;
      if (site.selectors.includes(entry.key)) values.set(entry.key, jsonOf(entry.value));
      else if (!this.options.foreign) this.otherKey(site, entry, (names ??= [...fields.keys()]));
    }
    for (const { of, mention } of this.awaitingModels.splice(awaitingOutside)) {
      // The model's field may be one of a case that is not chosen.
      const written = entries.get(of)?.value;
      const model =
        fileOfResource(values.get(of)) ?? (mention.isDormant && written ? resourceFile(written) : undefined);
      if (model !== undefined && isModelPath(model)) this.animations.push({ ...mention, model });
    }
    return Object.fromEntries(values);
  }

  private resource(site: Site, { extensions }: TypeOf<'resource'>): Json | undefined {
    const { node, path } = site;
    const file = resourceFile(node);
    if (file === '') return null;
    if (file === undefined || node.kind !== 'object') return this.refuse(site, misfits.notAResource(node, extensions));
    const known = [RESOURCE_NAME, RESOURCE_TYPE, ...site.selectors];
    for (const entry of node.entries) if (!known.includes(entry.key)) this.otherKey(site, entry, known);

    const name = childOf(node, RESOURCE_NAME) as ScalarNode;
    const extension = plainExtension(stringOf(childOf(node, RESOURCE_TYPE))!);
    const use = { file, extension, accepted: extensions, path, name };
    this.resources.push({ ...use, ...(this.dormantDepth > 0 && { isDormant: true }) });
    const fitting = extensions.length === 0 ? extension : extensionAmong(file, extensions);
    if (fitting !== undefined) return resourceValue(file, fitting);
    return this.report(childOf(node, RESOURCE_TYPE)!, path, misfits.wrongExtension(file, extensions));
  }

  private implementer(site: Site, type: TypeOf<'interface'>): Json | undefined {
    const { node } = site;
    if (node.kind === 'scalar' && node.value === null) return undefined;
    if (node.kind !== 'object') return this.refuse(site, misfits.notAnObject(node));
    const found = implementerFor(type, node);
    const named = childOf(node, type.key);
    const path = [...site.path, type.key];
    if (!found) return this.report(named ?? node, named ? path : site.path, misfits.noImplementer(type, named));

    if (found.name === found.resourceName) this.typeUses.push({ name: found.name, path, isKey: false, span: named! });
    const selectors = [...site.selectors, type.key];
    const value = this.read({ ...site, selectors, fallback: found.type.default }, found.type);
    return { ...(value as object), [type.key]: found.name };
  }

  private case(site: Site, type: TypeOf<'switch'>): Json | undefined {
    const { node, path } = site;
    const key = caseFor(type, node);
    const subject = type.of === undefined ? undefined : childOf(node, type.of);
    if (key === undefined) {
      return this.report(subject ?? node, subject ? [...path, type.of!] : path, misfits.noCase(type, subject ?? node));
    }
    if (subject && type.switchField) this.child(site, type.of!, subject, type.switchField);
    const chosen = type.cases.get(key)!;
    const selectors = type.of === undefined ? site.selectors : [...site.selectors, type.of];
    const fallback = key === type.defaultCase ? site.fallback : chosen.default;
    return this.read({ ...site, selectors, switches: [...site.switches, type], fallback }, chosen);
  }

  /** A field of a case that is not chosen has no faults, but what it refers to must still follow a rename. */
  private otherKey(site: Site, { key, keySpan, value }: Entry, known: readonly string[]): void {
    if (isEditorKey(key)) return;
    const dormant = dormantField(site.switches, key);
    if (!dormant) return this.report(keySpan, [...site.path, key], misfits.unknownField(key, known));
    this.dormantDepth++;
    this.child(site, key, value, dormant);
    this.dormantDepth--;
  }

  private noteAnimation(type: Type, name: unknown, where: Omit<AnimationMention, 'name' | 'model'>): void {
    const of = modelFieldOf(type);
    if (of === undefined || typeof name !== 'string' || name === '') return;
    this.awaitingModels.push({ of, mention: { ...where, name, isDormant: this.dormantDepth > 0 } });
  }

  private noteId(site: Site, step: string | number, type: Type, value: Json | undefined, role: IdUse['role']): void {
    if (type.kind !== 'guid' || typeof value !== 'string' || value === '') return;
    this.ids.push({ id: value.toLowerCase(), path: [...site.path, step], role });
  }

  private refuse({ node, path }: Site, misfit: misfits.Misfit): undefined {
    return this.report(node, path, misfit);
  }

  private report({ start, end, line, column }: Span, path: ValuePath, misfit: misfits.Misfit): undefined {
    if (this.dormantDepth > 0) return undefined;
    const details = (): Omit<Fault, 'code'> => ({
      message: `${path.length > 0 ? pathText(path) : 'The value'} ${misfit.message}`,
      fix: misfit.fix,
      ...(misfit.known && { known: misfit.known }),
      span: { start, end, line, column },
      path,
    });
    this.faults.add('data-invalid', details, misfit.severity);
    return undefined;
  }
}
