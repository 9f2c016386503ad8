import { AnimationIndex } from '../../checks/animation-index';
import { readDataText } from '../../checks/data-files';
import type { AnimationMention } from '../../data/types/animation-names';
import { TypeRegistry } from '../../data/types/registry';
import { isTypePath } from '../../data/types/type-file';
import type { ProjectFiles } from '../../files/host';
import { folded } from '../../files/paths';
import { FileRefused } from '../../files/refusal';
import type { Problem } from '../../problems/problem';
import { readCompanion } from '../../server/effects/search';
import { type TypedDocument, readDocument } from '../../settings/document';
import { exactText } from '../edit-file';
import type { Remedy } from '../remedy';

/** A project at one moment, for the fixes that look beyond one model. It reads nothing until it is asked. */
export class FixProject {
  private readonly documents = new Map<string, TypedDocument>();
  private readonly editable = new Map<string, boolean>();
  private types?: TypeRegistry;
  private known?: Set<string>;

  constructor(
    readonly paths: readonly string[],
    readonly files: ProjectFiles,
    private readonly animations = new AnimationIndex(files),
  ) {}

  /** Empty for a file that cannot be had. */
  text(file: string): string {
    try {
      return readDataText(this.files, file) ?? '';
    } catch (error) {
      if (error instanceof FileRefused) return '';
      throw error;
    }
  }

  /** Neither a compressed backup, nor bytes that could not be written back. */
  isEditable(file: string): boolean {
    if (!this.editable.has(file)) {
      const found = readCompanion(file, this.files);
      this.editable.set(
        file,
        found !== undefined && 'bytes' in found && exactText(found.bytes)?.startsWith('<lz>') === false,
      );
    }
    return this.editable.get(file)!;
  }

  private get registry(): TypeRegistry {
    return (this.types ??= new TypeRegistry(
      this.paths.filter(isTypePath).map((path) => ({ file: path, text: this.text(path) })),
    ));
  }

  /** Those that the project's own types describe. */
  get dataFiles(): string[] {
    const extensions = new Set(this.registry.projectExtensions);
    return this.paths.filter((path) => extensions.has(this.registry.extensionOf(path)));
  }

  /** It reads no model. */
  animationsNamedIn(file: string): AnimationMention[] {
    return readDocument({ file, text: this.text(file) }, this.registry, () => true).animations;
  }

  document(file: string): TypedDocument {
    const known = (this.known ??= new Set(this.paths.map(folded)));
    if (!this.documents.has(file))
      this.documents.set(
        file,
        readDocument(
          { file, text: this.text(file) },
          this.registry,
          (path) => known.has(folded(path)),
          this.animations.animationsOf,
        ),
      );
    return this.documents.get(file)!;
  }
}

export type ProjectFixer = (found: Problem, project: FixProject) => Remedy[];
