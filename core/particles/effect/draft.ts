/**
 * One value of the bundle's copy of an effect. Reading the author's file fills these in with what it understood, so
 * Bedrock gets just what the views play, in the one spelling that it takes.
 */
export class Draft {
  /** Whether Bedrock needs it even where the author left it out. */
  isRequired = false;
  /** Set by reading it as an object or a list. What has no form and no value was never read. */
  form?: 'object' | 'list';
  private settled?: { value: unknown };
  private readonly parts = new Map<string | number, Draft>();

  constructor(
    /** Its key in the copy. */
    public name: string | number,
    private readonly isGiven: boolean,
  ) {}

  get isRead(): boolean {
    return this.form !== undefined || this.settled !== undefined;
  }

  get keys(): string[] {
    return [...this.parts.keys()].map(String);
  }

  has(key: string): boolean {
    return this.parts.has(key);
  }

  part(key: string | number, isGiven: boolean): Draft {
    if (!this.parts.has(key)) this.parts.set(key, new Draft(key, isGiven));
    return this.parts.get(key)!;
  }

  /** Outweighs its parts. `undefined` leaves it out. */
  settle(value: unknown): void {
    this.settled = { value };
  }

  json(): unknown {
    if (!this.isGiven && !this.isRequired) return undefined;
    if (this.settled || !this.form) return this.settled?.value;
    const parts = [...this.parts.values()]
      .map((part) => [part.name, part.json()] as const)
      .filter(([, value]) => value !== undefined);
    return this.form === 'list' ? parts.map(([, value]) => value) : Object.fromEntries(parts);
  }
}
