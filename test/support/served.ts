import { imageReader } from '#core/project/optimize/images';
import { trimFiles } from '#core/project/optimize/optimize';
import { nodeCodecs } from '#electron/workspace/codecs';
import { preview } from './host';

const optimized = (shown) => ({ ...shown, files: trimFiles('m', shown.files, imageReader(nodeCodecs)) });

/** For `describe.each`: the ways from a model's JSON to a pack, all of which must keep its look. */
export const WAYS = [
  ['plain', (json) => preview(json)],
  ['optimized', (json) => optimized(preview(json))],
  ['baked and optimized', (json) => optimized(preview(json, { bake: true }))],
];
