import type { Model } from '../../model/model';
import { type Place, type Problem, problem } from '../../problems/problem';
import { listed, quote } from '../../problems/wording';

/** Each place has a query as its `detail`. `owner` starts the sentence. */
export function unknownQueryProblem(model: Model, owner: string, places: Place[]): Problem | undefined {
  if (places.length === 0) return undefined;
  const names = [...new Set(places.map(({ detail }) => quote(detail!)))];
  return problem('molang-unknown-query', model.file, {
    message: `${owner} reads ${listed(names, 6)}, which Bedrock does not have. The pack has 0 there.`,
    fix: 'Check the spelling against Mojang’s list of queries, or use a variable.',
    places,
  });
}
