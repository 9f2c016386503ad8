type Listener = (...args: unknown[]) => void;

export interface EventListeners<Events> {
  /** Gives the function that stops listening, so an `$effect` can return it. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void;
  dispatch(name: string, args: unknown[]): void;
}

export function createListeners<Events>(): EventListeners<Events> {
  const entries = new Set<{ name: PropertyKey; listener: Listener }>();
  return {
    on(name, listener) {
      const entry = { name, listener: listener as Listener };
      entries.add(entry);
      return () => void entries.delete(entry);
    },
    dispatch(name, args) {
      for (const entry of [...entries]) if (entry.name === name) entry.listener(...args);
    },
  };
}
