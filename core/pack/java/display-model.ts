// The .json beside a model is how it looks as an item.
import type { FoundFile, ProjectFiles } from '../../files/host';
import { isObject, type JsonObject, parseJson } from '../../files/json';
import { readList, readObject } from '../../files/json-values';
import { paddedUvScale } from '../../files/png/pad';
import { isEffectJson } from '../../files/recognise-effect';
import { FileRefused } from '../../files/refusal';
import { textOf } from '../../files/text';
import { frameSize } from '../../model/faces';
import type { Model, Texture } from '../../model/model';
import { displayModelPath } from '../../model/names';
import type { Paint } from '../../model/paint';
import type { Place, Problem } from '../../problems/problem';
import { jsonBytes, resourceId, resourcePath } from '../layout';
import { withBothShades, withLegalTurn, withScaledUvs } from './display-elements';
import { withGlow } from './display-glow';
import { withMarkResolved } from './display-mark';
import { doubtfulTextures, lostGlow, lostTextures, refused, unreadable, untextured } from './display-problems';
import { inGameSpelling } from './display-spelling';
import { matchTextures, misreadByServer } from './display-textures';
import { modelFaults } from './model-faults';
import { stretcher } from './stretched';
import { followTexture, spriteOf } from './texture-slots';
import type { JavaVersion } from './versions';
import type { WrittenModels } from './write-bones';
import { textureId, writeTextures } from './write-textures';

export interface DisplayModel extends WrittenModels {
  /** The model as written. Absent when there is none, or when no client would load it. */
  json?: JsonObject;
  problems: Problem[];
  /** The entries of `textures` to which the server's own pack gives another image. */
  misread?: { file: string; places: Place[] };
}

export function writeDisplayModel(model: Model, files: ProjectFiles, version: JavaVersion, paint: Paint): DisplayModel {
  const path = displayModelPath(model.file);
  const none = (...problems: Problem[]): DisplayModel => ({ files: {}, textureIds: [], problems });
  let found: FoundFile | undefined;
  try {
    found = files.read(path);
  } catch (error) {
    if (error instanceof FileRefused) return none(error.toProblem(path));
    throw error;
  }
  if (!found) return none();

  const parsed = parseJson(textOf(found.bytes));
  if (parsed.fault) return none(unreadable(model, found.path, parsed.fault));
  if (!isObject(parsed.value)) {
    return none(unreadable(model, found.path, { reason: 'it is not an item model', line: 1, column: 1 }));
  }
  // An effect may share its model's name.
  if (isEffectJson(parsed.value)) return none();

  return rewrite(withMarkResolved(inGameSpelling(parsed.value), model), found.path, model, version, paint);
}

function rewrite(source: JsonObject, file: string, model: Model, version: JavaVersion, paint: Paint): DisplayModel {
  const own = model.textures.filter(({ image }) => image);
  const stretched = stretcher(model, paint);
  const copies = new Set<Texture>();
  const isFlat = readList(source.elements).length === 0;
  const unlit = new Set<string>();
  const { textures, doubtful } = matchTextures(readObject(source.textures), own, (texture) => {
    const drawn = isFlat ? stretched(texture) : texture;
    if (isFlat && texture.renderMode === 'emissive') unlit.add(texture.name);
    if (drawn !== texture) copies.add(drawn);
    return textureId(model, drawn);
  });
  const { kept, bare } = withoutBareFaces(source, textures);
  const elements = kept.map(({ element }) => withBothShades(withLegalTurn(element, version.rotation)));
  const json = {
    ...source,
    ...(isObject(source.textures) && { textures }),
    ...(Array.isArray(source.elements) && { elements }),
  };

  const faults = modelFaults(json, version).map((fault) => ({
    ...fault,
    path: fault.path.replace(/(?<=^elements\[)\d+/, (place) => `${kept[Number(place)]!.index}`),
  }));
  const problems = [
    ...refused(file, faults),
    ...untextured(file, bare),
    ...doubtfulTextures(file, doubtful),
    ...lostGlow(file, [...unlit]),
    ...lostTextures(file, model, readObject(source.textures)),
  ];
  if (faults.some(({ everyClient }) => everyClient)) return { files: {}, textureIds: [], problems };

  const lit = withGlow(textures, elements, model, paint);
  const scales = new Map(
    [...own, ...copies, ...lit.glows].map((texture) => [
      textureId(model, texture),
      paddedUvScale(...frameSize(texture)),
    ]),
  );
  const scaleOf = (name: string): number[] | undefined => scales.get(followTexture(lit.textures, name));
  if (json.textures) json.textures = lit.textures;
  if (json.elements) json.elements = lit.elements.map((element) => withScaledUvs(element, scaleOf));
  // One that the author names in full has to be in the atlas too.
  const used = new Set(Object.values(lit.textures).map(spriteOf));
  const files = {
    ...writeTextures({ ...model, textures: [...copies] }, paint),
    [resourcePath('models', resourceId(`display/${model.id}`))]: jsonBytes(json),
  };
  const textureIds = [...scales.keys()].filter((id) => used.has(id));
  return { json, files, textureIds, problems, misread: { file, places: misreadByServer(source, model.textures) } };
}

/** The elements without their faces that have no texture. One with none left is dropped, since the game refuses it. */
function withoutBareFaces(
  { elements, parent }: JsonObject,
  textures: JsonObject,
): { kept: { element: JsonObject; index: number }[]; bare: Place[] } {
  // A parent may define any name but the one that Blockbench writes for no texture.
  const isBare = (name: unknown): boolean =>
    typeof name === 'string' && (!parent || name === '#missing') && !followTexture(textures, name);
  const bare: Place[] = [];
  const kept = readList(elements).flatMap((value, index) => {
    const element = readObject(value);
    // Left for `modelFaults` to report.
    if (!isObject(value) || !isObject(element.faces ?? {})) return { element, index };
    const faces = Object.entries(readObject(element.faces)).filter(([side, face]) => {
      if (!isBare(readObject(face).texture)) return true;
      bare.push({ path: `elements[${index}].faces.${side}.texture` });
      return false;
    });
    return faces.length > 0 ? { element: { ...element, faces: Object.fromEntries(faces) }, index } : [];
  });
  return { kept, bare };
}
