// The .json beside a model is how it looks as an item.
import type { FoundFile, ProjectFiles } from '../files/host';
import { isObject, type JsonObject, parseJson } from '../files/json';
import { withoutExtension } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { textOf } from '../files/text';
import type { Model } from '../model/model';
import { readObject, readText } from '../model/read/values';
import { jsonBytes, resourceId, resourcePath } from '../pack/layout';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import { displayFaults } from './display-faults';
import { inGameSpelling } from './display-spelling';
import type { JavaVersion } from './versions';
import type { WrittenModels } from './write-bones';
import { textureId } from './write-textures';

export interface DisplayModel extends WrittenModels {
  /** The model as written. Absent when there is none, or when no client would load it. */
  json?: JsonObject;
  problems: Problem[];
}

export function writeDisplayModel(model: Model, files: ProjectFiles, version: JavaVersion): DisplayModel {
  const path = `${withoutExtension(model.file)}.json`;
  const none = (...problems: Problem[]): DisplayModel => ({ files: {}, textureIds: [], problems });
  let found: FoundFile | undefined;
  try {
    found = files.read(path);
  } catch (error) {
    if (error instanceof FileRefused) return none(error.toProblem(path));
    throw error;
  }
  if (!found) return none();

  const parsed = parseJson(textOf(found.bytes));
  if (parsed.fault) return none(unreadable(model, found.path, parsed.fault));
  if (!isObject(parsed.value)) {
    return none(unreadable(model, found.path, { reason: 'it is not an item model', line: 1, column: 1 }));
  }
  // An effect may share its model's name.
  if ('particle_effect' in parsed.value) return none();

  const { textures, textureIds } = repointTextures(readObject(parsed.value.textures), model);
  const json: JsonObject = { ...inGameSpelling(parsed.value), textures };

  const faults = displayFaults(json, version);
  const problems =
    faults.length === 0
      ? []
      : [
          problem('display-model-invalid', found.path, {
            message: `The game refuses this item model, because ${listed(faults.map(({ reason }) => reason))}. Java players see a missing-model cube in place of the item.`,
            fix: 'Correct it in Blockbench as a Java Block/Item model, and export it again.',
            places: faults.map(({ reason, path }) => ({ path, detail: reason })),
          }),
        ];
  if (faults.some(({ everyClient }) => everyClient)) return none(...problems);
  const written = { [resourcePath('models', resourceId(`display/${model.id}`))]: jsonBytes(json) };
  return { json, files: written, textureIds, problems };
}

/** A texture without a namespace becomes the model's texture whose index is its key, or else its first. */
function repointTextures(textures: JsonObject, model: Model): { textures: JsonObject; textureIds: string[] } {
  const ownIds = model.textures.map((texture) => texture.image && textureId(model, texture));
  const firstId = ownIds.find(Boolean);
  const entries = Object.entries(textures).map(([key, value]) => {
    const own = (/^\d+$/.test(key) ? ownIds[Number(key)] : undefined) ?? firstId;
    return [key, readText(value).includes(':') ? value : (own ?? value)];
  });
  // One that the author names in full has to be in the atlas too.
  const used = new Set(entries.map(([, id]) => id));
  return { textures: Object.fromEntries(entries), textureIds: ownIds.flatMap((id) => (id && used.has(id) ? id : [])) };
}

function unreadable(model: Model, path: string, { reason, ...place }: Place & { reason: string }): Problem {
  return problem('display-model-invalid', path, {
    message: `This item model cannot be read at line ${place.line}, column ${place.column}: ${reason}. The item has no look of its own.`,
    fix: 'Export it again from Blockbench as a Java Block/Item model.',
    serverLog: `Failed to process display model JSON for ${model.id}: …`,
    places: [place],
  });
}
