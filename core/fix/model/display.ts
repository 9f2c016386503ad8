import type { JsonObject } from '../../files/json';
import { nameOf } from '../../files/paths';
import { newlineOf, textOf } from '../../files/text';
import { exportedCubes } from '../../model/faces';
import type { Model } from '../../model/model';
import { displayModelPath, isShownName } from '../../model/names';
import { type DisplayDraft, draftDisplay } from '../../pack/java/display-draft';
import { markedText } from '../../pack/java/display-mark';
import { hasTransforms } from '../../pack/java/item-transforms';
import type { FaultId } from '../../problems/catalogue';
import { naming, plural } from '../../problems/wording';
import type { SourceChange } from '../remedy';
import type { FixSubject, ModelFixer } from './subject';

const CHOICES: Partial<Record<FaultId, string>> = {
  partial: 'Write the display model from the cubes alone',
  edited: 'Write the display model again, and lose its edits',
};

export const writeDisplay: ModelFixer = ({ code, fault }, subject) => {
  if (fault === 'unwritable') return [];
  const choice = (fault && CHOICES[fault]) ?? (code === 'item-looks-plain' ? 'Write the display model' : undefined);
  return [{ choice, changes: (document) => displayChanges(subject, document) }];
};

function displayChanges({ model, host }: FixSubject, document: JsonObject): SourceChange[] {
  const draft = draftDisplay(model, document, host.codecs);
  if ('reason' in draft) return [];
  const old = host.files.read(displayModelPath(model.file));
  const file = old?.path ?? displayModelPath(model.file);
  return [
    {
      file,
      what: `Written ${old ? 'again ' : ''}from ${nameOf(model.file)}, with ${plural(draft.cubes.length, 'cube')}`,
      edits: [],
      wholeText: markedText(draft.json).replaceAll('\n', newlineOf(old ? textOf(old.bytes) : '')),
    },
    ...surprisesIn(draft, model, document).map((what) => ({ file, what, edits: [] })),
  ];
}

/** Where the item is not simply what the author sees in Blockbench. */
function surprisesIn({ cubes, notCubes, shrink }: DisplayDraft, model: Model, document: JsonObject): string[] {
  const namesOf = (parts: readonly { name: string }[]): string[] => parts.map(({ name }) => name);
  const hidden = namesOf(cubes.map(({ source }) => source).filter(({ visible }) => !visible));
  const unshown = namesOf(model.bones.filter((bone) => !isShownName(bone.name) && exportedCubes(bone).length > 0));
  return [
    notCubes.length > 0 && `Without the ${naming('element', namesOf(notCubes))}: an item holds only cubes`,
    unshown.length > 0 && `Without the ${naming('bone', unshown)}, which the server does not show`,
    hidden.length > 0 && `With the hidden ${naming('cube', hidden)}: only turning off Export leaves a cube out`,
    shrink > 1 && 'The cubes are smaller, to fit an item, and the display scales make up for that',
    !hasTransforms(document) && 'The model has no display settings, so the item is held as it stands',
  ].filter((note) => note !== false);
}
