import { TICKS_PER_SECOND } from '../../model/animation';
import type { UvRect } from '../../model/model';
import { namesAssigned } from '../../molang/inspect';
import type { Expression, Scope } from '../../molang/scope';
import { partOf } from '../effect/components';
import type { Effect } from '../effect/effect';
import type { EffectReading } from '../effect/read';
import type { SpriteSheet } from '../effect/sprites';
import { type BuiltIns, builtInsOf } from '../effect/variables';
import { PARTICLE_LIMITS } from '../limits';
import { Emitter } from './emitter';
import type { Anchor } from './mount';
import { SENT, VISIBLE } from './record';
import { type Signs, signsOf } from './rules';
import type { World } from './world';

/** An effect as one view has it. */
export interface PlayedEffect {
  name: string;
  /** The author's name for it, where the server knows a baked copy by another. */
  authoredName?: string;
  reading: EffectReading;
  /** Absent when the image is not in the pack, as with the game's own. */
  png?: Uint8Array;
  /** For the server, which can show only these. */
  sprites?: BakedSprites;
}

export interface BakedSprites extends Pick<SpriteSheet, 'variants' | 'frames'> {
  rects: UvRect[];
}

export type Limit = 'particles' | 'childEmitters' | 'generations' | 'workPerTick';

/** All the emitters and particles of one effect. They share its compiled Molang, and are drawn together. */
export class RunningEffect {
  readonly name: string;
  readonly authoredName: string;
  readonly effect: Effect;
  readonly scope: Scope;
  readonly png: Uint8Array | undefined;
  readonly sprites: BakedSprites | undefined;
  readonly emitters: Emitter[] = [];
  readonly scripts: ReadonlyMap<string, Expression>;
  readonly signs: Record<'onLocator' | 'offLocator', Signs>;
  /** Whether its billboards need each particle's direction. */
  readonly isAimed: boolean;

  readonly emitterSlots: BuiltIns;
  readonly particleSlots: BuiltIns;
  /** The variables that each particle has its own copy of, which it keeps from `ownAt` in its record. */
  readonly ownSlots: number[];
  readonly ownAt: number;
  readonly writesOwn: boolean;
  /** Whether its shape assigns a variable, so that the particles of one tick can differ without chance. */
  readonly countsInShape: boolean;
  readonly stride: number;
  readonly blankVariables: Float64Array<ArrayBuffer>;
  /** What a step costs besides its Molang. */
  readonly workPerParticle: number;

  alive = 0;
  seen = 0;
  /** Sent to one viewer in this tick, and in each tick of the last second. */
  packets = 0;
  readonly recentPackets = new Uint32Array(TICKS_PER_SECOND);
  /** The server's cap that has held particles back, if any. */
  capMet: 'effect' | 'viewer' | undefined;
  limitMet: Limit | undefined;
  private readonly spare: Emitter[] = [];

  /** `scripts` are all that a key or an event could start it with. */
  constructor(
    readonly world: World,
    { name, authoredName = name, reading, png, sprites }: PlayedEffect,
    scripts: Iterable<string>,
  ) {
    const { effect, scope } = reading;
    const { runner } = world.rules;
    this.name = name;
    this.authoredName = authoredName;
    this.effect = effect;
    this.scope = scope;
    this.png = png;
    this.sprites = sprites;
    this.scripts = new Map([...new Set(scripts)].map((script) => [script, scope.compile(script)]));
    const { space } = effect.emitter;
    this.signs = { onLocator: signsOf(runner, space, true), offLocator: signsOf(runner, space, false) };
    this.isAimed = effect.appearance.facing.includes('direction');

    this.emitterSlots = builtInsOf(scope, 'emitter');
    this.particleSlots = builtInsOf(scope, 'particle');
    // A Bedrock client runs the shape as the emitter, which lets an effect count its particles there.
    const particleParts = runner === 'server' ? /^(particle|emitter_shape)_/ : /^particle_/;
    const written = reading.expressions
      .flatMap(({ path, source }) => (particleParts.test(partOf(path)) ? namesAssigned(source) : []))
      .filter((variable) => variable.startsWith('variable.'));
    this.ownSlots = [...new Set([...this.particleSlots.randoms, ...written.map((variable) => scope.slot(variable))])];
    this.writesOwn = written.length > 0;
    this.countsInShape = reading.expressions.some(
      ({ path, source }) => partOf(path).startsWith('emitter_shape_') && namesAssigned(source).length > 0,
    );
    this.ownAt = sprites ? SENT + VISIBLE : SENT;
    this.stride = this.ownAt + this.ownSlots.length;
    if (runner === 'bedrock') scope.set('variable.entity_scale', 1);
    this.blankVariables = scope.values.slice();

    const nodes = effect.curves.reduce((count, curve) => count + curve.nodes.length, 0);
    this.workPerParticle = this.stride + nodes + effect.appearance.tint.stops.length;
  }

  /** Gives nothing once the effect is stopped. Each emitter has a copy of every slot, so their number counts as work. */
  addEmitter(anchor: Anchor | undefined, generation: number): Emitter | undefined {
    if (this.emitters.length * this.blankVariables.length > PARTICLE_LIMITS.workPerTick) this.limitMet = 'workPerTick';
    if (this.limitMet === 'workPerTick') return undefined;
    const emitter = this.spare.pop() ?? new Emitter(this);
    emitter.reset(anchor, generation);
    this.emitters.push(emitter);
    if (generation > 0) this.world.childEmitters++;
    return emitter;
  }

  /** Puts away the child emitters that have nothing left to do, or with `all`, every emitter. */
  sweep(all: boolean): void {
    const { emitters, world } = this;
    let kept = 0;
    for (const emitter of emitters) {
      const isChild = emitter.generation > 0;
      if (all || (isChild && emitter.count === 0 && emitter.schedule.hasEnded)) {
        this.spare.push(emitter);
        if (isChild) world.childEmitters--;
      } else emitters[kept++] = emitter;
    }
    emitters.length = kept;
    if (all) this.tally(-this.alive, -this.seen);
  }

  /** How many of the particles that an emitter wants fit under the caps. */
  allow(wanted: number, { weight, schedule }: Emitter): number {
    const { rules, alive, chance } = this.world;
    const isShared = (rules.runner === 'server' && !chance) || this.effect.emitter.rate.kind === 'manual';
    const byFile = Math.min(wanted, schedule.most - (isShared ? this.alive : weight));
    const byServer = Math.min(byFile, rules.mostPerEffect - this.alive);
    const byLimit = Math.min(byServer, PARTICLE_LIMITS.particles - alive);
    if (byServer < byFile) this.capMet = 'effect';
    if (byLimit < byServer) this.meet('particles');
    return Math.max(0, Math.floor(byLimit));
  }

  meet(limit: Limit): void {
    this.limitMet ??= limit;
  }

  /** Says whether the viewer gets to see the new particle. */
  countBirth(): boolean {
    const isSeen = this.world.seen < this.world.rules.mostPerViewer;
    this.tally(1, isSeen ? 1 : 0);
    if (!isSeen) this.capMet ??= 'viewer';
    return isSeen;
  }

  countDeath(wasSeen: boolean): void {
    this.tally(-1, wasSeen ? -1 : 0);
    if (wasSeen && this.sprites) this.packets++;
  }

  private tally(alive: number, seen: number): void {
    this.alive += alive;
    this.seen += seen;
    this.world.alive += alive;
    this.world.seen += seen;
  }
}
