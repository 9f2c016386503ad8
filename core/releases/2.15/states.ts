import type { StateRules } from '../../server/states';
import { LayeredMachine } from './machine';
import { isAttackName, type Naming, stateLoops } from './names';
import { blendWeightOf } from './weight';

export function layeredStates(naming: Naming): StateRules {
  const loops = new Map([...naming.states].map(([name, state]) => [name, stateLoops(state)]));
  return {
    loops,
    loopsOnJava: ({ name, loop }) => loops.get(name) ?? (loop === 'loop' && !isAttackName(name.toLowerCase())),
    layered: true,
    weightOf: blendWeightOf,
    createMachine: (animations, server, seed) => new LayeredMachine(animations, naming, server, seed),
  };
}
