// Runes work only in a file that is named like this one.

/** The same fields, which stores can follow. */
export function reactive(fields) {
  const followed = {};
  for (const [name, initial] of Object.entries(fields)) {
    let value = $state.raw(initial);
    Object.defineProperty(followed, name, { get: () => value, set: (next) => (value = next) });
  }
  return followed;
}

/** Gives the function that ends the effects which `start` makes. */
export const inEffectRoot = (start) => $effect.root(start);
