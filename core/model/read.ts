import type { Codecs } from '../files/host';
import { readObject, readText } from '../files/json-values';
import { FileRefused } from '../files/refusal';
import { type Problem, problem } from '../problems/problem';
import type { Flaw } from './flaws';
import type { Model } from './model';
import { modelIdOf } from './names';
import { readAnimations } from './read/animations';
import { readModelJson } from './read/document';
import { readOutliner } from './read/outliner';
import { beginReading } from './read/reading';
import { readTextures } from './read/textures';

export interface ReadModel {
  model: Model;
  flaws: Flaw[];
  /** Those that only the file's text shows. `checkModel` finds the rest. */
  problems: Problem[];
}

/** Reads a `.bbmodel` or `.fmmodel` of any format from 3 to 5. Throws `FileRefused` when there is no model to be had. */
export function readModel(file: string, bytes: Uint8Array, codecs: Codecs): ReadModel {
  const id = modelIdOf(file);
  if (/^\.*$/.test(id)) {
    throw new FileRefused(
      'file-unreadable',
      'The file’s name gives no id, so it is left out of the pack.',
      'Rename it.',
    );
  }

  const flaws: Flaw[] = [];
  const document = readModelJson(bytes, flaws);
  for (const list of ['textures', 'outliner'] as const) {
    if (!Array.isArray(document[list])) flaws.push({ kind: `no-${list}`, reason: `it has no "${list}" list` });
  }

  const reading = beginReading(document, flaws);
  const outline = readOutliner(document, reading);
  const model: Model = {
    id,
    file,
    formatMajor: reading.version?.[0] ?? 4,
    format: reading.format,
    ...outline,
    textures: readTextures(document, reading, codecs),
    animations: readAnimations(document, outline.bones, reading),
    placeholders: readText(document.animation_variable_placeholders) || readText(document.variable_placeholders),
  };

  return { model, flaws, problems: reading.version ? [] : [versionMissing(model, document.meta)] };
}

function versionMissing({ id, file }: Model, meta: unknown): Problem {
  const missing = meta === undefined ? "Missing 'meta' field in" : "Missing 'format_version' in meta for";
  const unreadable = readObject(meta).format_version !== undefined;
  return problem('format-version-missing', file, {
    message:
      'The file gives no format version, so it is taken as 4. If Blockbench 5 made it, its animations play mirrored.',
    fix: 'Save it again from Blockbench.',
    serverLog: `${unreadable ? 'Failed to parse format_version for' : missing} model: ${id}.`,
    places: [{ path: 'meta.format_version' }],
  });
}
