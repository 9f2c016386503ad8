/** Project paths, sorted. */
export interface FileReferences {
  uses: string[];
  usedBy: string[];
  /** For a data file: the project's type file that claims its extension. */
  describedBy: string[];
  /** For a type file: the files with its extension. */
  describes: string[];
  /** Those of `usedBy` that are a server's files, by their paths from its root. Absent if there are none. */
  onServer?: string[];
}

export interface Move {
  from: string;
  to: string;
}

export interface RenameSummary {
  /** The file that was asked for, then those that go with it. */
  moved: Move[];
  /** The files whose text changes, by the paths that they have before the rename. */
  edited: string[];
  warnings: string[];
}
