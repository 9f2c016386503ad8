import { type Field, nodeOf } from '#core/data/forms/field';
import { type Origins, itemOrigins, nameOrigins } from '#core/data/merge/members';

/**
 * Gives each of a collection's members a key that stays with it while others come, go and move. So its row, with the
 * focus and anything half typed, goes on being about the same value.
 */
export class MemberKeys {
  #members: readonly Field[] = [];
  #keys: number[] = [];
  #made = 0;

  keysFor(collection: Field, members: readonly Field[]): (string | number)[] {
    if (collection.type.kind === 'struct') return members.map(nameOf);
    this.#keys = this.#originsOf(collection, members).map((origin) => this.#keys[origin ?? -1] ?? this.#made++);
    this.#members = members;
    return this.#keys;
  }

  #originsOf({ type }: Field, members: readonly Field[]): Origins {
    if (type.kind === 'dict') return nameOrigins(this.#members.map(nameOf), members.map(nameOf));
    // In a list of fixed size, a place is what a value means.
    if (type.kind === 'array' && type.size !== undefined) return [...members.keys()];
    return itemOrigins(this.#members.map(nodeOf), members.map(nodeOf));
  }
}

const nameOf = ({ path }: Field): string => String(path.at(-1));
