import type { AnimationFrames } from '../animation/frames';
import type { Codecs } from '../files/host';
import { hasTexture } from '../model/faces';
import type { Model } from '../model/model';
import { BUNDLE, bundlePaths, jsonBytes, type PackFiles } from '../pack/layout';
import type { EntityEffects } from '../particles/pack/write-bundle-effects';
import { animationsJson } from './write-animations';
import { controllersJson } from './write-controllers';
import { entityJson, renderControllersJson } from './write-entity';
import { geometryJson } from './write-geometry';
import { entityTexture } from './write-texture';

/** A model's part of the Bedrock bundle. A model without a texture has none. */
export function writeBundle(
  model: Model,
  animations: readonly AnimationFrames[],
  effects: EntityEffects,
  codecs: Codecs,
): PackFiles {
  if (!hasTexture(model)) return {};
  const texture = entityTexture(model, codecs);
  const texturePath = `textures/entity/${model.id}/${texture.name}`;
  const paths = bundlePaths(model.id);
  return {
    [`${BUNDLE}${texturePath}.png`]: texture.png,
    [paths.entity]: jsonBytes(entityJson(model, texturePath, effects.identifiers)),
    [paths.geometry]: jsonBytes(geometryJson(model, animations, texture)),
    [paths.animations]: jsonBytes(animationsJson(model, animations, effects.timelines)),
    [paths.controllers]: jsonBytes(controllersJson(model, animations)),
    [paths.renderControllers]: jsonBytes(renderControllersJson(model)),
  };
}
