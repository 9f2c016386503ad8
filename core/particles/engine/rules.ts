// What differs between a Bedrock client and the server, apart from what each reads of the file.
import { perAxis, type Vec3 } from '../../base/math/vector';
import { TICKS_PER_SECOND } from '../../model/animation';
import type { ServerSettings } from '../../settings/settings';
import type { Runner, Space } from '../effect/effect';

export const STEP_SECONDS = 1 / TICKS_PER_SECOND;
/** Keeps a sum of steps from missing a time by a rounding error. */
export const SLACK = 1e-9;

export interface Rules {
  runner: Runner;
  /** Of one effect, over all its emitters. */
  mostPerEffect: number;
  /** Over all effects. Particles past it live unseen. */
  mostPerViewer: number;
  /** How often a viewer learns where the particles are. */
  ticksPerUpdate: number;
}

export const BEDROCK_RULES: Rules = {
  runner: 'bedrock',
  mostPerEffect: Infinity,
  mostPerViewer: Infinity,
  ticksPerUpdate: 1,
};

export const serverRules = (settings: ServerSettings): Rules => ({
  runner: 'server',
  mostPerEffect: settings.maxParticlesPerEmitter,
  mostPerViewer: settings.maxParticlesPerViewer,
  ticksPerUpdate: 2,
});

/** What an effect's x, y and z are multiplied by to get Blockbench's. */
export interface Signs {
  offset: Vec3;
  velocity: Vec3;
  acceleration: Vec3;
}

type SignRow = readonly [offset: string, velocity: string, acceleration: string];

/**
 * None of these has been seen in a game client. Bedrock's were measured in Blockbench's preview.
 * Each space has the signs for an effect without a locator, then those for an effect on a locator.
 */
// prettier-ignore
const SIGNS: Record<Runner, Record<Space, readonly [SignRow, SignRow]>> = {
  server: {
    world:         [['+++', '+++', '-+-'], ['+++', '+++', '-+-']],
    localPosition: [['+++', '+++', '-+-'], ['+++', '+++', '-+-']],
    local:         [['+++', '+++', '+++'], ['+++', '+++', '+++']],
  },
  bedrock: {
    world:         [['+++', '+++', '-+-'], ['--+', '--+', '-+-']],
    localPosition: [['+++', '-+-', '+++'], ['--+', '+--', '--+']],
    local:         [['+++', '+++', '+++'], ['--+', '--+', '--+']],
  },
};

export function signsOf(runner: Runner, space: Space, onLocator: boolean): Signs {
  const [offset, velocity, acceleration] = SIGNS[runner][space][onLocator ? 1 : 0];
  return { offset: vectorOf(offset), velocity: vectorOf(velocity), acceleration: vectorOf(acceleration) };
}

const vectorOf = (signs: string): Vec3 => perAxis((axis) => (signs[axis] === '-' ? -1 : 1));

/** At yaw 0 the world is half a turn from the model. */
export const WORLD_AXES = vectorOf('-+-');
