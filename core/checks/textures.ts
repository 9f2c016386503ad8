import { hasTexture, shownCubes } from '../model/faces';
import { shownMeshes } from '../model/mesh-element';
import { type Problem, problem } from '../problems/problem';
import { ifAny, named, type PreparedModel } from './check';

export function unreadableTextures({ model }: PreparedModel): Problem[] {
  if (model.textures.every(({ image }) => image)) return [];
  const faces = model.bones.flatMap(shownCubes).flatMap((cube) => Object.values(cube.faces));
  const meshFaces = model.bones.flatMap(shownMeshes).flatMap((mesh) => mesh.faces);
  const wanted = new Set([...faces, ...meshFaces].map(({ texture }) => texture));
  return [true, false].flatMap((isWanted) => {
    const textures = model.textures.filter(({ image }, index) => !image && wanted.has(index) === isWanted);
    const places = textures.map(({ name }) => ({ texture: name }));
    const lack = `The file holds no whole PNG for ${named('texture', places)}`;
    return ifAny(places, (first) =>
      problem('texture-unreadable', model.file, {
        message: `${lack}, so players do not see the faces that use it.`,
        fix: 'In Blockbench, turn on embedding textures in the export settings, load the image again as a PNG, and save.',
        serverLog: `Failed to parse texture ${first.texture}!`,
        ...(!isWanted && {
          message: `${lack}, which no cube that players see uses. The server still warns of it.`,
          fix: 'Delete the texture in Blockbench.',
          severity: 'info',
        }),
      }),
    );
  });
}

export function untexturedModel({ model }: PreparedModel): Problem[] {
  if (hasTexture(model)) return [];
  const [lacks, fix] =
    model.textures.length > 0
      ? ['no texture that can be read', 'Repair its textures.']
      : ['no texture', 'Create a texture in Blockbench and apply it to the cubes.'];
  return [
    problem('model-untextured', model.file, {
      message: `The model has ${lacks}. Java players see nothing, and it gets no Bedrock entity.`,
      fix,
      serverLog: `Skipping Bedrock custom entity export for ${model.id}: model has no textures.`,
      places: [{ path: 'textures' }],
    }),
  ];
}
