// Where things go in the pack. The server fixes every one of these paths and ids.
import { folded } from '../files/paths';
import { bytesOf } from '../files/text';

export const NAMESPACE = 'freeminecraftmodels';
export const ASSETS = `assets/${NAMESPACE}/`;
/** The root of the Bedrock bundle. */
export const BUNDLE = `${ASSETS}rspm_bedrock_pack/`;

/** What a build puts in its output folder. */
export const OUTPUT = {
  zip: 'FreeMinecraftModels.zip',
  mcpack: 'FreeMinecraftModels.mcpack',
  unpacked: 'FreeMinecraftModels/',
  serverModels: 'models/',
  report: 'report.json',
  /** There only while files are being put in place, or if that was cut short. */
  journal: '.diptych-journal.json',
} as const;

/** Whether a build may need this name in its output folder. */
export const isOutputName = (name: string): boolean =>
  Object.values(OUTPUT).some((output) => folded(output).replace('/', '') === folded(name));

/** Files by their path from the root of the combined pack. */
export type PackFiles = Record<string, Uint8Array>;

export const jsonBytes = (value: unknown): Uint8Array => bytesOf(JSON.stringify(value));

export const resourceId = (path: string): string => `${NAMESPACE}:${path}`;

/** The file that a Java resource id stands for. */
export function resourcePath(kind: 'items' | 'models' | 'textures', id: string): string {
  const [namespace, path] = id.includes(':') ? id.split(':') : ['minecraft', id];
  return `assets/${namespace}/${kind}/${path}.${kind === 'textures' ? 'png' : 'json'}`;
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
