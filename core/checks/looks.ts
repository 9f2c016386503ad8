// What the author set for a texture's or a cube's look, and an edition cannot show.
import { drawnFaces, usedTextures } from '../model/faces';
import { glowLayersOf } from '../model/glow-layers';
import { type Cube, FULL_LIGHT, type Model, type Texture } from '../model/model';
import { atlasOf, MOST_IMAGES, MOST_STEPS, reelOf } from '../pack/bedrock/atlas';
import type { FaultId } from '../problems/catalogue';
import { BEDROCK, BOTH, type Edition } from '../problems/entry';
import { type Place, type Problem, problem } from '../problems/problem';
import { ifAny, named, placesInCubes, type PreparedModel } from './check';

interface Loss {
  fault: FaultId<'look-unsupported'>;
  editions: readonly Edition[];
  of: 'cube' | 'texture';
  find(model: Model): Place[];
  /** With `%` for the names. */
  message: string;
  fix: string;
  /** Set where the look stays much the same. */
  slight?: true;
  bakeable?: true;
}

const cubesWhere = (model: Model, test: (cube: Cube) => unknown): Place[] =>
  placesInCubes(model, (cube) => (test(cube) && drawnFaces(cube, model.textures).length > 0 ? [{}] : []));

const texturesWhere = (model: Model, test: (texture: Texture, index: number) => unknown): Place[] =>
  model.textures.some(test)
    ? usedTextures(model)
        .filter((index) => test(model.textures[index]!, index))
        .map((index) => ({ texture: model.textures[index]!.name }))
    : [];

function stillOnBedrock(model: Model): Place[] {
  if (!model.textures.some(({ flipbook }) => flipbook)) return [];
  const { playing } = reelOf(model, atlasOf(model));
  return texturesWhere(model, ({ flipbook }, index) => flipbook && !playing.includes(index));
}

const LOSSES: readonly Loss[] = [
  {
    fault: 'glow-layer',
    editions: BOTH,
    of: 'texture',
    find: (model) => [...glowLayersOf(model).values()].map((index) => ({ texture: model.textures[index]!.name })),
    message: 'ModelEngine would draw % as a glow. No face uses it, so players of FreeMinecraftModels do not see it.',
    fix: 'Bake, which draws it on both editions.',
    slight: true,
    bakeable: true,
  },
  {
    fault: 'flipbook-still',
    editions: BEDROCK,
    of: 'texture',
    find: stillOnBedrock,
    message: `Bedrock players see only the first frame of %. A model’s flipbooks play there as one round, which may have ${MOST_IMAGES} different images, ${MOST_STEPS} steps and as many pixels as all its textures may.`,
    fix: 'Use fewer or smaller frames, and give the flipbooks rounds of the same length.',
  },
  {
    fault: 'additive',
    editions: BOTH,
    of: 'texture',
    find: (model) => texturesWhere(model, ({ renderMode }) => renderMode === 'additive'),
    message: 'The pack has no additive render mode, so players see % cover what is behind, and not brighten it.',
    fix: 'Use the emissive render mode, or a translucent texture on cubes with light emission.',
  },
  {
    fault: 'flipbook-slowed',
    editions: BOTH,
    of: 'texture',
    find: (model) => texturesWhere(model, ({ flipbook }) => flipbook?.slowed),
    message: 'A frame lasts at least a tick, so players see % at 20 frames a second, slower than its fps.',
    fix: 'Set at most 20 fps, and remove frames to keep the pace.',
  },
  {
    fault: 'interpolation',
    editions: BEDROCK,
    of: 'texture',
    find: (model) => texturesWhere(model, ({ flipbook }) => flipbook?.interpolates),
    message: 'Bedrock cannot interpolate, so its players see % step from frame to frame.',
    fix: 'Paint more frames if the steps show.',
    slight: true,
  },
  {
    fault: 'light-level',
    editions: BEDROCK,
    of: 'cube',
    find: (model) => cubesWhere(model, ({ lightEmission }) => lightEmission && lightEmission < FULL_LIGHT),
    message:
      'Bedrock has no levels for the light emission of %: from 8 a cube glows in full, and below that not at all.',
    fix: 'Set it to 15 or 0, or use an emissive texture, whose alpha sets the glow on both editions.',
    slight: true,
  },
  {
    fault: 'unshaded',
    editions: BEDROCK,
    of: 'cube',
    find: (model) => cubesWhere(model, ({ unshaded }) => unshaded),
    message: 'Bedrock shades every face, so its players see darker sides on %, although shade is off.',
    fix: 'Nothing, unless the editions must match. Then turn shade on.',
    slight: true,
  },
];

export function lostLooks({ model }: PreparedModel): Problem[] {
  return LOSSES.flatMap(({ fault, editions, of, find, message, fix, slight, bakeable }) => {
    const places = find(model);
    return ifAny(places, () =>
      problem('look-unsupported', model.file, {
        fault,
        message: message.replace('%', () => named(of, places)),
        fix,
        editions: [...editions],
        ...(slight && { severity: 'info' }),
        ...(bakeable && { baking: 'available' }),
      }),
    );
  });
}
