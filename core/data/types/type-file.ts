import { withoutExtension } from '../../files/paths';
import { quote } from '../../problems/wording';
import { type Fault, FaultList } from '../sjson/fault';
import { parseSjson } from '../sjson/parse';
import { type Span, type ValueNode, type ValuePath, childOf, entriesOf, stringOf } from '../sjson/tree';
import { described } from './misfit';
import { type ResourceUse, plainExtension } from './resource';
import { isEditorKey } from './stingray';
import { suggestion } from './suggest';

export interface TypeSource {
  file: string;
  text: string;
}

/** One type file naming another. To repoint it, set the value at `path`, or rename its key if `isKey`. */
export interface TypeUse {
  /** The resource name, as it is written. */
  name: string;
  path: ValuePath;
  isKey: boolean;
  span: Span;
}

/** How to put a fault right. A function, where that is slow to work out and may not be needed. */
export type Advice = string | (() => string);

export const isTypePath = (path: string): boolean => /\.(type|component)$/i.test(path);

const TOP_LEVEL_KEYS = ['export', 'types', 'extension', 'references'];

/** A parsed type file. Its faults and uses grow as its declarations are compiled. */
export class TypeFile {
  readonly file: string;
  /** Its resource name. */
  readonly name: string;
  readonly root: Written;
  readonly exported?: Written;
  readonly privates: Map<string, Written>;
  /** In lower case, without the dot. */
  readonly extensions: string[];
  /** The extensions of the files that are referred to whenever one of this type's is. */
  readonly companions: string[];
  /** These three are keyed by position, since a declaration is met again in each type that builds on it. */
  private readonly reported = new Set<string>();
  readonly typeUses = new Map<number, TypeUse>();
  readonly resources = new Map<number, ResourceUse>();
  private readonly syntaxFaults: Fault[];
  private readonly typeFaults = new FaultList();

  constructor({ file, text }: TypeSource) {
    this.file = file;
    this.name = withoutExtension(file);
    const { root, faults } = parseSjson(text);
    this.syntaxFaults = faults;
    this.root = new Written(this, root, []);
    this.root.allowOnly(TOP_LEVEL_KEYS);
    this.exported = this.root.child('export');
    this.privates = this.root.child('types')?.children() ?? new Map<string, Written>();
    this.extensions = this.root.child('extension')?.extensions() ?? [];
    this.companions = [...(this.root.child('references')?.children().values() ?? [])].flatMap((list) =>
      list.extensions(),
    );
  }

  get declarations(): Written[] {
    return [...this.privates.values(), ...(this.exported ? [this.exported] : [])];
  }

  get faults(): Fault[] {
    return [...this.syntaxFaults, ...this.typeFaults.kept];
  }

  add({ fix, severity, ...fault }: Omit<Fault, 'code' | 'fix'> & { fix: Advice }): void {
    const key = `${fault.span.start} ${fault.message}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.typeFaults.add('type-invalid', () => ({ ...fault, fix: typeof fix === 'string' ? fix : fix() }), severity);
  }
}

/** A value in a type file, which can report on itself. */
export class Written {
  constructor(
    readonly owner: TypeFile,
    readonly node: ValueNode,
    readonly path: ValuePath,
    /** Its key, where it has one. */
    readonly keySpan: Span = node,
  ) {}

  get id(): string {
    return `${this.owner.file}:${this.node.start}`;
  }

  child(key: string): Written | undefined {
    const node = childOf(this.node, key);
    return node && new Written(this.owner, node, [...this.path, key]);
  }

  children(): Map<string, Written> {
    const entries = this.node.kind === 'object' ? entriesOf(this.node).values() : this.expected('an object');
    return new Map(
      [...(entries ?? [])]
        .filter(({ key }) => !isEditorKey(key))
        .map(({ key, keySpan, value }) => [key, new Written(this.owner, value, [...this.path, key], keySpan)]),
    );
  }

  items(): Written[] {
    const items = this.node.kind === 'array' ? this.node.items : this.expected('a list');
    return (items ?? []).map((item, index) => new Written(this.owner, item, [...this.path, index]));
  }

  text(): string | undefined {
    return stringOf(this.node) ?? this.expected('text in quotes');
  }

  /** One extension, or a list of them. */
  extensions(): string[] {
    return (this.node.kind === 'array' ? this.items() : [this])
      .flatMap((item) => item.text() ?? [])
      .map(plainExtension);
  }

  allowOnly(keys: string[]): void {
    for (const [key, child] of this.children()) {
      if (keys.includes(key)) continue;
      child.fail(`${quote(key)} has no meaning here.`, () => suggestion(key, keys), {
        severity: 'warning',
        span: child.keySpan,
      });
    }
  }

  expected(wanted: string): undefined {
    return this.fail(`Found ${described(this.node)}, where ${wanted} is expected.`, `Write ${wanted}.`);
  }

  fail(message: string, fix: Advice, details: Partial<Pick<Fault, 'span' | 'path' | 'severity'>> = {}): undefined {
    this.owner.add({ message, fix, span: this.node, path: this.path, ...details });
    return undefined;
  }
}
