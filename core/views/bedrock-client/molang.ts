import { randomFrom } from '../../base/math/random';
import { LIMITS } from '../../files/limits';
import { TICKS_PER_SECOND } from '../../model/animation';
import { UNSET } from '../../molang/memory';
import { type Expression, Scope } from '../../molang/scope';
import type { EntityQueries } from '../../server/trace';

/** The Molang in one entity's animations. Queries that are not answered here read 0. */
export class ClientMolang {
  private readonly randomState = new Int32Array(1);
  private readonly scope = new Scope({ dialect: 'bedrock', random: randomFrom(this.randomState) });
  private readonly animationTime = this.scope.slot('query.anim_time');
  private readonly lifeTime = this.scope.slot('query.life_time');
  private readonly distance = this.scope.slot('query.modified_distance_moved');
  private readonly moving = this.scope.slot('query.is_moving');
  private readonly compiled = new Map<string, Expression>();
  /** Their slots, once everything is compiled. */
  private variables?: number[];

  /** Whether one key can leave a value for another. */
  get hasVariables(): boolean {
    return (this.variables ??= this.scope.variableSlots()).length > 0;
  }

  compile(source: string): Expression {
    this.variables = undefined;
    if (!this.compiled.has(source)) this.compiled.set(source, this.scope.compile(source));
    return this.compiled.get(source)!;
  }

  setQuery(query: string, value: number): void {
    this.scope.set(query, value);
  }

  /** Variables and random numbers start afresh, so going back shows the same pose. */
  beginFrame(tick: number, { lifeTicks, distanceMoved, isMoving }: EntityQueries): void {
    const { values } = this.scope;
    if (this.hasVariables) for (const slot of this.variables!) values[slot] = UNSET;
    values[this.lifeTime] = (lifeTicks + (tick % 1)) / TICKS_PER_SECOND;
    values[this.distance] = distanceMoved;
    values[this.moving] = isMoving ? 1 : 0;
    this.scope.allowance = LIMITS.posingWork;
    this.randomState[0] = lifeTicks;
  }

  setAnimationTick(tick: number): void {
    this.scope.values[this.animationTime] = tick / TICKS_PER_SECOND;
  }
}
