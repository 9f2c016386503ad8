import { withoutTicks } from '#core/compare/drift';
import type { CompareApi } from '#core/contract/compare';
import { DriftQueue } from '../project/drift-queue';
import type { Session } from './session';

export function compareApi(session: Session): CompareApi {
  let queue: DriftQueue | undefined;
  session.onOpen((project) => {
    const opened = (queue = new DriftQueue(project));
    return () => opened.close();
  });
  return {
    getDrift: async (file, { bake, base }) => queue?.measure(file, { bake, base, first: true }),
    getDriftSummary: async (file) => (await queue?.measure(file))?.map(withoutTicks),
  };
}
