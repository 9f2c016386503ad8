import { counts, type Problem } from '../problems/problem';
import type { Release } from './release';

/** Whether this problem makes the server refuse a model that is in the pack all the same. */
export const refusesModel = (found: Problem, { onBoneClash }: Release): boolean =>
  counts(found) &&
  (found.code === 'server-rejects-file' || (found.code === 'bone-name-clash' && onBoneClash === 'model-refused'));
