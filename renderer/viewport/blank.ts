import { describeRefusal } from '#core/pack/refusal';
import type { View } from '#core/views/playback/playback';
import { refusalsIn } from '#core/views/playback/refusals';
import type { Preview } from '#core/views/preview';
import { meshOf } from './meshes';

/** Why a view has no face of a model. Nothing if it has one. */
export function whyBlank(view: View, preview: Preview): { title: string; text: string } | undefined {
  const mesh = meshOf(view, preview);
  if (mesh?.quads.length) return undefined;
  const [refusal] = refusalsIn(view, preview);
  if (refusal) return { title: 'A file does not load', text: describeRefusal(refusal) };
  if (!mesh)
    return {
      title: 'No Bedrock entity',
      text: 'A model needs a texture to have one, so Bedrock players do not see this model.',
    };
  return { title: 'Nothing to draw', text: missingFrom(view, preview) };
}

function missingFrom(view: View, { source }: Preview): string {
  if (view === 'blockbench') return 'The model has no visible cubes.';
  if (source.textures.length === 0) return 'The model has no texture.';
  if (source.bones.some(({ meshes }) => meshes))
    return 'The model is made of meshes. Players see those only with compacting, in Diptych’s pack.';
  return 'The model has no exported cube with a texture.';
}
