import { expect, test } from 'vitest';
import { ASSETS, jsonBytes } from '#core/pack/layout';
import { viewMesh } from '#core/views/faces/view-mesh';
import { refusalsIn } from '#core/views/playback/refusals';
import { jsonIn, preview } from '#test/support/host';
import { cubeOf, modelOf } from '#test/support/models';

const PATH = `${ASSETS}models/m/body.json`;
const origin = [8, 8, 8];

function withEdit(edit) {
  const shown = preview(modelOf({ elements: [cubeOf('a'), cubeOf('b')] }), { minecraft: '1.21.4' });
  const json = jsonIn(shown, PATH);
  edit(json.elements[1], json);
  const edited = { ...shown, files: { ...shown.files, [PATH]: jsonBytes(json) } };
  return { faces: viewMesh('java', edited).quads.length, refusals: refusalsIn('java', edited) };
}

test('the Java view draws a bone without a fault', () => {
  expect(withEdit(() => undefined)).toEqual({ faces: 12, refusals: [] });
});

test.each([
  ['leaves −16…32', (cube) => (cube.to[0] = 33)],
  ['has no faces', (cube) => (cube.faces = {})],
  ['leaves 0…16', (cube) => (cube.faces.up.uv[0] = -1)],
  ['origin', (cube) => (cube.rotation = { axis: 'y', angle: 45 })],
  ['too new for 1.21.4', (cube) => (cube.rotation = { axis: 'y', angle: 10, origin })],
  ['too new for 1.21.4', (cube) => (cube.rotation = { x: 0, y: 45, z: 0, origin })],
  ['is not an axis', (cube) => (cube.rotation = { axis: null, angle: 45, origin })],
  ['is not an id', (_, model) => (model.textures[0] = model.textures[0].toUpperCase())],
  ['mixes item textures', (_, model) => (model.textures[1] = 'item/stick')],
  ['mixes item textures', (_, model) => (model.textures = { 1: 'item/stick' })],
  ['display scale', (_, model) => (model.display.head.scale = 4)],
])('the Java view loses a whole bone to one fault: %s', (reason, edit) => {
  const refusal = { edition: 'java', path: PATH, reason: expect.stringContaining(reason) };
  expect(withEdit(edit)).toEqual({ faces: 0, refusals: [refusal] });
});
