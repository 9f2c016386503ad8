import type { Scenario } from '#core/server/scenario';

/** Where the scenario that the user acts on is kept. The player only reads it, so nothing that plays can lose it. */
export interface Script {
  /** The open `.scenario`. A recording has none. */
  readonly file: string | undefined;
  readonly scenario: Scenario | undefined;
  /** False while the user looks at an animation instead. */
  isPlayed: boolean;
  /** A draft is one of a stream of changes, which `settle` ends. */
  write(scenario: Scenario, isDraft?: boolean): void;
  settle?(): void;
}
