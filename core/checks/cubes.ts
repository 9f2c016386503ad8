// What is wrong with single cubes.
import { round } from '../base/math/scalar';
import { isInsideOutWhenInflated } from '../model/as-authored';
import { drawnFaces } from '../model/faces';
import { javaVersion } from '../pack/java/versions';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { cubePlace, ifAny, isDrawn, named, placesInCubes, type PreparedModel } from './check';

export function unsupportedElements({ model, settings }: PreparedModel): Problem[] {
  const left = model.unsupportedElements.filter(({ type }) => type !== 'mesh' || !settings.compact);
  return [true, false].flatMap((shown) => {
    const elements = left.filter(({ isShown }) => isShown === shown);
    const places = elements.map(({ name, type, bone }) => ({ bone, cube: name, detail: type }));
    const names = listed(elements.map(({ name, type }) => `${type} ${quote(name)}`));
    return ifAny(places, () =>
      problem('element-unsupported', model.file, {
        message: `Only cubes can be shown, so players of both editions do not see ${names}.`,
        fix: elements.some(({ type }) => type === 'mesh')
          ? 'Turn on compacting, which draws meshes. Or rebuild that part from cubes, or delete it.'
          : 'Rebuild that part from cubes, or delete it.',
        serverLog: `Model ${model.id} has a cube with no from position. …`,
        ...(!shown && {
          message: `The server warns of ${names}, since it takes only cubes. Players are not meant to see that part anyway.`,
          fix: 'Delete it to quiet the server.',
          severity: 'info',
        }),
      }),
    );
  });
}

export function unlistedCubes({ model }: PreparedModel): Problem[] {
  const places = model.unlistedCubes.map((cube) => ({ cube: cube.name, cubeUuid: cube.uuid }));
  return ifAny(places, () =>
    problem('cube-unlisted', model.file, {
      message: `The outliner does not list ${named('cube', places)}, so Blockbench shows what players do not see.`,
      fix: 'Open the file in Blockbench, put each cube in a group, and save.',
    }),
  );
}

export function unsupportedRotations({ model, elements, settings }: PreparedModel): Problem[] {
  const missed = model.bones.flatMap((bone, index) =>
    elements[index]!.filter(({ rotationError, source }) => rotationError > 0 && isDrawn(model, bone, source)).map(
      (element) => ({
        bone,
        ...element,
      }),
    ),
  );
  const places = missed.map(({ bone, source, rotationError }) => ({
    ...cubePlace(bone, source),
    detail: `${source.rotation.map((angle) => `${round(angle, 2)}°`).join(', ')}: ${round(rotationError, 1)}° out`,
  }));
  const inSteps = javaVersion(settings.minecraft).rotation === 'steps';
  const worst = missed.reduce((most, { rotationError }) => Math.max(most, rotationError), 0);
  return ifAny(places, () =>
    problem('cube-rotation-unsupported', model.file, {
      message: `Minecraft ${settings.minecraft} cannot turn ${named('cube', places)} as modelled. Java players see the nearest rotation, up to ${round(worst, 1)}° out.`,
      fix: `Put the cube in a group and turn the group, ${inSteps ? 'or serve only newer clients' : 'serve only clients from 1.21.11 on, or bake'}.`,
      // Baking leaves a cube one turn of any angle, since steps would take an entity for almost every turned cube.
      ...(inSteps && { baking: undefined }),
    }),
  );
}

export function invertingInflates({ model }: PreparedModel): Problem[] {
  const places = placesInCubes(model, (cube) =>
    isInsideOutWhenInflated(cube) && drawnFaces(cube, model.textures).length > 0
      ? [{ detail: `inflate ${cube.inflate}` }]
      : [],
  );
  return ifAny(places, () =>
    problem('inflate-inverts', model.file, {
      message: `Inflating leaves ${named('cube', places)} inside out. Players see that axis flattened instead.`,
      fix: 'Keep the inflate above minus half the cube’s smallest size, or bake.',
      serverLog: `Inflate on model ${model.id} is too negative and would invert the cube. …`,
    }),
  );
}
