import { type Affine, productOf, rotationOf, transformPoint } from '../base/math/affine';
import { clamp } from '../base/math/scalar';
import { cross, length, subtract, type Vec3 } from '../base/math/vector';
import { shownCubes } from '../model/faces';
import { cubeCorners, SIDE_CORNERS } from '../model/geometry';
import { createPlayback } from '../views/playback/create';
import { type View, VIEWS } from '../views/playback/playback';
import type { Preview } from '../views/preview';
import { type AnimationDrift, driftLevel, largestDrift } from './drift';

/** A model's worst moment in each view, as flat faces from one camera. */
export interface Sketch {
  animation: string;
  tick: number;
  /** From the back to the front. */
  faces: Partial<Record<View, SketchFace[]>>;
}

export interface SketchFace {
  /** Right and down, in the model's pixels. */
  points: [number, number][];
  /** From 0 to 1. */
  light: number;
  /** Whether it belongs to the bone that drifts most. */
  worst: boolean;
}

/** The nearest are kept. More would only make the page heavy. */
const MOST_FACES = 1500;
/** From the front, a little to one side and above. The camera looks along −Z. */
const CAMERA = productOf(rotationOf([18, 0, 0]), rotationOf([0, 215, 0]));

/** Gives nothing for a model whose views agree. */
export function sketchWorst(preview: Preview, animations: readonly AnimationDrift[]): Sketch | undefined {
  const [worst] = animations.toSorted((a, b) => largestDrift(b.drift) - largestDrift(a.drift));
  if (!worst || driftLevel(largestDrift(worst.drift)) === 'same') return undefined;
  const faces = VIEWS.flatMap((view) => {
    const playback = createPlayback(view, preview, { kind: 'animation', index: worst.index, looping: false });
    playback.seek(worst.worst.tick);
    return playback.visible ? [[view, facesOf(preview, view, playback.pose, worst.worst.bone)] as const] : [];
  });
  return { animation: worst.name, tick: worst.worst.tick, faces: Object.fromEntries(faces) };
}

function facesOf(preview: Preview, view: View, pose: readonly Affine[], worstBone: string | null): SketchFace[] {
  const { source, served, sourceBones } = preview;
  const faces = (view === 'blockbench' ? source : served).bones.flatMap((bone, index) => {
    const worst = source.bones[view === 'blockbench' ? index : sourceBones[index]!]?.name === worstBone;
    const toCamera = productOf(CAMERA, pose[index]!);
    return shownCubes(bone).flatMap((cube) => {
      const corners = cubeCorners(cube, bone).map((corner) => transformPoint(toCamera, corner));
      return Object.values(SIDE_CORNERS).flatMap((side) =>
        facing(
          side.map((corner) => corners[corner]!),
          worst,
        ),
      );
    });
  });
  return faces.sort((a, b) => a.depth - b.depth).slice(-MOST_FACES);
}

/** Gives nothing for a face that is turned away. */
function facing(corners: Vec3[], worst: boolean): (SketchFace & { depth: number })[] {
  const normal = cross(subtract(corners[3]!, corners[0]!), subtract(corners[1]!, corners[0]!));
  if (!(normal[2] > 1e-3)) return [];
  const light = 0.45 + (0.45 * normal[1] - 0.3 * normal[0] + 0.1 * normal[2]) / length(normal);
  const depth = corners.reduce((sum, corner) => sum + corner[2], 0);
  return [{ points: corners.map(([x, y]) => [x, -y]), light: clamp(light, 0, 1), worst, depth }];
}
