// Which names are states, and how a request finds its animation.
import type { Animation } from '../../model/animation';
import type { LayeredState } from './state-changes';

export interface FoundAnimation {
  animation: Animation;
  /** The name that the request goes by, in lower case. */
  asked: string;
}

export interface Naming {
  /** The state that each name plays in. Of two names for one state, the later wins. */
  states: ReadonlyMap<string, LayeredState>;
  find(animations: ReadonlyMap<string, Animation>, name: string): FoundAnimation | undefined;
}

export const PLAIN_NAMING: Naming = {
  states: new Map([
    ['idle', 'idle'],
    ['walk', 'walk'],
    ['spawn', 'spawn'],
    ['death', 'death'],
    ['long_idle', 'idle.long'],
  ]),
  find(animations, name) {
    const asked = name.toLowerCase();
    const animation = animations.get(name) ?? animations.get(asked);
    return animation && { animation, asked };
  },
};

export const stateLoops = (state: LayeredState): boolean => !['spawn', 'idle.long', 'death'].includes(state);

export const isAttackName = (asked: string): boolean => /^attack(\.|$|_melee$|_ranged$)/.test(asked);
