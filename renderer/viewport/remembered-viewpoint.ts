import * as v from 'valibot';
import { Preference } from '../ui/preference.svelte';
import type { Viewpoint } from './camera-rig';

const Point = v.pipe(v.tuple([v.number(), v.number(), v.number()]), v.readonly());
const Remembered = v.nullable(v.object({ subject: v.string(), position: Point, target: Point }));

/** Where the user last put the camera, so that it is still there after the overview or a restart. */
const last = new Preference('stage.viewpoint', Remembered, null);

/** Names a model on the stage, in a mode or not. */
export const viewpointKey = (root: string | undefined, file: string | undefined, mode = ''): string =>
  [root, file, mode].join('\n');

/** For a subject that has a new name. Those that `from` begins, as it does the same model's modes, go with it. */
export function moveViewpoint(from: string, to: string): void {
  if (last.value?.subject.startsWith(from)) {
    last.value = { ...last.value, subject: to + last.value.subject.slice(from.length) };
  }
}

export function rememberViewpoint(subject: string, { position, target }: Viewpoint): void {
  last.value = { subject, position, target };
}

export function recallViewpoint(subject: string): Viewpoint | undefined {
  return last.value?.subject === subject ? last.value : undefined;
}
