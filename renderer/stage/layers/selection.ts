import { ZERO } from '#core/base/math/vector';
import { cubeCorners } from '#core/model/geometry';
import type { Cube } from '#core/model/model';
import type { LayerFactory, PaneContext } from '../../player/pane-context';
import type { SelectedPart } from '../../project/file-selection.svelte';
import { selection } from '../../project/selection.svelte';
import { tintOf } from '../../viewport/drawing/colours';
import { boxStrokes, ringedDot, Strokes } from '../../viewport/drawing/strokes';
import { sourceBoneOf } from '../../viewport/meshes';
import { following } from './following';

/** Outlines the selected cube, or marks the selected bone's pivot and outlines all its cubes. */
export const selectionLayer: LayerFactory = (pane) => {
  const { part } = selection;
  if (!part) return undefined;
  const colour = tintOf('accent-text', 0.9);
  const inBone = boneTest(part, pane);
  const cubes = pane.model.bones.flatMap((bone, index) =>
    [...bone.cubes, ...(index === 0 ? pane.model.unlistedCubes : [])].map((cube) => ({ cube, bone, index })),
  );

  const chosen = cubes.filter(({ cube, index }) => isChosen(cube, part, inBone(index) || part.bone === undefined));
  const outlined = chosen.length > 0 ? chosen : cubes.filter(({ index }) => inBone(index));
  const pivot = chosen.length > 0 ? -1 : pane.model.bones.findLastIndex(({ name }) => name === part.bone);
  const strokes = [
    ...outlined.flatMap(({ cube, bone, index }) => boxStrokes(index, cubeCorners(cube, bone), colour)),
    ...(pivot < 0 ? [] : ringedDot({ bone: pivot, point: ZERO }, colour, 9)),
  ];
  return following(new Strokes(strokes, pane.model.bones.length), pane);
};

function boneTest(part: SelectedPart, { view, preview }: PaneContext): (bone: number) => boolean {
  return (bone) =>
    part.bone !== undefined && preview.source.bones[sourceBoneOf(view, preview, bone)]?.name === part.bone;
}

function isChosen(cube: Cube, part: SelectedPart, inItsBone: boolean): boolean {
  return part.cubeUuid === undefined ? inItsBone && cube.name === part.cube : cube.uuid === part.cubeUuid;
}
