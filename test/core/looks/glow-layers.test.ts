import { expect, it } from 'vitest';
import { imageReader } from '#core/project/optimize/images';
import { trimFiles } from '#core/project/optimize/optimize';
import { viewMesh } from '#core/views/faces/view-mesh';
import { nodeCodecs } from '#electron/workspace/codecs';
import { convert, preview, problemsWith } from '#test/support/host';
import { cubeOf, modelOf, textureOf } from '#test/support/models';
import { allFaces, colourAt, paintedTexture } from '#test/support/painted';

const GLOW = [255, 200, 0, 255];
const modelWith = (layerName) =>
  modelOf({
    textures: [textureOf(), paintedTexture((x) => (x < 8 ? GLOW : [0, 0, 0, 0]), { name: layerName })],
    elements: [cubeOf('eye', { faces: allFaces([0, 0, 4, 4]) }), cubeOf('cheek', { faces: allFaces([8, 0, 12, 4]) })],
  });

it.each(['java', 'bedrock'])('a baked glow layer glows on %s, optimized too, and only where it is painted', (view) => {
  const baked = preview(modelWith('Skin_E.png'), { bake: true });
  const mesh = viewMesh(view, { ...baked, files: trimFiles('m', baked.files, imageReader(nodeCodecs)) });
  const glowing = mesh.quads.filter(({ glow }) => glow);
  expect(glowing.map((quad) => [...colourAt(mesh, quad)])).toEqual(Array(6).fill(GLOW));
  expect(mesh.quads.length - glowing.length).toBe(12);
});

it('needs no entity of its own, and leaves the cubes their uuids', () => {
  const { bones } = preview(modelWith('skin_e.png'), { bake: true }).served;
  const [cubes, ...others] = bones.map((bone) => bone.cubes).filter(({ length }) => length > 0);
  expect(others).toEqual([]);
  expect(cubes.map(({ uuid }) => uuid)).toEqual(['eye', 'cheek', expect.not.stringMatching(/^(eye|cheek)$/)]);
});

it('says that baking would draw it, and takes no other unused texture for one', () => {
  const found = (name, settings) => problemsWith('look-unsupported', convert(modelWith(name), settings));
  expect(found('skin_e.png')).toMatchObject([{ fault: 'glow-layer', severity: 'info', baking: 'available' }]);
  expect(found('skin_e.png', { bake: true })).toMatchObject([{ baking: 'solved' }]);
  expect(found('armour_e.png')).toEqual([]);
});
