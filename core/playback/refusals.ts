import { loadBundle } from '../bedrock/client/load';
import type { Preview } from '../convert/conversion';
import { loadJava } from '../java/load';
import type { Refusal } from '../pack/refusal';
import type { View } from './playback';

/** The files that a view does without, as its client would. */
export function refusalsIn(view: View, preview: Preview): Refusal[] {
  if (view === 'blockbench') return [];
  return (view === 'java' ? loadJava(preview) : loadBundle(preview.files)).refusals;
}
