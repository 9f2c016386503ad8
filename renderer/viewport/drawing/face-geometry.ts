import { BufferAttribute, BufferGeometry } from 'three';
import type { Quad } from '#core/views/faces/mesh';

/** A quad's corners run clockwise, and the GPU's front faces anticlockwise. */
const TRIANGLES = [0, 3, 1, 3, 2, 1];
export const INDICES_PER_QUAD = TRIANGLES.length;

/** One buffer for all the faces, with a group for each texture in use, whose material index is the texture's. */
export function faceGeometry(faces: readonly Quad[]): BufferGeometry {
  const quads = faces.toSorted((a, b) => a.texture - b.texture);
  const attributeOf = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(quads.length * 4 * size), size);
  const attributes = {
    position: attributeOf(3),
    normal: attributeOf(3),
    uv: attributeOf(2),
    bone: attributeOf(1),
    lighting: attributeOf(2),
  };
  const indices = new Uint32Array(quads.length * INDICES_PER_QUAD);
  const geometry = new BufferGeometry();

  quads.forEach((quad, index) => {
    quad.corners.forEach((corner, offset) => {
      const vertex = index * 4 + offset;
      attributes.position.setXYZ(vertex, ...corner);
      attributes.normal.setXYZ(vertex, ...quad.normal);
      attributes.uv.setXY(vertex, ...quad.uvs[offset]!);
      attributes.bone.setX(vertex, quad.bone);
      attributes.lighting.setXY(vertex, quad.glow ?? 0, quad.unshaded ? 1 : 0);
    });
    putQuad(indices, index, index);
    if (geometry.groups.at(-1)?.materialIndex !== quad.texture) {
      geometry.addGroup(index * INDICES_PER_QUAD, 0, quad.texture);
    }
    geometry.groups.at(-1)!.count += INDICES_PER_QUAD;
  });

  for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
  return geometry.setIndex(new BufferAttribute(indices, 1));
}

/** Gives a quad its place in the order of drawing. */
export function putQuad(indices: Uint32Array, place: number, quad: number): void {
  for (let i = 0; i < INDICES_PER_QUAD; i++) indices[place * INDICES_PER_QUAD + i] = quad * 4 + TRIANGLES[i]!;
}
