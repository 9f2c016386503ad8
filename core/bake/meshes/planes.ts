// The faces of meshes, sorted into the planes that they lie in.
import { groupBy } from '../../base/group';
import { add, dot, length, scaled, subtract, type Vec3 } from '../../base/math/vector';
import { areaVector, type MeshFace, type Triangle, trianglesOf } from '../../model/mesh-element';

/** A flat face, or one half of a quad that is not flat. */
export type Facet = Triangle[];

export interface Plane {
  /** Out of the front, and of length 1. */
  normal: Vec3;
  point: Vec3;
  facets: Facet[];
}

/** How far a corner may lie from the plane that it is drawn in, in pixels. */
const OFF_PLANE = 0.03;
/** Of the planes that are nearly alike, only the latest are tried, so that time grows as the faces do. */
const PLANES_TRIED = 16;

export function planesOf(faces: readonly MeshFace[]): Plane[] {
  const lone = faces.flatMap((face) => {
    const triangles = trianglesOf(face);
    if (triangles.length === 0) return [];
    const whole = planeOf(triangles);
    return holds(whole, triangles) ? [whole] : triangles.map((triangle) => planeOf([triangle]));
  });
  return [...groupBy(lone, roughly).values()].flatMap((alike) => {
    const planes: Plane[] = [];
    for (const plane of alike) {
      const facet = plane.facets[0]!;
      const home = planes.slice(-PLANES_TRIED).find((other) => holds(other, facet));
      if (home) home.facets.push(facet);
      else planes.push(plane);
    }
    return planes;
  });
}

function planeOf(facet: Facet): Plane {
  const across = facet.map(areaVector).reduce(add);
  return { normal: scaled(across, 1 / length(across)), point: facet[0]![0].point, facets: [facet] };
}

function holds({ normal, point }: Plane, facet: Facet): boolean {
  return facet.every(
    (triangle) =>
      dot(areaVector(triangle), normal) > 0 &&
      triangle.every((corner) => Math.abs(dot(subtract(corner.point, point), normal)) <= OFF_PLANE),
  );
}

/** The odd shift keeps the round numbers that authors type away from where rounding tips over. */
const roughly = ({ normal, point }: Plane): string =>
  [...scaled(normal, 16), dot(normal, point)].map((value) => Math.round(value + 0.0371)).join();
