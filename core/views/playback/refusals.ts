import type { Refusal } from '../../pack/refusal';
import { loadBundle } from '../bedrock-client/load';
import { loadJava } from '../java-client';
import type { Preview } from '../preview';
import type { View } from './playback';

/** The files that a view does without, as its client would. */
export function refusalsIn(view: View, preview: Preview): Refusal[] {
  if (view === 'blockbench') return [];
  return (view === 'java' ? loadJava(preview) : loadBundle(preview.files)).refusals;
}
