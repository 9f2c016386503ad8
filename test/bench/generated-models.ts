import { PNG } from 'pngjs';
import { seededRandom } from '#core/base/math/random';
import { animationOf, cubeOf, groupOf, keyOf, modelOf, textureOf } from '#test/support/models';

const MODELS = 49;
const random = seededRandom(7);
const numbers = (most) => [0, 1, 2].map(() => Math.round(random() * most * 100) / 100);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** File names and contents: many small models and a few large ones, as on a server. */
export const generatedModels = () =>
  times(MODELS, (i) => [`model${i}.bbmodel`, JSON.stringify(generatedModel(Math.round(2 * 1.075 ** i)))]);

function generatedModel(boneCount) {
  const bones = times(boneCount, (bone) => ({ name: `bone${bone}`, cubes: times(3, (cube) => `cube${bone}_${cube}`) }));
  const cube = (name) => cubeOf(name, { from: numbers(-8), to: numbers(8), rotation: [0, numbers(40)[0], 0] });
  const track = () => times(6, (key) => keyOf('rotation', key / 4, numbers(60), { uuid: `${random()}` }));
  const animation = (name) =>
    animationOf(name, { length: 1.25, tracks: Object.fromEntries(bones.map((bone) => [bone.name, track()])) });
  return modelOf({
    elements: bones.flatMap(({ cubes }) => cubes.map(cube)),
    outliner: bones.map(({ name, cubes }) => groupOf(name, cubes, { origin: numbers(8) })),
    textures: [speckledTexture(boneCount > 20 ? 128 : 64)],
    animations: ['idle', 'walk', 'attack', 'death'].map(animation),
  });
}

function speckledTexture(side) {
  const image = new PNG({ width: side, height: side });
  const colours = times(24, () => [...numbers(255), 255]);
  for (let i = 0; i < side * side; i++) image.data.set(colours[Math.floor(random() * colours.length)], 4 * i);
  return textureOf({ width: side, source: `data:image/png;base64,${PNG.sync.write(image).toString('base64')}` });
}
