import { expect, test } from 'vitest';
import { problem } from '#core/problems/problem';
import { groupProblems, nextSteps } from '#core/problems/triage';

const found = (code, file, details = {}) => problem(code, file, { message: 'Wrong.', fix: 'Mend it.', ...details });

const PROBLEMS = [
  found('file-stray', 'a'),
  ...['a', 'b', 'c'].map((file) => found('server-pack-differs', file, { fault: 'bedrock-motion', baking: undefined })),
  found('keyframe-data-ignored', 'a', { fault: 'easing' }),
  ...['c', 'b'].map((file) => found('track-bone-missing', file)),
  found('ungrouped-cubes', 'd', { fixable: true }),
  found('bone-too-large', 'a', { baking: 'solved' }),
  found('element-unsupported', 'z', { baking: undefined }),
];
const grouped = (problems, by) => groupProblems(problems, by).map(({ key, problems }) => `${problems.length} ${key}`);

test('kinds go by gravity, then by what players notice, then by how many files have them', () => {
  expect(grouped(PROBLEMS, 'kind')).toEqual([
    '1 element-unsupported',
    '1 ungrouped-cubes',
    '2 track-bone-missing',
    '1 keyframe-data-ignored: easing',
    '3 server-pack-differs: bedrock-motion',
    '1 file-stray',
  ]);
  expect(groupProblems(PROBLEMS.toReversed(), 'kind')).toEqual(groupProblems(PROBLEMS, 'kind'));
});

test('models go by their worst problem that baking has not solved', () => {
  expect(grouped(PROBLEMS, 'model')).toEqual(['1 z', '1 d', '3 a', '2 b', '2 c']);
});

test('each problem counts towards one next step', () => {
  const steps = nextSteps([
    found('ungrouped-cubes', 'a', { fixable: true }),
    found('ungrouped-cubes', 'b', { fixable: true, baking: 'solved' }),
    found('curve-approximated', 'a'),
    found('particle-locator-missing', 'a', { choices: ['Use "hand"', 'Use "band"'] }),
    found('file-unreadable', 'b'),
    found('file-stray', 'c'),
  ]);
  expect(steps).toEqual({ fix: 1, solved: 1, bake: 1, user: 2, notes: 1 });
});
