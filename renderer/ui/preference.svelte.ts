import { is, type GenericSchema } from 'valibot';

export type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** A choice that outlives the window. What is stored is used only if it still fits `schema`. */
export class Preference<T> {
  readonly #key: string;
  readonly #initial: T;
  readonly #shelf: Shelf;
  #value: T;

  constructor(name: string, schema: GenericSchema<T>, initial: T, shelf: Shelf = globalThis.localStorage) {
    this.#key = `diptych.${name}`;
    this.#initial = initial;
    this.#shelf = shelf;
    const stored = readStored(shelf, this.#key);
    this.#value = $state.raw(is(schema, stored) ? stored : initial);
  }

  get value(): T {
    return this.#value;
  }

  /** Assign a new object or array: a change inside the old one is not seen. */
  set value(value: T) {
    this.#value = value;
    this.#shelf.setItem(this.#key, JSON.stringify(value));
  }

  reset(): void {
    this.value = this.#initial;
  }
}

function readStored(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(shelf.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}
