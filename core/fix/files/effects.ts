// Fixes to the names by which a model finds its effects, and to what is in them.
import { groupBy } from '../../base/group';
import { parseSjson } from '../../data/sjson/parse';
import { childOf, nodeAt, stringOf } from '../../data/sjson/tree';
import type { JsonObject } from '../../files/json';
import { extensionOf, folded, folderOf, inFolder, nameOf, withoutExtension } from '../../files/paths';
import { isEffectFile } from '../../files/recognise-effect';
import { readImported } from '../../server/effects/imported';
import { effectName } from '../../server/effects/search';
import { respellParticleKeys } from '../model/tracks';
import { type Misspelling, respellings } from '../near-miss';
import { misspeltAt } from './respell';
import type { FixProject, ProjectFixer } from './subject';

/** The files of one kind in the folders that the server searches. */
function filesNear(modelFile: string, extension: string, { paths }: FixProject, ...more: string[]): string[] {
  const folders = [folderOf(modelFile), inFolder(folderOf(modelFile), 'particles'), ...more].map(folded);
  return paths.filter((path) => extensionOf(path) === extension && folders.includes(folded(folderOf(path))));
}

export const respellEffects: ProjectFixer = ({ file, places }, project) => {
  const known = filesNear(file, 'json', project)
    .filter((path) => /\.particle\.json$/i.test(path) || isEffectFile(path, () => project.text(path)))
    .map(effectName);
  return respellings(
    [...new Set(places.flatMap(({ effect }) => effect ?? []))].map((written) => ({
      written,
      known,
      respell: (meant: string, json: JsonObject) => respellParticleKeys(json, 'effect', written, meant),
    })),
  );
};

const TEXTURE = ['particle_effect', 'description', 'basic_render_parameters', 'texture'];

export const respellTextures: ProjectFixer = ({ file, places }, project) =>
  respellings(
    places.flatMap(({ path: effect, detail: written }): Misspelling[] => {
      if (!effect || !written) return [];
      const name = nameOf(written).replace(/\.png$/i, '');
      const known = filesNear(file, 'png', project, folderOf(effect)).map((path) => withoutExtension(nameOf(path)));
      // It is there, and damaged.
      if (known.map(folded).includes(folded(name))) return [];
      const whole = misspeltAt(effect, TEXTURE, 'value', written, []);
      const respell: Misspelling['respell'] = (meant, json) => whole.respell(inFolder(folderOf(written), meant), json);
      // The game has textures of its own there.
      return [{ written: name, known, respell, isUnsure: /^textures\/particle\/particles$/.test(written) }];
    }),
  );

export const respellInEffects: ProjectFixer = ({ places }, project) =>
  respellings(
    [...groupBy(places, ({ path }) => path!).keys()].flatMap((file) => {
      const text = project.text(file);
      const { root, whole } = parseSjson(text);
      const misfits = whole ? [...readImported({ text }, 'bedrock').misfits.values()] : [];
      return misfits.flatMap(({ path, known }) => {
        const written = known?.part === 'key' ? String(path.at(-1)) : stringOf(nodeAt(root, path));
        if (!known || written === undefined) return [];
        const parent = nodeAt(root, path.slice(0, -1));
        const free = known.names.filter((name) => known.part === 'value' || !childOf(parent, name));
        return misspeltAt(file, path, known.part, written, free);
      });
    }),
  );
