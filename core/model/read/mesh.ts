import { productOf, rotationOf, transformPoint, translationOf } from '../../base/math/affine';
import { cross, dot, perAxis, subtract, type Vec3 } from '../../base/math/vector';
import type { JsonObject } from '../../files/json';
import { plainNumber, readFlag, readList, readObject, readText } from '../../files/json-values';
import type { MeshCorner, MeshElement, MeshFace } from '../mesh-element';
import { textureIndex } from './cube';
import type { ReadContext } from './reading';

/** The server never looks inside a mesh, so nothing in one refuses the file. Edges and broken faces are left out. */
export function readMesh(element: JsonObject, reading: ReadContext): MeshElement {
  const [x, y, z] = pointIn(element.rotation);
  // The reverse of a cube's order.
  const turns = [rotationOf([x, 0, 0]), rotationOf([0, y, 0]), rotationOf([0, 0, z])];
  const placement = productOf(translationOf(pointIn(element.origin)), ...turns);
  const points = new Map(
    Object.entries(readObject(element.vertices)).map(([id, point]) => [id, transformPoint(placement, pointIn(point))]),
  );

  const faces = Object.values(readObject(element.faces)).flatMap((json): MeshFace | [] => {
    const face = readObject(json);
    const ids = readList(face.vertices).map((id) => readText(id));
    if (ids.length < 3 || ids.length > 4 || face.texture === null || !ids.every((id) => points.has(id))) return [];
    const corners = ids.map((id): MeshCorner => {
      const [u, v] = pointIn(readObject(face.uv)[id]);
      return { point: points.get(id)!, uv: [u, v] };
    });
    return { corners: inOrder(corners), texture: textureIndex(face.texture, reading) };
  });
  return {
    name: readText(element.name, 'mesh'),
    uuid: readText(element.uuid),
    visible: readFlag(element.visibility, true),
    exported: readFlag(element.export, true),
    faces,
  };
}

const pointIn = (value: unknown): Vec3 => perAxis((axis) => plainNumber(readList(value)[axis]) ?? 0);

/** A quad's corners may be stored in any order. */
function inOrder(corners: MeshCorner[]): MeshCorner[] {
  const [a, b, c, d] = corners as [MeshCorner, MeshCorner, MeshCorner, MeshCorner?];
  if (!d) return corners;
  if (separates(b, c, a, d)) return [c, a, b, d];
  return separates(a, b, c, d) ? [a, c, b, d] : corners;
}

/** Whether the line through the first two has the other two on opposite sides. */
function separates(start: MeshCorner, end: MeshCorner, one: MeshCorner, other: MeshCorner): boolean {
  const side = ({ point }: MeshCorner): Vec3 => cross(subtract(end.point, start.point), subtract(point, start.point));
  return dot(side(one), side(other)) < -1e-9;
}
