import { loadBundle } from '../bedrock-client/load';
import { loadJava } from '../java-client';
import type { View } from '../playback/playback';
import type { Preview } from '../preview';
import { bedrockMesh } from './bedrock';
import { blockbenchMesh } from './blockbench';
import { javaMesh } from './java';
import type { Mesh } from './mesh';

/** What a view draws, with bones numbered as its playback poses them. A model without a Bedrock entity has none there. */
export function viewMesh(view: View, preview: Preview): Mesh | undefined {
  if (view === 'blockbench') return blockbenchMesh(preview.source);
  return view === 'java'
    ? javaMesh({ ...preview, files: loadJava(preview).files })
    : bedrockMesh({ ...preview, files: loadBundle(preview.files).files });
}
