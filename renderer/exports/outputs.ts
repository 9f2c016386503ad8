import type { WrittenFile } from '#core/project/report';

/** A file of an export, or a folder that stands for all the files in it. */
interface Output {
  name: string;
  bytes: number;
  fileCount: number;
  /** Only for a file. */
  sha1?: string;
}

export function outputsOf(files: readonly WrittenFile[]): Output[] {
  const outputs = new Map<string, Output>();
  for (const file of files) {
    const name = file.name.replace(/\/.*/s, '/');
    const { bytes, fileCount } = outputs.get(name) ?? { bytes: 0, fileCount: 0 };
    const sha1 = name === file.name ? file.sha1 : undefined;
    outputs.set(name, { name, bytes: bytes + file.bytes, fileCount: fileCount + 1, sha1 });
  }
  return [...outputs.values()];
}
