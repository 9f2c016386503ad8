import type { Settings } from './settings';

/** The first Java client that draws a cube at any rotation. */
const FREE_ROTATION = '1.21.11';

/** Why these settings cannot compact, if they cannot. */
export function compactingObstacle({ minecraft, server }: Settings): { message: string; fix: string } | undefined {
  if (minecraft.localeCompare(FREE_ROTATION, 'en', { numeric: true }) < 0) {
    return {
      message: `Compacting needs cubes at any rotation, which Java draws from ${FREE_ROTATION}, but the oldest client to serve is ${minecraft}.`,
      fix: `Set minecraft to ${FREE_ROTATION} or later, or bake without compacting.`,
    };
  }
  if (server.pack !== 'own') return undefined;
  return {
    message:
      'Compacting needs Diptych’s pack, since the server’s own cannot show cubes at any rotation, but server.pack is "own".',
    fix: 'Serve Diptych’s pack and set server.pack to "diptych", or bake without compacting.',
  };
}
