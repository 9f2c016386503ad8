import { type LiveChannel, writeFrame } from '../../animation/frames';
import type { Triple } from '../../animation/values';
import { randomFrom } from '../../base/math/random';
import { type CurveMolang, KeyCurve } from '../../blockbench/curve';
import { LIMITS } from '../../files/limits';
import { type Animation, type Key, type KeyValue, restValue, TICKS_PER_SECOND } from '../../model/animation';
import { namesAssigned } from '../../molang/inspect';
import { type Expression, Scope } from '../../molang/scope';
import type { EntityQueries } from '../../server/trace';
import { javaNumber, KEY_QUERIES } from './key-text';

/** A channel's curve, and the frames that it fills. */
export interface CurveInto {
  curve: KeyCurve;
  frames: Float64Array;
}

const value: Triple = [0, 0, 0];

/** The Molang in one entity's keys. All its bones and animations share their variables. */
export class KeyMolang implements CurveMolang {
  private readonly randomState = new Int32Array(1);
  private readonly scope = new Scope({
    dialect: 'server',
    givesLastStatement: true,
    random: randomFrom(this.randomState),
  });
  private readonly animationTime = this.scope.slot(KEY_QUERIES.animationTime);
  private readonly lifeTime = this.scope.slot(KEY_QUERIES.lifeTime);
  private readonly distance = this.scope.slot(KEY_QUERIES.distance);
  private readonly moving = this.scope.slot(KEY_QUERIES.moving);
  private readonly compiled = new Map<string, number | Expression>();
  /** The variables that each expression sets, if any, with room for what they held. */
  private readonly assigned = new Map<Expression, { slots: number[]; before: Float64Array }>();

  constructor(private readonly seed = 0) {}

  /** The operations done since the tick began. */
  get work(): number {
    return LIMITS.posingWork - this.scope.allowance;
  }

  /** Whether a tick can depend on those before it. */
  get keepsState(): boolean {
    return this.assigned.size > 0;
  }

  /** Text whose value never changes gives that value. */
  compile(text: string): number | Expression {
    if (!this.compiled.has(text)) this.compiled.set(text, javaNumber(text) ?? this.compileAnew(text));
    return this.compiled.get(text)!;
  }

  /** Whether any of the keys has Molang whose value can change. */
  runsIn(keys: readonly Key[]): boolean {
    const runs = (text: KeyValue): boolean => typeof text === 'string' && typeof this.compile(text) !== 'number';
    return keys.some(({ pre, post }) => pre.some(runs) || post?.some(runs));
  }

  curveOf({ keys, channel, signs }: LiveChannel, { loop }: Pick<Animation, 'loop'>): KeyCurve {
    return new KeyCurve(keys, { signs, loops: loop === 'loop', exact: true, blank: restValue(channel) }, this);
  }

  peek(expression: Expression): number {
    const assigned = this.assigned.get(expression);
    if (!assigned) return expression.evaluate();
    const { slots, before } = assigned;
    const { values } = this.scope;
    for (let i = 0; i < slots.length; i++) before[i] = values[slots[i]!]!;
    const result = expression.evaluate();
    for (let i = 0; i < slots.length; i++) values[slots[i]!] = before[i]!;
    return result;
  }

  /** Without `travel` the entity stands still. Random numbers depend on the tick alone, so going back shows the same pose. */
  beginTick(tick: number, travel?: Pick<EntityQueries, 'isMoving' | 'distanceMoved'>): void {
    const { values } = this.scope;
    values[this.lifeTime] = tick / TICKS_PER_SECOND;
    values[this.distance] = travel?.distanceMoved ?? 0;
    values[this.moving] = travel?.isMoving ? 1 : 0;
    this.scope.allowance = LIMITS.posingWork;
    this.randomState[0] = Math.imul(this.seed, 0x2c1b3c6d) + tick;
  }

  /** Works out one frame of each channel, in order. */
  play(channels: readonly CurveInto[], frame: number): void {
    const seconds = frame / TICKS_PER_SECOND;
    this.scope.values[this.animationTime] = seconds;
    for (const { curve, frames } of channels) {
      curve.sample(seconds, value);
      writeFrame(frames, frame, value);
    }
  }

  /** Gives a function that brings the variables back as they are now. Compile everything first. */
  save(): () => void {
    const slots = this.scope.variableSlots();
    const saved = Float64Array.from(slots, (slot) => this.scope.values[slot]!);
    return () => {
      for (let i = 0; i < slots.length; i++) this.scope.values[slots[i]!] = saved[i]!;
    };
  }

  /** Starts again, as a new entity. */
  forget(): void {
    this.scope.reset();
  }

  private compileAnew(text: string): number | Expression {
    const expression = this.scope.compile(text);
    if (expression.isConstant) return expression.evaluate();
    const names = text.includes('=') ? namesAssigned(text).filter((name) => name.startsWith('variable.')) : [];
    const slots = names.map((name) => this.scope.slot(name));
    if (slots.length > 0) this.assigned.set(expression, { slots, before: new Float64Array(slots.length) });
    return expression;
  }
}
