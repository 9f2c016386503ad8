// The effects that each view plays. Java's sprites and all of Bedrock's come from the pack.
import * as v from 'valibot';
import { textOf } from '../../files/text';
import type { UvRect } from '../../model/model';
import { BUNDLE, type PackFiles, resourcePath } from '../../pack/layout';
import { BUNDLE_EFFECTS, spriteId } from '../../pack/particles/paths';
import { readTimeline, type TimelineJson } from '../../pack/particles/timeline';
import { spriteCount, spriteSheetOf } from '../../particles/effect/sprites';
import type { PlayedEffect } from '../../particles/engine/running-effect';
import { effectsOnJava, type ImportedEffect, readImported, bundleIdentifier } from '../../server/effects/imported';
import type { TimedKey } from '../../server/effects/keys';
import { loadBundle } from '../bedrock-client/load';
import { packJson } from '../faces/pack-json';
import type { Preview } from '../preview';

const ItemSchema = v.object({ model: v.object({ model: v.string() }) });
const FaceSchema = v.object({ uv: v.tuple([v.number(), v.number(), v.number(), v.number()]) });
const SpriteSchema = v.object({
  textures: v.object({ 0: v.string() }),
  elements: v.tuple([v.object({ faces: v.object({ south: FaceSchema }) })]),
});

const NOTHING_SHOWN: UvRect = [0, 0, 0, 0];

/** The server reads the author's files, and asks the client for sprites by number. Without `pack` they are blank. */
export function serverEffects(
  effects: readonly ImportedEffect[],
  pack?: { files: PackFiles; modelId: string },
): PlayedEffect[] {
  return effectsOnJava(effects).map((effect) => {
    const reading = readImported(effect, 'server');
    const sheet = spriteSheetOf(reading, effect.texture !== undefined);
    const models = Array.from({ length: spriteCount(sheet) }, (_, sprite) => {
      const item =
        pack && packJson(pack.files, resourcePath('items', spriteId(pack.modelId, effect, sprite)), ItemSchema);
      return item && packJson(pack.files, resourcePath('models', item.model.model), SpriteSchema);
    });
    const rects = models.map((model) => (model ? fractionsOf(model.elements[0].faces.south.uv) : NOTHING_SHOWN));
    const png = models[0] && pack?.files[resourcePath('textures', models[0].textures[0])];
    return {
      name: effect.name,
      authoredName: effect.copyOf,
      reading,
      png,
      sprites: { variants: sheet.variants, frames: sheet.frames, rects },
    };
  });
}

const fractionsOf = ([u1, v1, u2, v2]: UvRect): UvRect => [u1 / 16, v1 / 16, u2 / 16, v2 / 16];

export interface BundleEffects {
  effects: PlayedEffect[];
  keysOf(timeline?: TimelineJson): TimedKey[];
}

/**
 * `identifiers` maps the short names that keys use. Those effects go by their authors' names, as in the other views,
 * and any other in the bundle by its identifier.
 */
export function bundleEffects(preview: Preview, identifiers: Record<string, string> = {}): BundleEffects {
  const { served } = preview;
  const { files } = loadBundle(preview.files);
  const byShortName = new Map(Object.entries(identifiers));
  const keyed = new Set(byShortName.values());
  const authored = new Map(preview.effects.effects.map((effect) => [bundleIdentifier(served.id, effect), effect.name]));
  const nameOf = (identifier = ''): string => (keyed.has(identifier) && authored.get(identifier)) || identifier;
  return {
    effects: Object.entries(files)
      .filter(([path]) => path.startsWith(BUNDLE_EFFECTS))
      .map(([, bytes]) => {
        const reading = readImported({ text: textOf(bytes) }, 'bedrock');
        const { identifier, texture } = reading.effect;
        return { name: nameOf(identifier), reading, png: files[`${BUNDLE}${texture}.png`] };
      }),
    keysOf: (timeline) =>
      readTimeline(timeline).map((key) => ({ ...key, effect: nameOf(byShortName.get(key.effect)) })),
  };
}

/** As the author saw them. */
export function sourceEffects(effects: readonly ImportedEffect[]): PlayedEffect[] {
  return effects.map((effect) => ({
    name: effect.name,
    reading: readImported(effect, 'bedrock'),
    png: effect.texture?.bytes,
  }));
}
