// An effect on its own plays on an empty model made for it, so its views read a pack just as a model's do.
import { clamp } from '../base/math/scalar';
import { prepareModel } from '../checks/check';
import type { Host } from '../files/host';
import { blankImage } from '../files/image';
import { folderOf, inFolder, nameOf } from '../files/paths';
import type { Model } from '../model/model';
import { readModel } from '../model/read';
import { jsonBytes } from '../pack/layout';
import { builtInsOf } from '../particles/effect/variables';
import type { Problem } from '../problems/problem';
import { readImported } from '../server/effects/imported';
import { type EffectFile, findEffect } from '../server/effects/search';
import type { ModelSettings } from '../settings/settings';
import type { Preview } from '../views/preview';
import { writeModel } from './write-model';

export interface EffectPreview {
  /** Its one animation fires the effect at the origin. Absent when the file is not an effect that can be read. */
  preview?: Preview;
  problems: Problem[];
}

const ENDLESS_SECONDS = 30;
const PAUSE_SECONDS = 0.5;

export function previewEffect(file: string, host: Host, project: ModelSettings): EffectPreview {
  const { found, broken } = findEffect([file], host.files);
  if (!found && broken.length === 0) return { problems: [] };

  // Textures may lie beside the models that use a particles folder. A namesake of the effect there must not.
  const folder = folderOf(file).replace(/(^|\/)particles$/i, '');
  const namesake = inFolder(folder, nameOf(file));
  const files: Host['files'] = {
    read: (path) => (path === namesake && path !== file ? undefined : host.files.read(path)),
  };

  const model = emptyModel(folder, file, found ? secondsOf(found) : 0, host);
  const server = { ...project.server, particleEffectsEnabled: true, sendCustomModelsToBedrockClientsV2: true };
  const settings = { ...project, bake: false, compact: false, server };
  const written = writeModel(prepareModel(model, settings), { ...host, files });
  const preview = {
    source: model,
    served: model,
    sourceBones: [0],
    files: written.files,
    effects: written.effects,
    settings,
  };
  return { preview: found && preview, problems: written.problems.map((problem) => ({ ...problem, file })) };
}

/** Long enough for an effect that plays once to die away before it fires again. */
function secondsOf(found: EffectFile): number {
  const { effect, scope } = readImported(found, 'bedrock');
  const { lifetime, rate, creation } = effect.emitter;
  if (lifetime.kind !== 'once') return ENDLESS_SECONDS;
  for (const slot of builtInsOf(scope, 'particle').randoms) scope.values[slot] = 1;
  scope.random = () => 0.9999;
  creation?.evaluate();
  const emitting = rate.kind === 'instant' ? 0 : lifetime.active.evaluate();
  return clamp(emitting + effect.particle.lifetime.evaluate() + PAUSE_SECONDS, 1, ENDLESS_SECONDS);
}

function emptyModel(folder: string, file: string, seconds: number, { codecs }: Host): Model {
  const effect = nameOf(file).replace(/(\.particle)?\.json$/i, '') || 'effect';
  const key = { channel: 'particle', time: 0, data_points: [{ effect, file }] };
  const json = {
    meta: { format_version: '5.0', model_format: 'free' },
    elements: [],
    outliner: [],
    // Without a texture there would be no Bedrock entity to carry the effect.
    textures: [
      { name: 'blank', source: `data:image/png;base64,${codecs.encodeBase64(codecs.encodePng(blankImage(1, 1)))}` },
    ],
    animations: [
      { name: 'idle', length: seconds, loop: 'loop', animators: { effects: { type: 'effect', keyframes: [key] } } },
    ],
  };
  return { ...readModel(inFolder(folder, '.preview.bbmodel'), jsonBytes(json), codecs).model, id: 'preview' };
}
