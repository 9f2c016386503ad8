import { FileRefused } from '../files/refusal';

/** Refuses the model's file once `count` is past `limit`. */
export function checkLimit(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw new FileRefused(
    'file-too-large',
    `The model is past the limit of ${limit.toLocaleString('en')} ${what}, so it is left out of the pack.`,
    'Make it smaller, or split it into several models.',
  );
}
