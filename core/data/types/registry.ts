import { extensionOf, isModelPath, withoutExtension } from '../../files/paths';
import { quote } from '../../problems/wording';
import { BUILT_IN_EXTENSIONS, BUILT_IN_SOURCES, COMPONENT_TYPE } from './built-in';
import { Compiler } from './compiler';
import { Names } from './names';
import { extensionAmong, resourceName } from './resource';
import { ANY, type Type } from './type';
import { TypeFile, type TypeSource, isTypePath } from './type-file';

/** The built-in types and a project's own, at one moment. When a type file changes, make a new one. */
export class TypeRegistry {
  /** The project's type files, compiled, with all their faults and uses. */
  readonly projectFiles: TypeFile[];
  private readonly sources = new Names(BUILT_IN_SOURCES.map((source) => [withoutExtension(source.file), source]));
  private readonly parsed = new Map<string, TypeFile>();
  private readonly formats = new Map<string, TypeFile>();
  /** The extensions among them that hold dots. */
  private readonly dotted: string[] = [];
  private readonly compiler = new Compiler(this);

  constructor(sources: readonly TypeSource[] = []) {
    this.projectFiles = sources.map((source) => new TypeFile(source));
    for (const [index, file] of this.projectFiles.entries()) this.register(file, sources[index]!);
    for (const file of this.projectFiles) this.check(file);
    this.compiler.checkEditors();
  }

  /** The type that a file exports, by its resource name. */
  type(name: string): Type {
    const exported = this.find(name)?.exported;
    return exported ? this.compiler.compile(exported) : ANY;
  }

  /** The extensions of the data files that the project's own types describe. */
  get projectExtensions(): string[] {
    return [...this.formats].flatMap(([extension, file]) => (file.exported ? extension : []));
  }

  /** The type file that describes files with this one's extension. */
  formatOf(file: string): TypeFile | undefined {
    const builtIn = BUILT_IN_EXTENSIONS.get(extensionOf(file));
    return builtIn ? this.find(builtIn) : this.formats.get(this.extensionOf(file));
  }

  /** The longest of a file's extensions that a type claims, as `shop.json` may be; else its last. */
  extensionOf(file: string): string {
    return extensionAmong(file, this.dotted) ?? extensionOf(file);
  }

  /** The files that are referred to whenever this one is, if they exist. */
  companionsOf(file: string): string[] {
    return (this.formatOf(file)?.companions ?? []).map(
      (extension) => `${resourceName(file, this.extensionOf(file))}.${extension}`,
    );
  }

  find(name: string): TypeFile | undefined {
    const known = this.sources.match(name);
    if (known === undefined) return undefined;
    if (!this.parsed.has(known)) this.parsed.set(known, new TypeFile(this.sources.get(known)!));
    return this.parsed.get(known);
  }

  names(): string[] {
    return this.sources.all;
  }

  /** No built-in struct implements another file's interface. */
  mayImplement(origin: TypeFile): TypeFile[] {
    return [...new Set([origin, ...this.projectFiles])];
  }

  private register(file: TypeFile, source: TypeSource): void {
    if (this.sources.get(file.name)) {
      file.root.fail(`Another type file is already named ${quote(file.name)}.`, 'Rename or move this one.');
      return;
    }
    this.sources.add(file.name, source);
    this.parsed.set(file.name, file);
    for (const extension of file.extensions) {
      const refusal = this.whyNotClaim(file, extension);
      if (refusal)
        file.root.child('extension')!.fail(`The extension ${quote(extension)} ${refusal.message}`, refusal.fix);
      else {
        this.formats.set(extension, file);
        if (extension.includes('.')) this.dotted.push(extension);
      }
    }
  }

  private whyNotClaim(file: TypeFile, extension: string): { message: string; fix: string } | undefined {
    const fix = 'Choose another extension.';
    const example = `name.${extension}`;
    const holder = BUILT_IN_EXTENSIONS.has(extensionOf(example)) ? this.formatOf(example) : this.formats.get(extension);
    if (!extension.split('.').every((part) => /^[^/\\\s]+$/.test(part)))
      return { message: 'is not one that a file can have.', fix };
    if (holder) return { message: `already belongs to ${quote(holder.name)}.`, fix };
    if (file.exported && (isModelPath(example) || isTypePath(example) || extension === 'particle.json'))
      return { message: 'is Diptych’s own.', fix };
    if (!file.exported && file.companions.length === 0)
      return { message: 'has no type to hold.', fix: 'Add an export.' };
    return undefined;
  }

  private check(file: TypeFile): void {
    for (const written of file.declarations) {
      this.compiler.compile(written);
      this.compiler.checkAliases(written);
    }
    if (extensionOf(file.file) === 'component') this.checkComponent(file);
  }

  private checkComponent(file: TypeFile): void {
    const component = this.type(COMPONENT_TYPE);
    const isImplementer = component.kind === 'interface' && component.names().get(file.name) !== undefined;
    if (file.faults.length > 0 || isImplementer) return;
    (file.exported ?? file.root).fail(
      `A component must export a struct that implements ${quote(COMPONENT_TYPE)}.`,
      `Add implements = { "${COMPONENT_TYPE}" = true } to its struct.`,
    );
  }
}

let builtIn: TypeRegistry | undefined;

/** One of the types that come with Diptych. */
export const builtInType = (name: string): Type => (builtIn ??= new TypeRegistry()).type(name);
