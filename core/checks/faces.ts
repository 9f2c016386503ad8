// What is wrong with cubes' faces: their textures and their UVs.
import { round } from '../base/math/scalar';
import { type DrawnFace, drawnFaces, hasTexture } from '../model/faces';
import { inflatedBox, sizeOf } from '../model/geometry';
import { type Cube, type Side, SIDES } from '../model/model';
import { type Problem, problem } from '../problems/problem';
import { plural } from '../problems/wording';
import { ifAny, named, placesInCubes, type PreparedModel } from './check';

/** The sides that have no texture, on a cube whose other sides have one. */
export function bareSides(cube: Cube): Side[] {
  const bare = SIDES.filter((side) => cube.faces[side]?.texture === undefined);
  return bare.length < SIDES.length ? bare : [];
}

export function untexturedFaces({ model }: PreparedModel): Problem[] {
  const untextured = 'no texture';
  let count = 0;
  const places = placesInCubes(model, (cube) => {
    const bare = bareSides(cube);
    count += bare.length;
    // Authors remove hidden faces by the hundred, so a cube's are one place.
    const gone = bare.filter((face) => !cube.faces[face]);
    const blank = bare.filter((face) => cube.faces[face]).map((face) => ({ face, detail: untextured }));
    return gone[0] ? [...blank, { face: gone[0], detail: `removed: ${gone.join(', ')}` }] : blank;
  });
  const faces = `${plural(count, 'face')} of ${named('cube', places)}`;
  const serverLog = `A cube in the model ${model.id} has a face which does not have a texture while the rest of the cube has a texture. …`;
  const fix = 'Give each face a texture. A transparent patch hides one.';
  // A removed face is missing in Blockbench too, so then nothing looks different.
  return ifAny(places, () =>
    problem(
      'face-untextured',
      model.file,
      places.some(({ detail }) => detail === untextured)
        ? {
            fault: 'blank',
            message: `There is no texture on ${faces}. Players see through the cube there.`,
            fix,
            serverLog,
          }
        : {
            fault: 'removed',
            message: `The server logs a warning for ${faces}, removed in Blockbench. Diptych’s pack leaves removed faces out.`,
            fix,
            serverLog,
            severity: 'info',
          },
    ),
  );
}

export function untexturedCubes({ model }: PreparedModel): Problem[] {
  // A model without any texture is one problem already.
  if (!hasTexture(model)) return [];
  const places = placesInCubes(model, (cube) => {
    const faces = Object.values(cube.faces);
    return faces.length > 0 && faces.every(({ texture }) => texture === undefined) ? [{}] : [];
  });
  return ifAny(places, () =>
    problem('cube-untextured', model.file, {
      message: `There is no texture on any face of ${named('cube', places)}, so players see nothing there.`,
      fix: 'Apply a texture, unless the cube is only a marker.',
    }),
  );
}

export function uvsOutOfBounds({ model }: PreparedModel): Problem[] {
  let worst = 0;
  const excessOf = ({ uv, texture }: DrawnFace): number => {
    const { uvWidth, uvHeight } = model.textures[texture]!;
    const past = Math.max(uv[0] - uvWidth, uv[1] - uvHeight, uv[2] - uvWidth, uv[3] - uvHeight);
    return round(Math.max(past, -uv[0], -uv[1], -uv[2], -uv[3]), 3);
  };
  const places = placesInCubes(model, (cube) =>
    drawnFaces(cube, model.textures)
      .filter((face) => excessOf(face) > 0)
      .map((face) => {
        worst = Math.max(worst, excessOf(face));
        return {
          face: face.side,
          texture: model.textures[face.texture]!.name,
          detail: `${excessOf(face)} past the edge`,
        };
      }),
  );
  return ifAny(places, () =>
    problem('uv-out-of-bounds', model.file, {
      message: `The UV of ${plural(places.length, 'face')} of ${named('cube', places)} leaves the texture, by up to ${plural(worst, 'unit')}. It is clamped, so players see the rest stretched over the face.`,
      fix: 'Move the UV back inside the texture, or enlarge the texture.',
    }),
  );
}

/** The axes along which each side's u and v run. */
const UV_AXES = { north: [0, 1], south: [0, 1], east: [2, 1], west: [2, 1], up: [0, 2], down: [0, 2] } as const;
/** Authors give flat planes a sliver of thickness to stop them flickering. Its edges are too thin to see. */
const THINNEST_VISIBLE = 0.05;

export function collapsedUvs({ model }: PreparedModel): Problem[] {
  const places = placesInCubes(model, (cube) => {
    if (!cube.boxUv) return [];
    const size = sizeOf(inflatedBox(cube));
    return drawnFaces(cube, model.textures)
      .filter(
        ({ side, uv }) =>
          (uv[0] === uv[2] || uv[1] === uv[3]) && UV_AXES[side].every((axis) => size[axis] >= THINNEST_VISIBLE),
      )
      .map(({ side }) => ({ face: side }));
  });
  return ifAny(places, () =>
    problem('uv-collapsed', model.file, {
      message: `Box UV rounds sizes down, which leaves no texels for ${plural(places.length, 'face')} of ${named('cube', places)}. Players see a smear of whatever lies on that line of the texture.`,
      fix: 'Switch the cube to per-face UV, or make it 1 px thick and shrink it with a negative inflate.',
    }),
  );
}
