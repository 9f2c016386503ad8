import type { Preview } from '../views/preview';

/** For the pictures of all that a package holds. Without a `profile`, the project's own settings hold. */
export interface ShopApi {
  /** The model files that a package takes. */
  getShippedModels(profile?: string): Promise<string[]>;
  /** The model as a package ships it, which is baked. It is not kept. Nothing while its file is broken. */
  getShippedPreview(file: string, profile?: string): Promise<Preview | undefined>;
  /**
   * Adds a file to a `folder` that an earlier call gave, or else to a new one, and gives that folder. A new one is made in
   * the place from `choosePicturesFolder`, or in browser mode in the export folder. The name is made safe and unique.
   */
  savePicture(name: string, bytes: Uint8Array, folder?: string): Promise<string>;
}
