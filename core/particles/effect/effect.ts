// A Snowstorm effect with every default filled in. Lengths are blocks, times are seconds and angles are degrees.
import type { UvRect } from '../../model/model';
import type { Expression } from '../../molang/scope';

/** Who runs the effect: a Bedrock client, or the server on behalf of Java players. */
export type Runner = 'bedrock' | 'server';

export type ExpressionPair = readonly [Expression, Expression];
export type ExpressionTriple = readonly [Expression, Expression, Expression];
/** Red, green, blue and alpha, from 0 to 1. */
export type Colour = readonly [Expression, Expression, Expression, Expression];

export interface Effect {
  identifier: string;
  material: ParticleMaterial;
  /** As the file gives it, such as `textures/particle/spark`. */
  texture: string;
  curves: EffectCurve[];
  events: Map<string, EventNode>;
  emitter: EmitterParts;
  particle: ParticleParts;
  appearance: Appearance;
}

export type ParticleMaterial = 'alpha' | 'blend' | 'add' | 'opaque';

export interface EmitterParts {
  creation?: Expression;
  perUpdate?: Expression;
  rate:
    | { kind: 'instant'; count: Expression }
    | { kind: 'steady'; perSecond: Expression; most: Expression }
    | { kind: 'manual'; most: Expression };
  lifetime:
    | { kind: 'once'; active: Expression }
    | { kind: 'looping'; active: Expression; sleep: Expression }
    | { kind: 'expression'; activation: Expression; expiration: Expression };
  /** What particles take from the emitter after their birth. */
  space: Space;
  inheritsVelocity: boolean;
  shape: EmitterShape;
  events: LifeEvents & { travel: EventTrigger[]; repeatedTravel: EventTrigger[] };
}

export type Space = 'world' | 'localPosition' | 'local';

export interface EmitterShape {
  kind: 'point' | 'sphere' | 'box' | 'disc' | 'custom' | 'entity_aabb';
  offset: ExpressionTriple;
  radius: Expression;
  halfSize: ExpressionTriple;
  normal: ExpressionTriple;
  surfaceOnly: boolean;
  direction: 'outwards' | 'inwards' | ExpressionTriple;
}

export interface ParticleParts {
  /** The per-update expression, then the per-render one. */
  updates: Expression[];
  lifetime: Expression;
  expiration?: Expression;
  /** Three values are the velocity itself. */
  speed: Expression | ExpressionTriple;
  rotation: Expression;
  spin: Expression;
  dynamic?: { acceleration: ExpressionTriple; drag: Expression; spinAcceleration: Expression; spinDrag: Expression };
  parametric?: { position?: ExpressionTriple; direction?: ExpressionTriple; rotation?: Expression };
  collision?: Collision;
  killPlane?: readonly [Expression, Expression, Expression, Expression];
  /** A preview has two kinds of block: air, and a ground that no list names. */
  expiresInAir: boolean;
  expiresInGround: boolean;
  events: LifeEvents;
}

export interface Collision {
  enabled: Expression;
  drag: number;
  restitution: number;
  radius: number;
  expires: boolean;
  /** Each is at the least speed that fires it. */
  events: EventTrigger[];
}

export const FACINGS = [
  'rotate_xyz',
  'rotate_y',
  'lookat_xyz',
  'lookat_y',
  'lookat_direction',
  'direction_x',
  'direction_y',
  'direction_z',
  'emitter_transform_xy',
  'emitter_transform_xz',
  'emitter_transform_yz',
] as const;
export type FacingMode = (typeof FACINGS)[number];

export interface Appearance {
  /** Half the width and half the height. */
  size: ExpressionPair;
  facing: FacingMode;
  /** Without it, a particle points along its velocity while it is faster than `leastSpeed`. */
  direction?: ExpressionTriple;
  leastSpeed: number;
  /** Absent for the whole image. */
  region?: Region;
  /** Sorted. A fixed colour is one stop. */
  tint: { stops: { at: number; colour: Colour }[]; interpolant: Expression };
  lit: boolean;
}

export interface Region {
  /** Where either is not positive, the server makes each sprite the whole image. */
  textureWidth: number;
  textureHeight: number;
  corner: ExpressionPair;
  size: ExpressionPair;
  flipbook?: { step: ExpressionPair; perSecond: Expression; frames: Expression; stretches: boolean; loops: boolean };
}

export const WHOLE_IMAGE: UvRect = [0, 0, 1, 1];

export type EffectCurve = { slot: number; input: Expression } & (
  | { kind: 'linear' | 'catmull_rom' | 'bezier'; range: Expression; nodes: Expression[] }
  | { kind: 'bezier_chain'; nodes: ChainNode[] }
);

export interface ChainNode {
  at: number;
  leftValue: number;
  rightValue: number;
  leftSlope: number;
  rightSlope: number;
}

/** Names of events. */
export interface LifeEvents {
  creation: string[];
  expiration: string[];
  timeline: EventTrigger[];
}

/** Events that fire at a time, a distance or a speed. */
export interface EventTrigger {
  at: number;
  events: string[];
}

export interface EventNode {
  weight: number;
  sequence: EventNode[];
  randomize: EventNode[];
  expression?: Expression;
  child?: ChildEffect;
}

export const CHILD_KINDS = ['emitter', 'emitter_bound', 'particle', 'particle_with_velocity'] as const;

export interface ChildEffect {
  identifier: string;
  kind: (typeof CHILD_KINDS)[number];
  /** Molang for the child's own scope. */
  script: string;
}
