import { randomFrom } from '../base/math/random';
import { LIMITS } from '../files/limits';
import { TICKS_PER_SECOND } from '../model/animation';
import type { Model } from '../model/model';
import { type Expression, Scope } from '../molang/scope';

/** The Molang of one animation in Blockbench's preview. Its expressions share their variables. */
export class PreviewMolang {
  private readonly randomState = new Int32Array(1);
  private readonly scope: Scope;
  private readonly animationTime: number;
  private readonly lifeTime: number;
  private readonly compiled = new Map<string, Expression>();

  constructor(
    { placeholders }: Pick<Model, 'placeholders'>,
    private readonly seed = 0,
  ) {
    this.scope = new Scope({ dialect: 'blockbench', placeholders, random: randomFrom(this.randomState) });
    this.scope.set('query.delta_time', 1 / TICKS_PER_SECOND);
    this.scope.allowance = LIMITS.posingWork;
    this.animationTime = this.scope.slot('query.anim_time');
    this.lifeTime = this.scope.slot('query.life_time');
  }

  /** The operations done since the time was set. Past the limit, loops stop short. */
  get work(): number {
    return LIMITS.posingWork - this.scope.allowance;
  }

  compile(source: string): Expression {
    if (!this.compiled.has(source)) this.compiled.set(source, this.scope.compile(source));
    return this.compiled.get(source)!;
  }

  /** Random numbers depend on the time alone, so scrubbing back shows the same pose. */
  setTime(animationSeconds: number, timelineSeconds = animationSeconds): void {
    this.scope.allowance = LIMITS.posingWork;
    this.scope.values[this.animationTime] = animationSeconds;
    this.scope.values[this.lifeTime] = timelineSeconds;
    this.randomState[0] = Math.imul(this.seed, 0x2c1b3c6d) + Math.round(timelineSeconds * 1000);
  }
}
