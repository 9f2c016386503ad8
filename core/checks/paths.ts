import { BUNDLE } from '../pack/layout';
import { type Problem, problem } from '../problems/problem';
import { ifAny, type PreparedModel } from './check';

/** Some consoles cannot load a path of this many characters. */
const LONG_PATH = 80;
/** An id of this many characters makes the path of the model's controllers too long. */
const LONG_ID = 31;

export function longBedrockPaths({ model, release }: PreparedModel, paths: readonly string[]): Problem[] {
  const places = paths
    .filter((path) => path.startsWith(BUNDLE) && path.length - BUNDLE.length >= LONG_PATH)
    .map((path) => ({ path: path.slice(BUNDLE.length), detail: `${path.length - BUNDLE.length} characters` }));
  const effect =
    release.bedrock.losesRenamedControllers && model.id.length >= LONG_ID
      ? 'ResourcePackManager renames it and then loses the model’s controllers, so Bedrock players see no animation'
      : 'ResourcePackManager has to rename it, and some consoles cannot load the .mcpack as it is';
  return ifAny(places, (first) =>
    problem('bedrock-path-too-long', model.file, {
      message: `The Bedrock path ${first.path} has ${first.detail}, and ${LONG_PATH - 1} is the most that is safe. ${effect}.`,
      fix: `Shorten the file’s name to at most ${LONG_ID - 1} characters, and keep texture and effect names short.`,
    }),
  );
}
