// Where things go in the pack. The server fixes every one of these paths and ids.
import { bytesOf } from '../files/text';

export const NAMESPACE = 'freeminecraftmodels';
export const ASSETS = `assets/${NAMESPACE}/`;
/** The root of the Bedrock bundle. */
export const BUNDLE = `${ASSETS}rspm_bedrock_pack/`;

/** Files by their path from the root of the combined pack. */
export type PackFiles = Record<string, Uint8Array>;

/** Later parts win. It has no prototype, so that V8 makes no hidden class for each model's own set of paths. */
export const packFiles = (...parts: (PackFiles | false | undefined)[]): PackFiles =>
  Object.assign(Object.create(null), ...parts) as PackFiles;

export const jsonBytes = (value: unknown): Uint8Array => bytesOf(JSON.stringify(value));

export const resourceId = (path: string): string => `${NAMESPACE}:${path}`;

/** The file that a Java resource id stands for. */
export function resourcePath(kind: 'items' | 'models' | 'textures', id: string): string {
  const parts = (id.includes(':') ? id : `minecraft:${id}`).split(':');
  return `assets/${parts[0]}/${kind}/${parts[1]}.${kind === 'textures' ? 'png' : 'json'}`;
}

/** A model's files in the Bedrock bundle. */
export function bundlePaths(
  id: string,
): Record<'entity' | 'geometry' | 'animations' | 'controllers' | 'renderControllers', string> {
  return {
    entity: `${BUNDLE}entity/${id}.entity.json`,
    geometry: `${BUNDLE}models/entity/${NAMESPACE}/${id}.geo.json`,
    animations: `${BUNDLE}animations/${id}.animation.json`,
    controllers: `${BUNDLE}animation_controllers/${id}.animation_controllers.json`,
    renderControllers: `${BUNDLE}render_controllers/${id}.render_controllers.json`,
  };
}
