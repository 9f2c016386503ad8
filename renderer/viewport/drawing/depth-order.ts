import { type BufferGeometry, DynamicDrawUsage, type Matrix4, Vector3 } from 'three';
import type { BoneTable } from './bone-table';
import { INDICES_PER_QUAD, putQuad } from './face-geometry';

/** A sort key holds a depth, in whole steps, above the quad's number, so that a typed array can sort itself. */
const STEPS_PER_PIXEL = 1024;
const MOST_QUADS = 2 ** 20;

const centre = new Vector3();

/** Puts the faces of each texture in order from far to near, which is the order in which they must blend. */
export class DepthOrder {
  readonly #runs: { first: number; keys: Float64Array }[];

  /** Takes a `faceGeometry`. */
  constructor(
    private readonly geometry: BufferGeometry,
    private readonly bones: BoneTable,
  ) {
    geometry.index!.setUsage(DynamicDrawUsage);
    this.#runs = geometry.groups.map(({ start, count }) => ({
      first: start / INDICES_PER_QUAD,
      keys: new Float64Array(count / INDICES_PER_QUAD),
    }));
  }

  sort(modelToCamera: Matrix4): void {
    const index = this.geometry.index!;
    const positions = this.geometry.attributes.position!.array;
    const boneOfVertex = this.geometry.attributes.bone!.array;
    for (const { first, keys } of this.#runs) {
      for (let i = 0; i < keys.length; i++) {
        // Halfway between the first corner and the third.
        const at = 12 * (first + i);
        centre.x = (positions[at]! + positions[at + 6]!) / 2;
        centre.y = (positions[at + 1]! + positions[at + 7]!) / 2;
        centre.z = (positions[at + 2]! + positions[at + 8]!) / 2;
        this.bones.place(centre, boneOfVertex[4 * (first + i)]!).applyMatrix4(modelToCamera);
        keys[i] = (Math.round(centre.z * STEPS_PER_PIXEL) | 0) * MOST_QUADS + i;
      }
      keys.sort();
      for (let i = 0; i < keys.length; i++) {
        putQuad(index.array as Uint32Array, first + i, first + (keys[i]! & (MOST_QUADS - 1)));
      }
    }
    index.needsUpdate = true;
  }
}
