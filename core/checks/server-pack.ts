// Faults of the pack that the server writes for itself. Ours has none, but many servers still serve their own.
import { drawnFaces, frameSize, isShownBone, shownCubes, usedTextures } from '../model/faces';
import type { Cube, Model, Texture } from '../model/model';
import { isSeatName } from '../model/names';
import { animatesOnServer } from '../pack/java/server-metadata';
import { javaVersion } from '../pack/java/versions';
import { BEDROCK, BOTH, JAVA } from '../problems/entry';
import type { Place, Problem } from '../problems/problem';
import { clashing, cubePlace, placesInCubes, type PreparedModel } from './check';
import { bareSides } from './faces';
import { type ServerPackFault, serverPackProblem } from './server-pack-problem';

interface Fault extends ServerPackFault {
  find(prepared: PreparedModel): Place[];
}

const cubesWhere = (model: Model, test: (cube: Cube) => boolean): Place[] =>
  placesInCubes(model, (cube) => (test(cube) ? [{}] : []));
const turnsOf = (cube: Cube): number[] => cube.rotation.filter((angle) => angle !== 0);
const textureNames = (textures: Texture[]): Place[] => textures.map(({ name }) => ({ texture: name }));

const texturesWhere = (model: Model, test: (texture: Texture) => boolean): Place[] =>
  textureNames(
    usedTextures(model)
      .map((index) => model.textures[index]!)
      .filter(test),
  );

function serverUvSize({ onServer: { declared }, image }: Texture): number[] {
  return declared ? [declared.uvWidth, declared.uvHeight] : [image!.width, image!.height];
}

/** The server's frames are always square, and in order. */
function misreadsFrames(texture: Texture): boolean {
  if (!texture.flipbook) return false;
  const [width, height] = frameSize(texture);
  return !animatesOnServer(texture) || width !== height || texture.flipbook.order !== undefined;
}

/** A square image is one frame, and so looks right all the same. */
const isCutIntoFrames = (texture: Texture): boolean =>
  !texture.flipbook && animatesOnServer(texture) && texture.image!.width !== texture.image!.height;

function misreadsUvSize(texture: Texture): boolean {
  const [width, height] = serverUvSize(texture);
  return width !== texture.uvWidth || (height !== texture.uvHeight && !texture.flipbook);
}

function clashingFileNames({ model: { textures }, release }: PreparedModel): Place[] {
  const files = release.textureFileNames(textures.map(({ name }) => name));
  return textureNames(clashing([...textures.keys()], (index) => files[index]!).map((index) => textures[index]!));
}

