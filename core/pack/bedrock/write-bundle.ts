import type { AnimationFrames } from '../../animation/frames';
import { hasTexture } from '../../model/faces';
import type { Model } from '../../model/model';
import type { Paint } from '../../model/paint';
import { releaseOf } from '../../releases/releases';
import type { ModelSettings } from '../../settings/settings';
import { BUNDLE, bundlePaths, jsonBytes, type PackFiles, packFiles } from '../layout';
import type { EntityEffects } from '../particles/write-bundle-effects';
import { flagsOf, mostFlags } from './flags';
import { leanOf } from './lean';
import { coatsOf } from './materials';
import { visibleBounds } from './visible-bounds';
import { animationsJson } from './write-animations';
import { controllersJson } from './write-controllers';
import { animateOrder, entityJson } from './write-entity';
import { geometryJson } from './write-geometry';
import { renderingOf } from './write-render-controllers';
import { entityTexture } from './write-texture';

/** A model's part of the Bedrock bundle. A model without a texture has none. */
export function writeBundle(
  model: Model,
  animations: readonly AnimationFrames[],
  effects: EntityEffects,
  paint: Paint,
  settings: ModelSettings,
): PackFiles {
  if (!hasTexture(model)) return {};
  const texture = entityTexture(model, paint);
  const coats = coatsOf(model, paint);
  const rendering = renderingOf(model, texture, coats.flat());
  const release = releaseOf(settings);
  const flags = flagsOf(model, release);
  const lean = leanOf(model, flags, release);
  const switched = flags.slice(0, mostFlags(release));
  const bounds = visibleBounds(model, animations, release.states, lean);
  const paths = bundlePaths(model.id);
  const files = packFiles();
  for (const { path, png } of texture.images) files[`${BUNDLE}${path}.png`] = png;
  files[paths.entity] = jsonBytes(
    entityJson(model, animateOrder(switched, release, lean), rendering, effects.identifiers),
  );
  files[paths.geometry] = jsonBytes(geometryJson(model, bounds, texture, coats, lean));
  files[paths.animations] = jsonBytes(animationsJson(model, animations, effects.timelines, { flags, lean, release }));
  files[paths.controllers] = jsonBytes(controllersJson(model, animations, switched, lean, settings));
  files[paths.renderControllers] = jsonBytes(rendering.json);
  return files;
}
