// Misspelt Molang queries, in effects and in the scripts of a model's keys.
import { parseSjson } from '../../data/sjson/parse';
import type { ValuePath } from '../../data/sjson/tree';
import type { JsonObject } from '../../files/json';
import { readText } from '../../files/json-values';
import { forBedrock } from '../../molang/for-bedrock';
import { BEDROCK_QUERIES } from '../../molang/queries';
import { quote } from '../../problems/wording';
import { readImported } from '../../server/effects/imported';
import { particlePoints } from '../model/tracks';
import { respellings } from '../near-miss';
import type { SourceChange } from '../remedy';
import type { ProjectFixer } from './subject';

interface Script {
  /** Absent for the model. */
  file?: string;
  path: ValuePath;
  source: string;
}

const queryIn = (name: string): string => name.slice(name.indexOf('.') + 1);

/** One name at a time, since two may share an expression. The next round takes the next. */
export const respellQueries: ProjectFixer = ({ places }, project) => {
  const inEffects = [...new Set(places.flatMap(({ path }) => path ?? []))].flatMap((file): Script[] => {
    const text = project.text(file);
    return parseSjson(text).whole
      ? readImported({ text }, 'bedrock').expressions.map((each) => ({ ...each, file }))
      : [];
  });
  const inKeys = (json: JsonObject): Script[] =>
    particlePoints(json).map((point) => ({ path: [...point.path, 'script'], source: readText(point.json.script) }));

  const remedies = [...new Set(places.map(({ detail }) => queryIn(detail!)))].slice(0, 20).flatMap((written) => {
    const respell = (meant: string, json: JsonObject): SourceChange[] =>
      [...inEffects, ...inKeys(json)].flatMap((script) => respelt(script, written, meant));
    return respellings([{ written, known: [...BEDROCK_QUERIES], respell }]);
  });
  const sure = remedies.find(({ choice }) => choice === undefined);
  return sure ? [sure] : remedies;
};

function respelt({ file, path, source }: Script, written: string, meant: string): SourceChange[] {
  const uses = forBedrock(source, 'script').unknownQueries.filter(({ name }) => queryIn(name) === written);
  const value = uses.reduceRight(
    (text, { name, offset }) =>
      text.slice(0, offset + name.length - written.length) + meant + text.slice(offset + name.length),
    source,
  );
  const edits = [{ action: 'set', path, value } as const];
  return uses.length > 0 ? [{ file, what: 'An expression', before: quote(source), after: quote(value), edits }] : [];
}
