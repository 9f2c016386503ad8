import type { ShopApi } from '#core/contract/shop';
import type { Preview } from '#core/views/preview';
import type { Onlooker } from '../viewport/capture/film';

type Render = (preview: Preview, onlooker: Onlooker) => Promise<File>;

/** Makes a picture of each model in turn. Each goes to disk before the next is begun, so none is held. */
export class PictureBatch {
  /** From 0 to 1. */
  done = $state(0);
  /** The model that is being drawn. */
  current = $state<string>();
  saved = $state(0);
  /** Nothing until a picture is saved. */
  folder = $state<string>();
  readonly skipped = $state<{ file: string; reason: string }[]>([]);

  constructor(
    private readonly workspace: Pick<ShopApi, 'getShippedPreview' | 'savePicture'>,
    readonly files: readonly string[],
    private readonly profile?: string,
  ) {}

  /** A cancel ends it, and keeps what was saved. It rejects only if a picture cannot be written, as the next would fail too. */
  async run(render: Render, signal: AbortSignal): Promise<void> {
    for (const [index, file] of this.files.entries()) {
      if (signal.aborted) return;
      this.current = file;
      const onprogress = (share: number): void => void (this.done = (index + share) / this.files.length);
      const picture = await this.#pictureOf(file, render, { signal, onprogress });
      if (picture) {
        const bytes = new Uint8Array(await picture.arrayBuffer());
        this.folder = await this.workspace.savePicture(picture.name, bytes, this.folder);
        this.saved++;
      }
      onprogress(1);
    }
  }

  async #pictureOf(file: string, render: Render, onlooker: Onlooker): Promise<File | undefined> {
    try {
      const preview = await this.workspace.getShippedPreview(file, this.profile);
      if (!preview) throw new Error(UNREADABLE_MODEL);
      return await render(preview, onlooker);
    } catch (error) {
      if (!onlooker.signal.aborted) this.skipped.push({ file, reason: (error as Error).message });
      return undefined;
    }
  }
}

export const UNREADABLE_MODEL = 'The model cannot be read.';
