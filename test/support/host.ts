// Converts models held in memory, through the same entry points as the workspace.
import { convertModel, previewModel } from '#core/convert/convert';
import { bytesOf, textOf } from '#core/files/text';
import { readModel } from '#core/model/read';
import { defaultSettings } from '#core/settings/load';
import { nodeCodecs } from '#electron/workspace/codecs';

const asBytes = (content) =>
  content instanceof Uint8Array ? content : bytesOf(typeof content === 'string' ? content : JSON.stringify(content));

/** `files` maps project paths to bytes, text, or anything else as JSON. */
export function memoryHost(files) {
  const paths = Object.keys(files);
  const read = (wanted) => {
    const path = paths.find((p) => p === wanted) ?? paths.find((p) => p.toLowerCase() === wanted.toLowerCase());
    return path === undefined ? undefined : { path, bytes: asBytes(files[path]) };
  };
  return { files: { read }, codecs: nodeCodecs };
}

function run(entry, model, { file = 'm.bbmodel', files = {}, server = {}, ...settings } = {}) {
  const all = { ...defaultSettings(), ...settings, server: { ...defaultSettings().server, ...server } };
  return entry(file, memoryHost({ ...files, [file]: model }), all);
}

/** Options: `file`, `files` (its companions), and any setting. */
export const convert = (model, options) => run(convertModel, model, options);
export const preview = (model, options) => run(previewModel, model, options);

export const read = (model) => readModel('m.bbmodel', asBytes(model), nodeCodecs).model;

/** A JSON file of a conversion or a preview; nothing if it has no such file. */
export const jsonIn = ({ files }, path) => files[path] && JSON.parse(textOf(files[path]));

export const problemsWith = (code, { problems }) => problems.filter((found) => found.code === code);
