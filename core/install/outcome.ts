// What an install or a rollback tells. Paths are from the server's root.

export interface FileLists {
  added: string[];
  replaced: string[];
  removed: string[];
}

/** What an install did, or would do. A file that moves is removed in one place and added in another. */
export interface InstallOutcome extends FileLists {
  /** Files that stay as the server has them, though the project has others or none. */
  kept: string[];
  /** Commands for the server's console. None if nothing changed. */
  next: string[];
  /** Sentences: why each file is kept, and what is left to do by hand. */
  notes: string[];
  pack: { path: string; bytes: number; sha1: string };
  /** How much goes to the server. */
  sentBytes: number;
}

export interface InstallProgress {
  phase: 'reading' | 'sending' | 'checking' | 'placing';
  /** From 0 to 1, within the phase. */
  fraction: number;
}

export interface PastInstall extends FileLists {
  /** When it began, in ISO 8601. */
  time: string;
  packId: string;
}

/** The lists hold what the rollback itself did: a file that the install added is `removed`. */
export interface RollbackOutcome extends FileLists {
  /** Absent if there was nothing to take back. */
  install?: Pick<PastInstall, 'time' | 'packId'>;
  /** Files that were edited since, and stay as they are. */
  kept: string[];
  next: string[];
  /** Sentences: what is left to do by hand about those. */
  notes: string[];
}
