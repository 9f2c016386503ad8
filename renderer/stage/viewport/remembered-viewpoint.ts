import * as v from 'valibot';
import { Preference } from '../../ui/preference.svelte';
import type { Viewpoint } from './camera-rig';

const Point = v.pipe(v.tuple([v.number(), v.number(), v.number()]), v.readonly());
const Remembered = v.nullable(v.object({ subject: v.string(), position: Point, target: Point }));

/** Where the user last put the camera, so that it is still there after the overview or a restart. */
const last = new Preference('stage.viewpoint', Remembered, null);

export function rememberViewpoint(subject: string, { position, target }: Viewpoint): void {
  last.value = { subject, position, target };
}

export function recallViewpoint(subject: string): Viewpoint | undefined {
  return last.value?.subject === subject ? last.value : undefined;
}
