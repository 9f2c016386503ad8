import type { BedrockMolang } from '../../molang/for-bedrock';

export type JsonPath = (string | number)[];

/** What reading a file came across. */
export interface EffectFindings {
  /** `onBedrock` is there when the file was read for Bedrock. */
  expressions: { path: JsonPath; source: string; onBedrock?: BedrockMolang }[];
  /** By their path as text. */
  misfits: Map<string, EffectMisfit>;
}

/** A value of the wrong kind, or under a key that means nothing. */
export interface EffectMisfit {
  path: JsonPath;
  /** Follows the key's name, as in `should be a number`. */
  complaint: string;
  /** Whether Bedrock gets it all the same. Otherwise the default stands in. */
  isKept: boolean;
  /** What its key, or else the value, could have been meant to be. */
  known?: { part: 'key' | 'value'; names: readonly string[] };
}
