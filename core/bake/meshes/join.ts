import { dot, type Vec3 } from '../../base/math/vector';
import { bestGrid, type Grid, type GridRules, texelsOf } from './grid';
import type { Facet } from './planes';

/** How many texels it is worth making to save a cube. */
const CUBE_IN_TEXELS = 8192;

const costOf = (grids: Grid[]): number => grids.reduce((sum, grid) => sum + texelsOf(grid) + CUBE_IN_TEXELS, 0);

/** A grid for each cube that draws these faces of one plane: one for all, unless its two halves cost less apart. */
export function joinedGrids(facets: readonly Facet[], normal: Vec3, rules: GridRules): Grid[] {
  const joined = bestGrid(facets, normal, rules);
  if (facets.length === 1 || texelsOf(joined) <= CUBE_IN_TEXELS) return [joined];

  const { across, down } = joined;
  const { direction } = across.to - across.from >= down.to - down.from ? across : down;
  const placeOf = (facet: Facet): number =>
    facet.flat().reduce((sum, { point }) => sum + dot(point, direction), 0) / facet.length;
  const sorted = facets.map((facet) => ({ facet, place: placeOf(facet) })).sort((a, b) => a.place - b.place);
  const halves = [sorted.slice(0, sorted.length >> 1), sorted.slice(sorted.length >> 1)];
  const apart = halves.flatMap((half) =>
    joinedGrids(
      half.map(({ facet }) => facet),
      normal,
      rules,
    ),
  );
  return costOf(apart) < costOf([joined]) ? apart : [joined];
}
