export type Severity = 'error' | 'warning' | 'info';
export type Edition = 'java' | 'bedrock';

/** What the studio and the manual say of a code. */
export interface CatalogueEntry {
  severity: Severity;
  editions: readonly Edition[];
  /** A few words. */
  title: string;
  /** Why it happens and what cures it, in plain text. */
  explanation: string;
  bakeable?: true;
  /** Where the code covers several causes: the id of each, which is a promise too, and its own title. */
  faults?: Readonly<Record<string, string>>;
}

export const BOTH: readonly Edition[] = ['java', 'bedrock'];
export const JAVA: readonly Edition[] = ['java'];
export const BEDROCK: readonly Edition[] = ['bedrock'];
