import { expect, test } from 'vitest';
import { likelyEarlier } from '../../../renderer/exports/earlier-choice';

test.each([
  ['the last version, and not a draft of this one', ['woods-2.zip', 'woods-1.zip', 'woods-0.zip'], {}, 'woods-1.zip'],
  ['the one that is replaced, if it is alone', ['photos.zip', 'woods-2.zip'], {}, 'woods-2.zip'],
  ['not another profile’s', ['woods-lite-1.zip', 'woods.zip'], {}, 'woods.zip'],
  ['a profile’s own', ['woods-1.zip', 'woods-lite-1.zip'], { profile: 'lite' }, 'woods-lite-1.zip'],
  ['one that the user named', ['photos.zip', 'Shop.zip'], { lastName: 'Shop.zip' }, 'Shop.zip'],
  ['nobody else’s', ['woodsman-1.zip'], {}, undefined],
])('offers %s', (_, names, more, offered) => {
  const next = { name: 'woods-2.zip', packId: 'woods', profiles: ['lite'], ...more };
  expect(
    likelyEarlier(
      names.map((name) => ({ name })),
      next,
    )?.name,
  ).toBe(offered);
});
