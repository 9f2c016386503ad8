import type { FixApi } from '#core/contract/fixes';

export function fixApi(): FixApi {
  const nothing = { fixed: [], files: [], skipped: [], noEqual: [] };
  return {
    planFixes: async () => ({ id: 0, ...nothing }),
    getFixPreview: async () => undefined,
    applyFixes: async () => nothing,
    undoFixes: async () => undefined,
    getUndoableFixes: async () => [],
  };
}
