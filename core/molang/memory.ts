import { MOLANG_LIMITS } from './syntax';

/** A variable that nothing has set holds −0: it counts as 0, yet `??` can tell. Adding 0 turns it into a plain 0. */
export const UNSET = -0;

/** Strings are numbers too small to matter in a sum, and equal only to themselves. */
const STRING_UNIT = 2 ** -1000;

/** One array with a slot for every name, constant and intermediate result of a scope's expressions. */
export class Memory {
  /** It is replaced by a longer one as slots are added, so do not keep it across a `compile` or a `slot`. */
  values = new Float64Array(32);
  protected readonly named = new Map<string, number>();
  private readonly members: string[] = [];
  private readonly constants = new Map<number, number>();
  private readonly strings = new Map<string, number>();
  private used = 0;

  allocate(value = UNSET): number {
    if (this.used === this.values.length) {
      const longer = new Float64Array(2 * this.used);
      longer.set(this.values);
      this.values = longer;
    }
    this.values[this.used] = value;
    return this.used++;
  }

  /** The name must be spelled out. */
  slotOf(name: string): number {
    if (!this.named.has(name)) {
      this.named.set(name, this.allocate());
      if (/^\w+\.\w+\./.test(name)) this.members.push(name);
    }
    return this.named.get(name)!;
  }

  constant(value: number): number {
    if (!this.constants.has(value)) this.constants.set(value, this.allocate(value + 0));
    return this.constants.get(value)!;
  }

  stringValue(text: string): number {
    if (!this.strings.has(text)) this.strings.set(text, (this.strings.size + 1) * STRING_UNIT);
    return this.strings.get(text)!;
  }

  /** The endings, such as `.x`, of the names met so far inside a struct. */
  membersOf(struct: string): string[] {
    return this.members
      .filter((name) => name.startsWith(struct) && name[struct.length] === '.')
      .slice(0, MOLANG_LIMITS.structMembers)
      .map((name) => name.slice(struct.length));
  }
}
