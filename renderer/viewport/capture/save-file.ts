import { desktop } from '../../connection/desktop';
import { toast } from '../../ui/toasts.svelte';

/** The app asks where to put it, and a browser downloads it. */
export async function saveFile(name: string, blob: Blob): Promise<void> {
  if (desktop) {
    const saved = await desktop.saveFile(name, new Uint8Array(await blob.arrayBuffer()));
    if (saved) toast(`Saved ${saved}`);
    return;
  }
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
