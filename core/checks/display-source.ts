// Whether an item has a display model, and whether one that Diptych wrote still matches the model.
import type { FoundFile, Host } from '../files/host';
import { isObject, type JsonObject, parseJson } from '../files/json';
import { extensionOf, nameOf } from '../files/paths';
import { isEffectFile } from '../files/recognise-effect';
import { textOf } from '../files/text';
import type { Model } from '../model/model';
import { displayModelPath, modelConfigPath } from '../model/names';
import { readModelJson } from '../model/read/document';
import { type DisplayDraft, draftDisplay } from '../pack/java/display-draft';
import { DISPLAY_MARK, lookOfDisplay, readDisplayMark } from '../pack/java/display-mark';
import {
  type DisplayObstacle,
  nameTaken,
  NOT_THE_SOURCE,
  placeOfElement,
  turnsTooNew,
} from '../pack/java/display-obstacles';
import { hasTransforms } from '../pack/java/item-transforms';
import { javaVersion } from '../pack/java/versions';
import { type Problem, problem } from '../problems/problem';
import { naming } from '../problems/wording';
import { definesItem } from '../server/effects/item';
import { readCompanion } from '../server/effects/search';

export interface DisplaySource {
  model: Model;
  /** Of the model's file. */
  bytes: Uint8Array;
  hasHeldEffects: boolean;
  minecraft: string;
}

/** The display model is only worked out for an item that has none, or beside a file with our mark. */
export function displaySourceProblems(source: DisplaySource, host: Host): Problem[] {
  const { file } = source.model;
  const found = readCompanion(displayModelPath(file), host.files);
  if (found && 'reason' in found) return [];
  const text = found ? textOf(found.bytes) : '';
  if (!found || isEffectFile(found.path, () => text))
    return definesItem(modelConfigPath(file), host.files) ? [missing(source, host, found)] : [];

  const parsed = holdsDisplaySettings(file) && text.includes(DISPLAY_MARK) ? parseJson(text) : undefined;
  return parsed && !parsed.fault && isObject(parsed.value) ? stale(source, host, found.path, parsed.value) : [];
}

/** Importing and baking both drop them. */
const holdsDisplaySettings = (file: string): boolean => extensionOf(file) === 'bbmodel';

const forOldestClient = (draft: DisplayDraft | DisplayObstacle, minecraft: string): DisplayDraft | DisplayObstacle =>
  ('json' in draft && turnsTooNew(draft.cubes, javaVersion(minecraft))) || draft;

/** `effect` is a file that has the display model's name. */
function missing({ model, bytes, hasHeldEffects, minecraft }: DisplaySource, host: Host, effect?: FoundFile): Problem {
  const { file } = model;
  const document = holdsDisplaySettings(file) ? readModelJson(bytes, []) : undefined;
  // A prop's item is often meant to look like its plain material.
  const isMeant = hasHeldEffects || (document !== undefined && hasTransforms(document));
  const code = isMeant ? 'held-display-missing' : 'item-looks-plain';
  const message = `This item has no display model, so players see its plain material in the hand${hasHeldEffects ? ', and Bedrock shows none of its particles' : ''}.`;

  const draft = effect
    ? nameTaken(effect.path)
    : document
      ? forOldestClient(draftDisplay(model, document, host.codecs), minecraft)
      : NOT_THE_SOURCE;
  if ('reason' in draft) {
    const { reason, ...advice } = draft;
    const unwritable = `${message} Diptych cannot write one, because ${reason}.`;
    return problem(code, file, { fault: 'unwritable', message: unwritable, ...advice });
  }

  const fix = `Let Fix write ${nameOf(displayModelPath(file))} from this model, or export a Java Block/Item model under that name.`;
  if (draft.notCubes.length === 0) return problem(code, file, { fault: 'unwritten', message, fix });
  const names = draft.notCubes.map(({ name }) => name);
  return problem(code, file, {
    fault: 'partial',
    message: `${message} An item holds only cubes, so one written from this model lacks the ${naming('element', names)}.`,
    fix,
    places: draft.notCubes.map(placeOfElement),
  });
}

function stale({ model, bytes, minecraft }: DisplaySource, host: Host, path: string, display: JsonObject): Problem[] {
  const mark = readDisplayMark(display);
  if (!mark) return [];
  const due = draftDisplay(model, readModelJson(bytes, []), host.codecs);
  // The author may have made the same change in both files.
  if ('json' in due && [mark.look, lookOfDisplay(display)].includes(lookOfDisplay(due.json))) return [];

  const message = `This model has changed since ${nameOf(path)} was written from it, so players see the item as it was.`;
  const draft = forOldestClient(due, minecraft);
  if ('reason' in draft) {
    const { reason, ...advice } = draft;
    const unwritable = `${message} Diptych cannot write it again, because ${reason}.`;
    return [problem('display-model-stale', model.file, { fault: 'unwritable', message: unwritable, ...advice })];
  }
  return [
    problem('display-model-stale', model.file, {
      fault: mark.isEdited ? 'edited' : 'outdated',
      message: mark.isEdited ? `${message} That file has been edited too.` : message,
      fix: mark.isEdited
        ? 'Let Fix write it again, which loses those edits, or mute this problem to keep the file as it is.'
        : 'Let Fix write it again.',
      places: [{ path }],
    }),
  ];
}
