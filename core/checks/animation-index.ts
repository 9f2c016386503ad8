import type { AnimationsOf } from '../data/types/animation-names';
import type { ProjectFiles } from '../files/host';
import { readObjects, readText } from '../files/json-values';
import { folded } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { readModelJson } from '../model/read/document';

/** Far quicker than importing the model. Throws `FileRefused`. */
export const animationNamesIn = (model: Uint8Array): string[] =>
  readObjects(readModelJson(model, []).animations).map(({ name }) => readText(name));

/** The animations of the models that data files name. Models are slow to read, so each is read when it is asked for, once. */
export class AnimationIndex {
  private readonly known: Map<string, readonly string[] | undefined>;

  /** It takes over what `last` knew of the files that have not `changed` since. */
  constructor(
    private readonly files: ProjectFiles,
    last?: AnimationIndex,
    changed: readonly string[] = [],
  ) {
    const stale = new Set(changed.map(folded));
    this.known = new Map([...(last?.known ?? [])].filter(([model]) => !stale.has(folded(model))));
  }

  readonly animationsOf: AnimationsOf = (model) => {
    if (!this.known.has(model)) this.known.set(model, this.read(model));
    return this.known.get(model);
  };

  private read(model: string): string[] | undefined {
    try {
      const bytes = this.files.read(model)?.bytes;
      return bytes && animationNamesIn(bytes);
    } catch (error) {
      if (error instanceof FileRefused) return undefined;
      throw error;
    }
  }
}
