import { extensionOf } from '../files/paths';
import type { Fault } from '../sjson/fault';
import {
  type Json,
  type ScalarNode,
  type Span,
  type ValueNode,
  type ValuePath,
  childOf,
  entriesOf,
  jsonOf,
  pathText,
} from '../sjson/tree';
import * as misfits from './misfit';
import { readScalar } from './read-scalar';
import { caseFor, implementerFor } from './refine';
import { RESOURCE_NAME, RESOURCE_TYPE, type ResourceUse, resourceFile, resourceValue } from './resource';
import { suggestion } from './suggest';
import { type Type, type TypeOf, fieldOf } from './type';
import type { TypeUse } from './type-file';

/** Finding the nearest name is slow, and nobody reads this many. */
const MOST_SUGGESTIONS = 200;

export interface Reading {
  /** Fits the type whatever the faults: what is missing or wrong takes its default, and a wrong item is left out. */
  value: Json;
  faults: Fault[];
  resources: ResourceUse[];
  /** Where a value names its implementer by resource name. */
  typeUses: TypeUse[];
}

export interface ReadOptions {
  /** Stands in for the type's default, field by field. */
  fallback?: Json;
  /** Where the node is in its file. */
  path?: ValuePath;
  /** For another program's format: unknown fields pass, `null` is a missing value, and a bare word is text. */
  foreign?: boolean;
}

/** Checks a value against its type, reports every fault, and fills in the defaults. */
export function readValue(node: ValueNode, type: Type, options: ReadOptions = {}): Reading {
  const reader = new Reader(options.foreign ?? false);
  const { fallback = type.default, path = [] } = options;
  const value = reader.read({ node, path, fallback, selectors: [] }, type);
  const { faults, resources, typeUses } = reader;
  return { value: value === undefined ? fallback : value, faults, resources, typeUses };
}

/** A value in its file, on the way down. */
interface Site {
  node: ValueNode;
  path: ValuePath;
  fallback: Json | undefined;
  /** The keys that interfaces and switches have read here. */
  selectors: string[];
}

class Reader {
  readonly faults: Fault[] = [];
  readonly resources: ResourceUse[] = [];
  readonly typeUses: TypeUse[] = [];

  constructor(private readonly foreign: boolean) {}

  /** Gives nothing for a value that cannot be used. */
  read(site: Site, type: Type): Json | undefined {
    const { node } = site;
    if (this.foreign && node.kind === 'scalar') {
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
    return this.read({ node, path: [...site.path, step], fallback, selectors: [] }, type);
  }

  private list(site: Site, type: TypeOf<'array' | 'set'>): Json | undefined {
    const { node } = site;
    if (node.kind !== 'array') return this.refuse(site, misfits.notAList(node));
    const items = node.items.map((item, index) => this.child(site, index, item, type.value));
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
      const keyFits = this.child(site, key, { kind: 'scalar', value: key, ...keySpan }, type.key) !== undefined;
      const value = this.child(site, key, node, type.value);
      return keyFits && value !== undefined ? [[key, value]] : [];
    });
    return Object.fromEntries(entries) as Json;
  }

  private struct(site: Site, { fields }: TypeOf<'struct'>): Json | undefined {
    if (site.node.kind !== 'object') return this.refuse(site, misfits.notAnObject(site.node));
    const entries = entriesOf(site.node);
    const values = new Map<string, Json>();
    for (const [name, type] of fields) {
      const inherited = fieldOf(site.fallback, name);
      const fallback = inherited === undefined ? type.default : inherited;
      const node = entries.get(name)?.value;
      const value = node && this.child(site, name, node, type, fallback);
      values.set(name, value === undefined ? fallback : value);
    }
    for (const { key, keySpan, value } of entries.values()) {
      if (fields.has(key)) continue;
      if (site.selectors.includes(key)) values.set(key, jsonOf(value));
      else if (!this.foreign) this.unknownField(site, key, keySpan, [...fields.keys()]);
    }
    return Object.fromEntries(values);
  }

  private resource(site: Site, { extensions }: TypeOf<'resource'>): Json | undefined {
    const { node, path } = site;
    const file = resourceFile(node);
    if (file === '') return null;
    if (file === undefined || node.kind !== 'object') return this.refuse(site, misfits.notAResource(node, extensions));
    const known = [RESOURCE_NAME, RESOURCE_TYPE, ...site.selectors];
    for (const { key, keySpan } of node.entries) if (!known.includes(key)) this.unknownField(site, key, keySpan, known);

    this.resources.push({ file, path, name: childOf(node, RESOURCE_NAME) as ScalarNode });
    if (extensions.length === 0 || extensions.includes(extensionOf(file))) return resourceValue(file);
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
    if (key === undefined) {
      const subject = type.of === undefined ? undefined : childOf(node, type.of);
      return this.report(subject ?? node, subject ? [...path, type.of!] : path, misfits.noCase(type, subject ?? node));
    }
    const chosen = type.cases.get(key)!;
    const selectors = type.of === undefined ? site.selectors : [...site.selectors, type.of];
    const fallback = key === type.defaultCase ? site.fallback : chosen.default;
    return this.read({ ...site, selectors, fallback }, chosen);
  }

  private unknownField(site: Site, key: string, span: Span, known: string[]): void {
    const fix = this.faults.length < MOST_SUGGESTIONS ? suggestion(key, known) : 'Correct its name, or remove it.';
    this.report(span, [...site.path, key], { message: 'is not a known field.', fix });
  }

  private refuse({ node, path }: Site, misfit: misfits.Misfit): undefined {
    return this.report(node, path, misfit);
  }

  private report({ start, end, line, column }: Span, path: ValuePath, { message, fix }: misfits.Misfit): undefined {
    const subject = path.length > 0 ? pathText(path) : 'The value';
    this.faults.push({
      code: 'data-invalid',
      message: `${subject} ${message}`,
      fix,
      span: { start, end, line, column },
      path,
    });
    return undefined;
  }
}
