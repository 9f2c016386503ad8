import { expect } from 'vitest';
import { convert, problemsWith } from '#test/support/host';
import { cubeOf, groupOf, modelOf } from '#test/support/models';

/** A model with these groups, which may hold the cube `box`, and one plain bone beside them. */
export const tree = (...outliner) =>
  modelOf({ elements: [cubeOf(), cubeOf('other')], outliner: [...outliner, groupOf('rest', ['other'])] });

export function expectOneProblem(code, json, place, words) {
  const found = problemsWith(code, convert(json));
  expect(found).toMatchObject([{ message: expect.stringContaining(words), fix: expect.stringMatching(/\w/) }]);
  expect(found[0].places).toContainEqual(expect.objectContaining(place));
}
