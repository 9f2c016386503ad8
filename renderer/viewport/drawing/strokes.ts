import {
  DoubleSide,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  ShaderMaterial,
  Vector2,
} from 'three';
import type { Vec3 } from '#core/base/math/vector';
import { DRAW_ORDER, type Frame, type Layer } from '../layer';
import { BONE_TABLE_GLSL, BoneTable, type Tint } from './bone-table';

/** A point in a bone's space. */
export interface BonePoint {
  bone: number;
  point: Vec3;
}

/** A line with round ends, or without `to` a dot. */
export interface Stroke {
  from: BonePoint;
  to?: BonePoint;
  /** Its amount is the opacity. */
  colour: Tint;
  /** CSS pixels. */
  width: number;
}

const VERTEX_SHADER = /* glsl */ `
  ${BONE_TABLE_GLSL}
  uniform vec2 paneSize;
  attribute vec4 from, to, colour;
  attribute float width;
  flat varying vec4 strokeColour;
  flat varying vec2 strokeSize;
  varying vec2 place;

  vec4 project(vec4 anchor) { return projectionMatrix * modelViewMatrix * boneMatrix(anchor.w) * vec4(anchor.xyz, 1.0); }
  vec4 inFront(vec4 end, vec4 other) { return end.w < 0.01 ? mix(end, other, (0.01 - end.w) / (other.w - end.w)) : end; }

  void main() {
    vec4 first = project(from), second = project(to);
    vec4 start = inFront(first, second), end = inFront(second, first);
    vec2 a = start.xy / start.w * paneSize / 2.0, b = end.xy / end.w * paneSize / 2.0;
    float span = distance(a, b), reach = width / 2.0 + 1.0;
    vec2 along = span > 0.001 ? (b - a) / span : vec2(1.0, 0.0);
    place = vec2(mix(-reach, span + reach, position.x), position.y * reach);
    strokeColour = colour;
    strokeSize = vec2(span, width / 2.0);
    vec2 pixel = a + along * place.x + vec2(-along.y, along.x) * place.y;
    gl_Position = vec4(pixel * 2.0 / paneSize, max(first.w, second.w) < 0.01 ? 2.0 : 0.0, 1.0);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  flat varying vec4 strokeColour;
  flat varying vec2 strokeSize;
  varying vec2 place;

  void main() {
    float away = distance(place, vec2(clamp(place.x, 0.0, strokeSize.x), 0.0));
    float covered = clamp(0.5 + (strokeSize.y - away) / length(dFdx(place)), 0.0, 1.0);
    gl_FragColor = vec4(strokeColour.rgb, strokeColour.a * covered);
  }
`;

/** Lines and dots that move with bones, keep their width at any distance and show through the model. */
export class Strokes implements Layer {
  readonly object: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly bones: BoneTable;
  readonly #paneSize = new Vector2();

  constructor(strokes: readonly Stroke[], boneCount: number) {
    this.bones = new BoneTable(boneCount);
    const each = (size: number, values: (stroke: Stroke) => readonly number[]): InstancedBufferAttribute =>
      new InstancedBufferAttribute(Float32Array.from(strokes.flatMap(values)), size);
    const attributes = {
      position: new Float32BufferAttribute([0, -1, 0, 1, -1, 0, 1, 1, 0, 0, 1, 0], 3),
      from: each(4, ({ from }) => [...from.point, from.bone]),
      to: each(4, ({ from, to = from }) => [...to.point, to.bone]),
      colour: each(4, ({ colour }) => colour),
      width: each(1, ({ width }) => [width]),
    };
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
    for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
    geometry.instanceCount = strokes.length;

    const material = new ShaderMaterial({
      uniforms: { bones: { value: this.bones.texture }, paneSize: { value: this.#paneSize } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: DoubleSide,
      transparent: true,
      depthTest: false,
    });
    this.object = new Mesh(geometry, material);
    this.object.frustumCulled = false;
    this.object.renderOrder = DRAW_ORDER.marks;
  }

  update({ width, height }: Frame): void {
    this.#paneSize.set(width, height);
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
    this.bones.texture.dispose();
  }
}

/** The twelve edges between a box's corners, which are numbered as `cornerOf` numbers them. */
export function boxStrokes(bone: number, corners: readonly Vec3[], colour: Tint): Stroke[] {
  return corners.flatMap((point, corner) =>
    [1, 2, 4]
      .filter((axisBit) => !(corner & axisBit))
      .map((axisBit) => ({
        from: { bone, point },
        to: { bone, point: corners[corner | axisBit]! },
        colour,
        width: 1.5,
      })),
  );
}

/** A dot with a dark rim, so that it shows on any texture. */
export function ringedDot(from: BonePoint, colour: Tint, width: number): Stroke[] {
  return [
    { from, colour: [0, 0, 0, 0.7], width: width + 3 },
    { from, colour, width },
  ];
}
