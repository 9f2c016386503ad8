import type { Animation } from '../model/animation';
import { quote } from '../problems/wording';
import { ModelledEntity, type ServedModel } from './entity';
import { REASONS } from './reasons';
import type { Action, Scenario } from './scenario';
import type { Answer, Change, MachineStatus } from './states';
import { type ServerTick, standingStill, type Trace, traceAlone } from './trace';

/** A scenario played to its end. */
export interface Run extends Trace {
  /** For each tick, the states as it showed its frame. */
  readonly statuses: readonly MachineStatus[];
  /** In order of time. */
  readonly log: readonly LogEntry[];
}

export interface LogEntry extends Partial<Answer> {
  tick: number;
  request: string;
  /** The scenario's event, or nothing for what the server did by itself. */
  action?: Action;
}

export interface RunOptions {
  /** What an item loops in the hand, for its particles. */
  held?: Animation;
  seed?: number;
}

export function runScenario(served: ServedModel, scenario: Scenario, { held, seed = 0 }: RunOptions = {}): Run {
  const { model, release, server } = served;
  const { kind } = scenario;
  // A held item has no states. It needs an entity only for its viewers and its removal.
  const machine = release.states.createMachine(kind === 'held' ? [] : model.animations, server, seed);
  const entity = new ModelledEntity(kind === 'held' ? 'static' : kind, machine, served);
  const inHand = kind === 'held' ? traceAlone(held, true) : undefined;
  const events = scenario.events.toSorted((a, b) => a.tick - b.tick);
  const ticks: ServerTick[] = [];
  const statuses: MachineStatus[] = [];
  const log: LogEntry[] = [];
  const note = (tick: number, change: Change | undefined): void => {
    if (change) log.push({ tick, ...change });
  };

  if (kind === 'disguise' && !machine.has('idle')) {
    note(0, { request: 'The disguise starts', ...REASONS.disguiseWithoutIdle });
  }
  let inWater = false;
  for (let tick = 0, next = 0; tick < Math.max(1, scenario.ticks); tick++) {
    for (; next < events.length && events[next]!.tick <= tick; next++) {
      const action = events[next]!;
      const answer = inHand ? actInHand(entity, action) : entity.act(action);
      if (action.type === 'swim' && !answer) inWater = action.on;
      log.push({ tick, action, request: describe(action, inWater), ...answer });
    }
    note(tick, entity.chooseDisguise());
    const shown = entity.show();
    ticks.push(inHand && !shown.removed ? { ...inHand.at(tick), viewers: shown.viewers } : shown);
    statuses.push(shown.removed ? {} : machine.status());
    if (!shown.removed) for (const change of machine.settle()) note(tick, change);
  }

  const end = standingStill(ticks.at(-1)!);
  return { length: scenario.ticks, statuses, log, at: (tick) => ticks[tick] ?? end };
}

/** Sneaking and looking only move the hand, which the particles follow. */
function actInHand(entity: ModelledEntity, action: Action): Answer | undefined {
  if (action.type === 'sneak' || action.type === 'look') return undefined;
  return action.type === 'remove' || action.type === 'viewers' ? entity.act(action) : REASONS.heldItem;
}

function describe(action: Action, inWater: boolean): string {
  switch (action.type) {
    case 'play':
      return `play(${quote(action.animation)}, blend ${action.blend}, loop ${action.loop})`;
    case 'stop':
      return 'stop()';
    case 'attack':
      return 'Attack';
    case 'kill':
      return 'Remove with the death animation';
    case 'remove':
      return 'Remove';
    case 'move': {
      const { x, y, z } = action.velocity;
      if (!action.onGround && inWater) return x === 0 && z === 0 ? 'Float' : 'Swim';
      if (!action.onGround) return y > 0 ? 'Jump' : 'Fall';
      return x === 0 && z === 0 ? 'Stand on the ground' : 'Move along the ground';
    }
    case 'sneak':
      return action.on ? 'Sneak' : 'Stop sneaking';
    case 'swim':
      return action.on ? 'Enter water' : 'Leave the water';
    case 'steer':
      return action.on ? 'A rider steers' : 'The rider gets off';
    case 'hide':
      return `${action.on ? 'Hide' : 'Show'} the bone ${quote(action.bone)}`;
    case 'look':
      return `Look to yaw ${action.yaw}°, pitch ${action.pitch}°`;
    case 'viewers':
      return `Java viewers: ${action.count}`;
  }
}
