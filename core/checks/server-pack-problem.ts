import type { DisplayModel } from '../pack/java/display-model';
import type { FaultId } from '../problems/catalogue';
import { type Edition, JAVA } from '../problems/entry';
import { type Place, type Problem, problem } from '../problems/problem';
import { ifAny, named, type PreparedModel } from './check';

/** A fault of the pack that the server writes for itself. */
export interface ServerPackFault {
  fault: FaultId<'server-pack-differs'>;
  editions: readonly Edition[];
  /** What the message names among the places. */
  of: 'cube' | 'bone' | 'texture';
  /** What the server's pack does, with `%` for the names. */
  does: string;
  /** How to change the model by hand. */
  cure: string;
  /** Set where no change to the model helps without changing its look or multiplying its bones. */
  survivesBaking?: true;
  serverLog?: (modelId: string, first: Place) => string;
}

export function serverPackProblem(
  { fault, editions, of, does, cure, survivesBaking, serverLog }: ServerPackFault,
  places: Place[],
  { model, settings }: PreparedModel,
  file = model.file,
): Problem[] {
  const servesOurs = settings.server.pack === 'diptych';
  return ifAny(places, (first) =>
    problem('server-pack-differs', file, {
      fault,
      message: `The server’s own pack ${does.replace('%', () => named(of, places))}. Players who get Diptych’s pack are spared this.`,
      fix: servesOurs
        ? `Nothing, while players get Diptych’s pack. Otherwise ${cure}.`
        : `Serve Diptych’s pack and say so in the server.pack setting, or ${cure}.`,
      editions: [...editions],
      ...(survivesBaking && { baking: undefined }),
      ...(servesOurs && { severity: 'info' }),
      ...(serverLog && { serverLog: serverLog(model.id, first) }),
    }),
  );
}

const DISPLAY_TEXTURES: ServerPackFault = {
  fault: 'display-textures',
  editions: JAVA,
  of: 'texture',
  does: 'takes the keys of an item model’s textures for positions, and so shows another image in place of %',
  cure: 'number each texture by its position in the model, from 0, and write minecraft: before the game’s own',
  survivesBaking: true,
};

export const misreadDisplayTextures = ({ misread }: DisplayModel, prepared: PreparedModel): Problem[] =>
  misread ? serverPackProblem(DISPLAY_TEXTURES, misread.places, prepared, misread.file) : [];
