import { expect, test } from 'vitest';
import { loadSettings } from '#core/settings/load';

test('a key that starts with $ belongs to an editor, and is neither a setting nor a profile', () => {
  const { profiles, problems } = loadSettings(`"$comment" = "Ours"
    profiles = { "$comment" = "For the lobby" "$old" = { mute = [{ code = "none" }] } lobby = { "$id" = 1 } }`);
  expect([...profiles.keys()]).toEqual(['lobby']);
  expect(problems).toEqual([]);
});
