import { rowOf } from '#core/releases/versions';
import type { ModelSettings } from '#core/settings/settings';
import { colour } from './terminal';

/** Which release the output is true of. */
export function releaseLine({ server: { release } }: Pick<ModelSettings, 'server'>): string {
  if (release) return colour.dim(`For FreeMinecraftModels ${release}.`);
  return colour.yellow(
    `For FreeMinecraftModels ${rowOf(release)}, which is only the default. Name yours with --release or server.release.`,
  );
}
