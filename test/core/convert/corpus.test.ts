import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { corpusModels, describeWithCorpus } from '#test/support/corpus';
import { convert } from '#test/support/host';

describeWithCorpus('real models', () => {
  it('all load, and give the same files twice', () => {
    for (const path of corpusModels()) {
      const [first, second] = [1, 2].map(() => convert(readFileSync(path), { file: basename(path) }));
      expect(first.summary, path).toBeDefined();
      expect(Buffer.concat(Object.values(first.files)).equals(Buffer.concat(Object.values(second.files))), path).toBe(
        true,
      );
    }
  });
});
