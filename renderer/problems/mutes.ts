import { causeOf } from '#core/problems/catalogue';
import type { Mute } from '#core/settings/settings';
import { workspace } from '../connection/workspace';
import { shortName } from '../project/file-kinds';
import { toast } from '../ui/toasts.svelte';

export const muteLabel = (muted: Mute): string =>
  `${causeOf(muted)} in ${muted.file ? shortName(muted.file) : 'the whole project'}`;

export async function mute(added: Mute): Promise<void> {
  await workspace.addMute(added);
  toast(`Muted ${muteLabel(added)}`, { action: { label: 'Undo', run: () => workspace.removeMute(added) } });
}
