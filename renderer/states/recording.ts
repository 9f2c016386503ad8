// Changes to a scenario as the user acts. Each gives a new scenario, and keeps the events that come later.
import {
  type Action,
  type Carrier,
  MOST_SCENARIO_TICKS,
  type Scenario,
  type ScenarioEvent,
  type Velocity,
} from '#core/server/scenario';

/** How long a scenario plays on after the user's last action. */
const AFTERMATH_TICKS = 200;
// A player's, in blocks a tick.
const WALKING_SPEED = 0.2;
const JUMPING_SPEED = 0.42;
const JUMP_TICKS = 12;

type EventOf<Type extends Action['type']> = Extract<ScenarioEvent, { type: Type }>;
type Move = EventOf<'move'>;

const STANDING: Move = { tick: 0, type: 'move', velocity: { x: 0, y: 0, z: 0 }, onGround: true };

export const emptyScenario = (kind: Carrier): Scenario => ({ kind, ticks: AFTERMATH_TICKS, events: [] });

const eventsOf = <Type extends Action['type']>({ events }: Scenario, type: Type): EventOf<Type>[] =>
  events.filter((event): event is EventOf<Type> => event.type === type).sort((a, b) => a.tick - b.tick);

/** The event of a type that is in force in a tick. */
export const latest = <Type extends Action['type']>(
  scenario: Scenario,
  type: Type,
  tick: number,
): EventOf<Type> | undefined => eventsOf(scenario, type).findLast((event) => event.tick <= tick);

export function withAction(scenario: Scenario, tick: number, action: Action): Scenario {
  const ticks = Math.min(MOST_SCENARIO_TICKS, Math.max(scenario.ticks, tick + AFTERMATH_TICKS));
  return { ...scenario, ticks, events: [...scenario.events, { ...action, tick: Math.min(tick, ticks - 1) }] };
}

/** A drag of the gaze gives many, and only the last in a tick would ever show. */
export function withLook(scenario: Scenario, tick: number, gaze: { yaw: number; pitch: number }): Scenario {
  const events = scenario.events.filter((event) => event.type !== 'look' || event.tick !== tick);
  return withAction({ ...scenario, events }, tick, { type: 'look', ...gaze });
}

/** A mob swims only while it is off the ground, so entering the water lifts it, and leaving sets it down. */
export function withSwimming(scenario: Scenario, tick: number, on: boolean): Scenario {
  const now = grounded(latest(scenario, 'move', tick) ?? STANDING);
  return withAction(withAction(scenario, tick, { type: 'swim', on }), tick, { ...now, onGround: !on });
}

/** The bones that are hidden in a tick, in lower case. */
export function hiddenBones(scenario: Scenario, tick: number): Set<string> {
  const hidden = new Set<string>();
  for (const { bone, on } of eventsOf(scenario, 'hide').filter((event) => event.tick <= tick)) {
    hidden[on ? 'add' : 'delete'](bone.toLowerCase());
  }
  return hidden;
}

/** Taking back a jump takes its landing too, and entering or leaving water the move that came with it. */
export function withoutEvent(scenario: Scenario, removed: Action): Scenario {
  const swim = eventsOf(scenario, 'swim').find((event) => event === removed);
  const next = swim && scenario.events[scenario.events.indexOf(swim) + 1];
  if (swim && next?.type === 'move' && next.tick === swim.tick && next.onGround !== swim.on) {
    return withoutEvent({ ...scenario, events: scenario.events.filter((event) => event !== swim) }, next);
  }
  const moves = eventsOf(scenario, 'move');
  const at = moves.findIndex((move) => move === removed);
  const isTakeOff = at >= 0 && !moves[at]!.onGround && (moves[at - 1] ?? STANDING).onGround;
  const landsAt = isTakeOff ? moves.findIndex((move, index) => index > at && move.onGround) : -1;
  const inTheAir = new Set<Action>(landsAt < 0 ? [] : moves.slice(at, landsAt));
  const carried = pacesCarried(scenario);
  const events = scenario.events
    .filter((event) => event !== removed && !(event === moves[landsAt] && carried.has(event)))
    .map((event) => (event.type === 'move' && inTheAir.has(event) ? grounded(event) : event));
  return repaced({ ...scenario, events }, carried);
}

export function withWalking(scenario: Scenario, tick: number, walks: boolean): Scenario {
  const now = latest(scenario, 'move', tick) ?? STANDING;
  const paced = atPace(now, { x: 0, z: walks ? WALKING_SPEED : 0 });
  return repaced(withAction(scenario, tick, paced), pacesCarried(scenario));
}

export function withJump(scenario: Scenario, tick: number): Scenario {
  const moveAt = (at: number): Move => latest(scenario, 'move', at) ?? STANDING;
  const now = moveAt(tick);
  const rising = withAction(scenario, tick, {
    ...now,
    velocity: { ...now.velocity, y: JUMPING_SPEED },
    onGround: false,
  });
  return withAction(rising, tick + JUMP_TICKS, grounded(moveAt(tick + JUMP_TICKS)));
}

const grounded = (move: Move): Move => ({ ...move, velocity: { ...move.velocity, y: 0 }, onGround: true });

/** The same object, if it has that pace already. */
function atPace(move: Move, { x, z }: Pick<Velocity, 'x' | 'z'>): Move {
  return move.velocity.x === x && move.velocity.z === z ? move : { ...move, velocity: { ...move.velocity, x, z } };
}

/** A move holds a whole velocity, so these take-offs and landings only repeat the pace of the move before them. */
function pacesCarried(scenario: Scenario): Set<Action> {
  const moves = eventsOf(scenario, 'move');
  return new Set(
    moves.filter((move, index) => {
      const before = moves[index - 1] ?? STANDING;
      return move.onGround !== before.onGround && atPace(move, before.velocity) === move;
    }),
  );
}

/** Gives each of `carried` the pace that now comes before it. */
function repaced(scenario: Scenario, carried: ReadonlySet<Action>): Scenario {
  const changed = new Map<ScenarioEvent, Move>();
  let pace = STANDING.velocity;
  for (const move of eventsOf(scenario, 'move')) {
    if (carried.has(move)) changed.set(move, atPace(move, pace));
    else pace = move.velocity;
  }
  return { ...scenario, events: scenario.events.map((event) => changed.get(event) ?? event) };
}
