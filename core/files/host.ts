// All that the core asks of the machine.

export interface FoundFile {
  /** As it is spelled on disk. */
  path: string;
  bytes: Uint8Array;
}

export interface ProjectFiles {
  /**
   * Finds a file by its project path: as spelled if there is one, else in any letter case. Unsaved edits come first.
   * Gives nothing for a missing file, a folder, or a path that leads out of the project.
   * Throws `FileRefused` for a file that is there and cannot be had.
   */
  read(path: string): FoundFile | undefined;
}

/** Eight-bit RGBA, row by row from the top. */
export interface Image {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface Codecs {
  /** Throws on anything but a whole PNG. Check `pngSize` against the limit first. */
  decodePng(bytes: Uint8Array): Image;
  /** Whether the image data is all there. Far quicker than decoding. */
  isWholePng(bytes: Uint8Array): boolean;
  encodePng(image: Image): Uint8Array;
  /** Many times slower. */
  encodeSmallestPng(image: Image): Uint8Array;
  decodeBase64(text: string): Uint8Array;
  encodeBase64(bytes: Uint8Array): string;
}

/** SHA-1, in hex. */
export type Digest = (content: string | Uint8Array) => string;

export interface Host {
  files: ProjectFiles;
  codecs: Codecs;
}
