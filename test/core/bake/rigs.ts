// The small models that the tests of baking share.
import { convert, preview } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';

export const BAKE = { bake: true };
export const baked = (json) => preview(json, BAKE).served;
export const moving = (body, fields, group) =>
  modelOf({
    outliner: [groupOf('body', ['box'], group)],
    animations: [animationOf('idle', { length: 0.5, tracks: { body }, ...fields })],
  });
export const turn = (time, angles, fields) => keyOf('rotation', time, angles, fields);
export const SWING = [turn(0, [0, 0, 0]), turn(0.5, [40, 50, 20])];
/** One bone with a cube for each rotation. */
export const turnedCubes = (...rotations) =>
  modelOf({ elements: rotations.map((rotation, i) => cubeOf(`${i}`, { rotation })) });

export const on = (release, server) => ({ bake: true, server: { release, ...server } });
export const CURRENT = on('2.16');
export const bakedFile = (source, settings) => convert(source, settings).serverFiles['m.fmmodel'];
export const tracksIn = ({ animations }, name) =>
  Object.fromEntries(animations.find((each) => each.name === name).tracks.map((track) => [track.name, track.keys]));
