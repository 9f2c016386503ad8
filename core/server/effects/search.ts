// Where the server looks for an effect and its texture, in order.
import type { Codecs, FoundFile, Host, ProjectFiles } from '../../files/host';
import { isDeeperThan, isObject, parseJson } from '../../files/json';
import { LIMITS } from '../../files/limits';
import { folderOf, inFolder, lastPartOf, nameOf } from '../../files/paths';
import { pngSize } from '../../files/png/size';
import { isEffectJson } from '../../files/recognise-effect';
import { FileRefused } from '../../files/refusal';
import { type Position, textOf } from '../../files/text';
import type { ParticleKey } from '../../model/animation';
import { PARTICLE_LIMITS } from '../../particles/limits';

const withSlashes = (path: string): string => path.trim().replaceAll('\\', '/');

/** The name by which a key finds this file. */
export const effectName = (file: string): string => nameOf(file).replace(/(\.particle)?\.json$/i, '');

export function effectPaths(modelFile: string, { effect, file }: Pick<ParticleKey, 'effect' | 'file'>): string[] {
  const folder = folderOf(modelFile);
  const names = [lastPartOf(file), `${effect}.particle.json`, `${effect}.json`].filter(Boolean);
  return [...new Set(names.flatMap((name) => [inFolder(folder, name), inFolder(folder, `particles/${name}`)]))];
}

export function texturePaths(modelFile: string, effectFile: string, texture: string): string[] {
  const whole = `${withSlashes(texture).replace(/\.png$/i, '')}.png`;
  const name = nameOf(whole);
  const besideEffect = [name, whole].map((path) => inFolder(folderOf(effectFile), path));
  const besideModel = [name, `particles/${name}`, whole].map((path) => inFolder(folderOf(modelFile), path));
  return texture ? [...new Set([...besideEffect, ...besideModel])] : [];
}

export interface EffectFile {
  file: string;
  text: string;
}

export interface BrokenFile extends Partial<Position> {
  file: string;
  reason: string;
}

export interface EffectSearch {
  found?: EffectFile;
  /** The candidates that were passed over as unreadable. */
  broken: BrokenFile[];
}

/** JSON of another kind, such as a display model, is passed over in silence. */
export function findEffect(paths: readonly string[], files: ProjectFiles): EffectSearch {
  const broken: BrokenFile[] = [];
  for (const path of paths) {
    const candidate = readCandidate(path, files);
    if (candidate && 'text' in candidate) return { found: candidate, broken };
    if (candidate) broken.push(candidate);
  }
  return { broken };
}

const DEEPEST_EFFECT = 200;

function readCandidate(path: string, files: ProjectFiles): EffectFile | BrokenFile | undefined {
  const found = readCompanion(path, files);
  if (!found || 'reason' in found) return found;
  const file = found.path;
  const { fileBytes } = PARTICLE_LIMITS;
  if (found.bytes.length > fileBytes) return { file, reason: `it is past the limit of ${fileBytes / 2 ** 20} MiB` };

  const text = textOf(found.bytes);
  const parsed = parseJson(text);
  if (parsed.fault) return { file, ...parsed.fault };
  if (!isEffectJson(parsed.value)) return undefined;
  const start = { file, line: 1, column: 1 };
  if (!isObject(parsed.value.particle_effect)) return { ...start, reason: '"particle_effect" is not an object' };
  return isDeeperThan(DEEPEST_EFFECT, parsed.value) ? { ...start, reason: 'it is nested too deeply' } : { file, text };
}

/** A companion that cannot be had does not stop its model. */
export function readCompanion(path: string, files: ProjectFiles): FoundFile | BrokenFile | undefined {
  try {
    return files.read(path);
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    return { file: path, reason: error.code === 'file-too-large' ? 'it is too large' : 'it cannot be opened' };
  }
}

export function findTexture(paths: readonly string[], host: Host): { found?: FoundFile; broken: BrokenFile[] } {
  const broken: BrokenFile[] = [];
  for (const path of paths) {
    const found = readCompanion(path, host.files);
    if (!found) continue;
    if ('reason' in found) {
      broken.push(found);
      continue;
    }
    const reason = imageFault(found.bytes, host.codecs);
    if (!reason) return { found, broken };
    broken.push({ file: path, reason });
  }
  return { broken };
}

function imageFault(bytes: Uint8Array, codecs: Codecs): string | undefined {
  const size = pngSize(bytes);
  if (!size) return 'it is not a PNG';
  const { width, height } = size;
  if (Math.max(width, height) > LIMITS.imageSide || width * height > LIMITS.imagePixels) return 'it is too large';
  try {
    codecs.decodePng(bytes);
    return undefined;
  } catch {
    return 'it is damaged';
  }
}
