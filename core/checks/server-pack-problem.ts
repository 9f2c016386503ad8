import type { Model } from '../model/model';
import type { DisplayModel } from '../pack/java/display-model';
import type { FaultId } from '../problems/catalogue';
import { type Edition, JAVA } from '../problems/entry';
import { type Place, type Problem, problem } from '../problems/problem';
import type { PackFault } from '../server/release';
import { ifAny, named, type PreparedModel } from './check';

/** A fault of the pack that the server writes for itself. */
export interface ServerPackFault {
  fault: PackFault & FaultId<'server-pack-differs'>;
  /** What to ask the release about, where that depends on the model. */
  askedAs?: (model: Model) => PackFault;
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
  { fault, askedAs, editions, of, does, cure, survivesBaking, serverLog }: ServerPackFault,
  find: (prepared: PreparedModel) => Place[],
  prepared: PreparedModel,
  file = prepared.model.file,
): Problem[] {
  const { model, settings, release } = prepared;
  const has = release.ownPackHas(askedAs?.(model) ?? fault);
  const places = has === 'no' ? [] : find(prepared);
  const doubt = has === 'unconfirmed' ? ` That is so in older releases, and unconfirmed for ${release.row}.` : '';
  const servesOurs = settings.server.pack === 'diptych';
  return ifAny(places, (first) =>
    problem('server-pack-differs', file, {
      fault,
      message: `The server’s own pack ${does.replace('%', () => named(of, places))}.${doubt} Players who get Diptych’s pack are spared this.`,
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
  misread ? serverPackProblem(DISPLAY_TEXTURES, () => misread.places, prepared, misread.file) : [];
