import { LIMITS } from '../files/limits';
import { FileRefused } from '../files/refusal';

/** Counts the work of one pass over a model's animations: operations, not time, so every machine stops alike. */
export class WorkBudget {
  private spent = 0;

  /** `outcome` ends the refusal's sentence, such as "it cannot be baked". */
  constructor(private readonly outcome: string) {}

  /** Throws `FileRefused` once the limit is passed. */
  spend(operations: number, animation: string): void {
    this.spent += operations;
    if (this.spent <= LIMITS.posingWork) return;
    throw new FileRefused(
      'file-too-large',
      `The model’s Molang and IK are past the limit of ${LIMITS.posingWork.toLocaleString('en')} operations, so ${this.outcome}.`,
      'Take loops out of its Molang, or shorten its animations.',
      { animation },
    );
  }
}
