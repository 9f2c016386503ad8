/** Those who want to hear of one kind of event. */
export class Listeners<Event> {
  private readonly all = new Set<(event: Event) => void>();

  /** Returns a function that takes the listener off again. */
  readonly add = (listener: (event: Event) => void): (() => void) => {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  };

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  tell(event: Event): void {
    for (const listener of [...this.all]) listener(event);
  }
}