const FAULTS: readonly Fault[] = [
  {
    fault: 'rotation-axes',
    editions: JAVA,
    of: 'cube',
    find: ({ model }) =>
      cubesWhere(model, (cube) =>
        turnsOf(cube)
          .slice(1)
          .some((angle) => Math.abs(angle) > 1e-3),
      ),
    does: 'keeps only the first axis of the rotation of %',
    cure: 'turn each cube about one axis and its group about the rest',
  },
  {
    fault: 'rotation-past-45',
    editions: JAVA,
    of: 'cube',
    find: ({ model }) => cubesWhere(model, (cube) => Math.abs(turnsOf(cube)[0] ?? 0) > 45),
    does: 'cannot turn % beyond 45°, and puts faces on the wrong side or the wrong way up',
    cure: 'keep each cube within 45° and turn its group',
  },
  {
    fault: 'rotation-steps',
    editions: JAVA,
    of: 'cube',
    find: ({ model, settings }) =>
      javaVersion(settings.minecraft).rotation === 'steps'
        ? cubesWhere(model, (cube) => (turnsOf(cube)[0] ?? 0) % 22.5 !== 0)
        : [],
    does: 'turns % by an angle that clients before 1.21.6 refuse, so the whole bone fails to load',
    cure: 'turn cubes in steps of 22.5°',
    survivesBaking: true,
    serverLog: (id) => `Could not decompose rotation angle … into base + allowed remainder for model name ${id}`,
  },
  {
    fault: 'bone-out-of-range',
    editions: JAVA,
    of: 'bone',
    find: ({ model, elements }) =>
      model.bones
        .filter((bone, index) => shownCubes(bone).length > 0 && elements[index]!.some(({ fits }) => !fits))
        .map(({ name }) => ({ bone: name })),
    does: 'writes cubes out of range in %, so the whole bone fails to load',
    cure: 'spread the cubes over several groups',
  },
  {
    fault: 'face-missing',
    editions: JAVA,
    of: 'cube',
    find: ({ model }) => cubesWhere(model, (cube) => bareSides(cube).length > 0),
    does: 'writes the removed or untextured faces of % without a texture, so the whole bone fails to load',
    cure: 'give every face a texture',
  },
  {
    fault: 'unexported-drawn',
    askedAs: ({ bones }) =>
      bones.some((bone) => isShownBone(bone) && !bone.exported) ? 'unexported-drawn' : 'unexported-cube-drawn',
    editions: BOTH,
    of: 'cube',
    find: ({ model }) =>
      model.bones
        .filter(isShownBone)
        .flatMap((bone) =>
          bone.cubes.filter((cube) => !bone.exported || !cube.exported).map((cube) => cubePlace(bone, cube)),
        ),
    does: 'draws %, although set not to export',
    cure: 'delete what should not be seen',
  },
  {
    fault: 'flipbook-frames',
    editions: JAVA,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, misreadsFrames),
    does: 'misreads the frames of %: it knows only square frames that play in order',
    cure: 'make the frames square and put them in order, with the UV size of one frame',
  },
  {
    fault: 'still-as-flipbook',
    editions: JAVA,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, isCutIntoFrames),
    does: 'takes still % for a flipbook, and cuts the image into square frames',
    cure: 'make the UV size equal to the image’s size, or the image square',
  },
  {
    fault: 'flipbook-fps',
    editions: JAVA,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, ({ flipbook, onServer }) => flipbook?.frameTicks !== onServer.frameTicks),
    does: 'ignores the fps of %, and shows a frame every tick',
    cure: 'set frame_time, in ticks, in the file',
  },
  {
    fault: 'flipbook-frame-times',
    editions: JAVA,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, ({ flipbook }) => flipbook?.stepTicks !== undefined),
    does: 'shows every frame of % equally long',
    cure: 'give all frames the same whole number of ticks, and repeat those that should last longer',
    survivesBaking: true,
  },
  {
    fault: 'uv-size',
    editions: BOTH,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, misreadsUvSize),
    does: 'misreads the UV size of %, so faces show the wrong part of the image',
    cure: 'make the UV size equal to the image’s size',
  },
  {
    fault: 'texture-names',
    editions: BOTH,
    of: 'texture',
    find: clashingFileNames,
    does: 'gives % file names that clash, so one image replaces another',
    cure: 'rename the textures',
  },
  {
    fault: 'texture-dropped',
    editions: BOTH,
    of: 'texture',
    find: ({ model }) => textureNames(model.textures.filter(({ onServer, image }) => onServer.rejected && image)),
    does: 'drops %, as a size field is missing, which shifts the UV sizes of the rest',
    cure: 'save the file again from a current Blockbench',
    serverLog: (_, { texture }) => `Failed to parse texture ${texture}!`,
  },
  {
    fault: 'hidden-bone-shown',
    editions: BEDROCK,
    of: 'bone',
    find: ({ model }) =>
      model.bones
        .filter(
          ({ name, cubes }) =>
            name.startsWith('b_') && cubes.some((cube) => drawnFaces(cube, model.textures).length > 0),
        )
        .map(({ name }) => ({ bone: name })),
    does: 'shows the cubes of hidden % on Bedrock',
    cure: 'delete those cubes',
  },
  {
    fault: 'seat-children',
    editions: BEDROCK,
    of: 'bone',
    find: ({ model }) =>
      model.bones
        .filter(({ parent }) => isSeatName(model.bones[parent]?.name ?? ''))
        .map(({ name }) => ({ bone: name })),
    does: 'cuts % loose on Bedrock, because the parent is a seat',
    cure: 'keep seats free of children',
  },
  {
    fault: 'atlas-units',
    editions: BEDROCK,
    of: 'texture',
    find: ({ model }) =>
      model.textures.length > 1 ? texturesWhere(model, (texture) => texture.image!.width !== texture.uvWidth) : [],
    does: 'mixes UV units with pixels when it packs % into the Bedrock atlas',
    cure: 'make each texture’s UV size equal to its size in pixels',
  },
  {
    fault: 'flipbook-squeezed',
    editions: BEDROCK,
    of: 'texture',
    find: ({ model }) => texturesWhere(model, ({ flipbook }) => flipbook !== undefined),
    does: 'squeezes every frame of % onto each face on Bedrock',
    cure: 'use a still texture',
    survivesBaking: true,
  },
];

export const serverPackFaults = (prepared: PreparedModel): Problem[] =>
  FAULTS.flatMap((fault) => serverPackProblem(fault, fault.find, prepared));
