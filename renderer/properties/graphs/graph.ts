// A curve or a gradient as it is drawn and dragged.
import { round } from '#core/base/math/scalar';
import type { Field } from '#core/data/forms/field';
import type { ValueEdit } from '#core/data/sjson/apply-edits';

export interface GraphPoint {
  x: number;
  y: number;
}

export type Extent = readonly [least: number, most: number];

export interface GraphHandle extends GraphPoint {
  name: string;
  /** The node or stop that it belongs to. */
  entry: Field;
  /** Where its exact value is typed. */
  field: Field;
  /** How far it can go each way. Absent where its place follows from a list, or its value is Molang. */
  xRange?: Extent;
  yRange?: Extent;
  /** For one that only steers the line: the point that it pulls on. */
  stem?: GraphPoint;
  /** As CSS. */
  colour?: string;
  spoken: string;
  /** Writes only the coordinates that are given. */
  moving(to: Partial<GraphPoint>): ValueEdit[];
  /** Absent if the graph cannot do without it. */
  removal?: ValueEdit[];
}

export interface Graph {
  noun: 'node' | 'stop';
  /** The inputs that the line covers. */
  domain: Extent;
  line: GraphPoint[];
  /** A gradient's colour at each point of the line, as CSS. */
  colours?: string[];
  handles: GraphHandle[];
  /** Without `y`, the new entry lies on the line. Nothing if there is no room for it. */
  adding?(x: number, y?: number): { edits: ValueEdit[]; step: string | number } | undefined;
}

/** Why there is no graph, and perhaps the way to one. */
export interface NoGraph {
  reason: string;
  remedy?: { label: string; edits: ValueEdit[] };
}

/** About a hundredth of an extent, as a power of ten. */
export const grainOf = ([least, most]: Extent): number => 10 ** Math.floor(Math.log10((most - least) / 100) + 1e-9);

export const toGrain = (value: number, grain: number): number => round(Math.round(value / grain) * grain, 10);
