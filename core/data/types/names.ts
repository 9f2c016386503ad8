/** Things by name, found as people spell them: exactly, or else but for letter case and spaces, if only one fits. */
export class Names<Named> {
  /** In the order in which they were added. */
  readonly all: string[] = [];
  private readonly exact = new Map<string, Named>();
  /** Null where several names differ only in letter case. */
  private readonly loose = new Map<string, string | null>();

  constructor(entries: Iterable<readonly [string, Named]> = []) {
    for (const [name, named] of entries) this.add(name, named);
  }

  /** The name must be new. */
  add(name: string, named: Named): void {
    const lower = name.toLowerCase();
    this.all.push(name);
    this.exact.set(name, named);
    this.loose.set(lower, this.loose.has(lower) ? null : name);
  }

  get(exactName: string): Named | undefined {
    return this.exact.get(exactName);
  }

  /** The name as it was added. */
  match(name: string | undefined): string | undefined {
    if (name === undefined || this.exact.has(name)) return name;
    return this.loose.get(name.trim().toLowerCase()) ?? undefined;
  }

  find(name: string | undefined): Named | undefined {
    const known = this.match(name);
    return known === undefined ? undefined : this.exact.get(known);
  }
}

export const namesFor = <Named>(items: readonly Named[]): Names<Named> =>
  new Names(items.map((item) => [String(item), item]));
