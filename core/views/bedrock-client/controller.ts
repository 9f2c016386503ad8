import { countUpTo } from '../../base/math/search';
import { namesRead } from '../../molang/inspect';
import type { Expression, Scope } from '../../molang/scope';
import type { ClientAnimation } from './animation';
import { ticksOf } from './channel';

export interface ControllerJson {
  initial_state?: string;
  states: Record<string, StateJson>;
}

interface StateJson {
  animations?: string[];
  /** Each maps the next state to its condition. */
  transitions?: Record<string, string>[];
  /** Seconds of cross-fade when this state is left. */
  blend_transition?: number;
}

interface State {
  animations: string[];
  transitions: { to: string; condition: Expression }[];
  fadeTicks: number;
}

/** Compiled once, for every entity of its kind. */
export interface ControllerDefinition {
  /** Its place in the entity's `animate`. */
  place: number;
  initialState: string;
  states: Map<string, State>;
  /** The names that its conditions read. */
  reads: Set<string>;
}

export function compileController(
  { initial_state = 'default', states }: ControllerJson,
  place: number,
  scope: Scope,
): ControllerDefinition {
  const compiled = Object.entries(states).map(([name, state]) => [name, compileState(state, scope)] as const);
  const conditions = Object.values(states).flatMap(({ transitions = [] }) => transitions.flatMap(Object.values));
  return {
    place,
    initialState: initial_state,
    states: new Map(compiled),
    reads: new Set(conditions.flatMap(namesRead)),
  };
}

/** Whether it plays or leaves its first state before any property is set. Its scope must be blank. */
export function startsByItself({ initialState, states }: ControllerDefinition): boolean {
  const { animations = [], transitions = [] } = states.get(initialState) ?? {};
  return animations.length > 0 || transitions.some(({ condition }) => condition.evaluate() !== 0);
}

interface Visit {
  state: State;
  animations: ClientAnimation[];
}

/** An animation controller. It is stepped forwards once, and can then pose any moment of that history. */
export class ClientController {
  private readonly visits: Visit[] = [];
  private readonly entryTicks: number[] = [];

  constructor(
    readonly definition: ControllerDefinition,
    private readonly animationNamed: (shortName: string) => ClientAnimation | undefined,
  ) {
    this.enter(definition.initialState, 0);
  }

  /** Takes the first transition whose condition holds, and says whether there was one. */
  step(tick: number): boolean {
    const taken = this.visits.at(-1)?.state.transitions.find(({ condition }) => condition.evaluate() !== 0);
    if (taken) this.enter(taken.to, tick);
    return taken !== undefined;
  }

  /** Adds the animations of its state at that time, and of the state that is still fading out. */
  add(tick: number, crossFades: boolean): void {
    const current = countUpTo(this.entryTicks, tick) - 1;
    if (current < 0) return;
    const fadeTicks = crossFades ? this.fadeTicksInto(current) : 0;
    const elapsed = tick - this.entryTicks[current]!;
    if (elapsed >= fadeTicks) return this.addVisit(current, tick);
    this.addVisit(current - 1, tick, 1 - elapsed / fadeTicks);
    this.addVisit(current, tick, elapsed / fadeTicks);
  }

  isFadingIn(shortName: string, tick: number): boolean {
    const current = countUpTo(this.entryTicks, tick) - 1;
    if (!this.visits[current]?.state.animations.includes(shortName)) return false;
    return tick - this.entryTicks[current]! < this.fadeTicksInto(current);
  }

  private fadeTicksInto(visit: number): number {
    return visit > 0 ? this.visits[visit - 1]!.state.fadeTicks : 0;
  }

  private addVisit(visit: number, tick: number, fade?: number): void {
    for (const animation of this.visits[visit]!.animations) animation.add(tick - this.entryTicks[visit]!, fade);
  }

  private enter(name: string, tick: number): void {
    const state = this.definition.states.get(name);
    if (!state) return;
    this.visits.push({ state, animations: state.animations.flatMap((short) => this.animationNamed(short) ?? []) });
    this.entryTicks.push(tick);
  }
}

function compileState({ animations = [], transitions = [], blend_transition = 0 }: StateJson, scope: Scope): State {
  return {
    animations,
    transitions: transitions.flatMap(Object.entries).map(([to, source]) => ({ to, condition: scope.compile(source) })),
    fadeTicks: ticksOf(blend_transition),
  };
}
