// The corpus of real models and effects is not ours to ship. Tests reach it through DIPTYCH_CORPUS.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe } from 'vitest';

export const CORPUS = process.env.DIPTYCH_CORPUS ?? '';
export const hasCorpus = existsSync(join(CORPUS, 'manifest.json'));

/** A suite that needs the corpus, and says so when it is skipped. */
export function describeWithCorpus(name, suite) {
  if (hasCorpus) describe(name, suite);
  else describe.skip(`${name} (skipped: DIPTYCH_CORPUS is not set)`, () => undefined);
}

/** Absolute paths of the files below one of the corpus's folders. */
export function corpusFiles(folder, pattern) {
  const paths = readdirSync(join(CORPUS, folder), { recursive: true, encoding: 'utf8' });
  const found = paths.filter((path) => pattern.test(path)).sort();
  // A test that goes through no files would pass.
  if (found.length === 0) throw new Error(`The corpus has no ${pattern} in ${folder}.`);
  return found.map((path) => join(CORPUS, folder, path));
}

export const corpusModels = () => corpusFiles('models', /\.bbmodel$/);

/** What another program made of a model: `blockbench`, `java` or `java-ik`. */
export const expected = (program, modelPath) =>
  JSON.parse(readFileSync(join(CORPUS, 'expected', program, `${basename(modelPath, '.bbmodel')}.json`), 'utf8'));
