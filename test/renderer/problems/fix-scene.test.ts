import { expect, test } from 'vitest';
import { convert, preview } from '#test/support/host';
import { animationOf, modelOf } from '#test/support/models';
import { sceneOf } from '../../../renderer/problems/fix-scene';

test('the picture of a state’s fix opens once the mob has spawned', () => {
  const animations = [animationOf('spawn', { length: 1.5, loop: 'once' }), animationOf('idle'), animationOf('Walk')];
  const model = modelOf({ animations });
  const problem = convert(model).problems.find(({ code }) => code === 'state-name-case');
  expect(sceneOf(problem, preview(model))).toMatchObject({ playRequest: { kind: 'scenario' }, start: 30 });
});
