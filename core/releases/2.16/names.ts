import { type Naming, PLAIN_NAMING } from '../2.15/names';

const SPELLINGS = [
  ['long_idle', 'idle.long'],
  ['attack_melee', 'attack.melee'],
  ['attack_ranged', 'attack.ranged'],
] as const;
const OTHER_SPELLING = new Map<string, string>(SPELLINGS.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

/** Riding and swimming play by themselves, and a dotted name falls back to what comes before its last dot. */
export const DOTTED_NAMING: Naming = {
  states: new Map([
    ...PLAIN_NAMING.states,
    ...(['idle.long', 'ride', 'idle.ride', 'swim', 'idle.swim'] as const).map((state) => [state, state] as const),
  ]),
  find(animations, name) {
    for (let asked = name; ; asked = asked.slice(0, asked.lastIndexOf('.'))) {
      const found = PLAIN_NAMING.find(animations, asked);
      if (found) return found;
      asked = asked.toLowerCase();
      const other = OTHER_SPELLING.get(asked);
      const animation = other === undefined ? undefined : animations.get(other);
      if (animation) return { animation, asked };
      if (asked.lastIndexOf('.') <= 0) return undefined;
    }
  },
};
