import { PNG_SIGNATURE } from './format';

export interface ImageSize {
  width: number;
  height: number;
}

/** Reads a PNG's size from its header, without decoding it. Gives nothing for other bytes. */
export function pngSize(bytes: Uint8Array): ImageSize | undefined {
  if (bytes.length < 24 || PNG_SIGNATURE.some((byte, i) => bytes[i] !== byte)) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const size = { width: header.getUint32(16), height: header.getUint32(20) };
  return size.width > 0 && size.height > 0 ? size : undefined;
}
