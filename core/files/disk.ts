// What changing files needs of a disk, near or far. Paths are from its root, with `/`, and the root itself is ''.

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface DiskEntry {
  name: string;
  kind: 'file' | 'folder' | 'link' | 'other';
  size: number;
  /** In milliseconds, by the disk's own clock. */
  modified: number;
}

/** A failure carries the system's name for it as `code`: at least `ENOENT` and `EEXIST`, where they are named here. */
export interface Disk {
  /** Nothing if nothing is there. */
  stat(path: string): Promise<DiskEntry | undefined>;
  /** In any order. Empty if the folder is not there. */
  list(folder: string): Promise<DiskEntry[]>;
  /** Fails with `ENOENT` if the file is not there. */
  read(path: string): AsyncIterable<Uint8Array>;
  /** A stretch of a file, cut short at its end. Without this, a reader has to fetch the whole file. */
  readPart?(path: string, start: number, length: number): Promise<Uint8Array>;
  /**
   * Writes a new file through to the disk, or fails with `EEXIST`. A failure may leave a part of it. If it is to
   * replace a file that is there, it takes that file's permissions, and obeys them.
   */
  create(path: string, content: Chunks, replaces?: string): Promise<void>;
  /** In one step, over any file that is there. A disk that cannot replace one fails with `EEXIST`, and changes nothing. */
  move(from: string, to: string): Promise<void>;
  /** Gives a file a second name, which must be free. Not every disk can. */
  link?(from: string, to: string): Promise<void>;
  /** Removes a file, if it is there. */
  remove(path: string): Promise<void>;
  /** In a folder that exists. Fails with `EEXIST` if the name is taken, so that only one of two callers succeeds. */
  makeFolder(path: string): Promise<void>;
  /** Fails unless it is empty. */
  removeFolder(path: string): Promise<void>;
}
