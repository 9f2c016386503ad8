// The file in fault-mutes/ is as users have stored it. Never edit it or what it means.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '#core/settings/load';
import { unmuted } from '#core/settings/mute';

test('a mute that names a fault leaves the code’s other faults listed', () => {
  const { settings, problems } = loadSettings(
    readFileSync(join(import.meta.dirname, 'fault-mutes/project.diptych'), 'utf8'),
  );
  const muted = [
    { code: 'keyframe-data-ignored', fault: 'easing', file: 'mobs/owl.bbmodel' },
    { code: 'server-pack-differs', fault: 'rotation-axes', file: 'mobs/fox.bbmodel' },
  ];
  const listed = [
    { code: 'keyframe-data-ignored', fault: 'post-value', file: 'mobs/owl.bbmodel' },
    { code: 'server-pack-differs', fault: 'uv-size', file: 'mobs/fox.bbmodel' },
    { code: 'server-pack-differs', fault: 'rotation-axes', file: 'mobs/owl.bbmodel' },
  ];
  expect(problems).toEqual([]);
  expect(unmuted([...muted, ...listed], settings.mute)).toEqual(listed);
});
