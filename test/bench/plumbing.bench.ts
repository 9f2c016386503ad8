// Our own PNG decoder, zip writer and matrices, each against a library that could do the job.
import assert from 'node:assert/strict';
import { Zip, unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { Euler, MathUtils, Matrix4 } from 'three';
import { IDENTITY, copy, identity, rotate, translate } from '#core/base/math/affine';
import { seededRandom } from '#core/base/math/random';
import { entryOf } from '#core/files/zip/entry';
import { zipChunks, zipOf } from '#core/files/zip/write';
import { nodeCodecs } from '#electron/workspace/codecs';
import { quickCompression } from '#electron/workspace/compression';
import { printRatio, race } from './measure';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function report(label, ours, theirs) {
  const [oursMs, theirsMs] = race(ours, theirs);
  printRatio(label, theirsMs / oursMs, { detail: `${oursMs.toFixed(1)} ms against ${theirsMs.toFixed(1)} ms` });
}

function decoding() {
  const random = seededRandom(1);
  const image = new PNG({ width: 128, height: 128 });
  for (let at = 0; at < image.data.length; at += 4)
    image.data.writeUInt32BE(0x804020ff + (((random() * 8) | 0) << 12), at);
  const png = PNG.sync.write(image);
  assert(PNG.sync.read(png).data.equals(nodeCodecs.decodePng(png).pixels), 'Both must give the same pixels.');
  report(
    'Decoding 100 textures of 128 px: pngjs ÷ Diptych',
    () => times(100, () => nodeCodecs.decodePng(png)),
    () => times(100, () => PNG.sync.read(png)),
  );
}

/** Neither side compresses: both are handed the same deflated files, as a rebuild has them from the cache. */
function joining() {
  const content = Buffer.from(JSON.stringify(times(100, (index) => ({ from: [index, 0, 0] }))));
  const file = entryOf('', content, quickCompression);
  const models = times(500, (model) => times(40, (bone) => ({ ...file, path: `models/${model}/${bone}.json` })));
  const parts = models.map(zipOf);
  const ours = () => Buffer.concat(Array.from(zipChunks(parts), (chunk) => chunk.slice()));
  const theirs = () => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const { path, crc, size, data } of models.flat()) {
      const entry = { filename: path, crc, size, compression: 8 };
      zip.add(entry);
      entry.ondata(null, data, true);
    }
    zip.end();
    return Buffer.concat(chunks);
  };
  assert.deepEqual(Object.keys(unzipSync(ours())), Object.keys(unzipSync(theirs())), 'Both must hold the same files.');
  report('Joining 20,000 compressed files into a zip: fflate ÷ Diptych', ours, theirs);
}

function posing() {
  const bones = times(20, (bone) => [bone + 1, bone * 3 + 2, 40 - bone]);
  const pose = identity();
  const ours = () => {
    copy(pose, IDENTITY);
    for (const [x, y, z] of bones) rotate(translate(pose, 1, 2, 3), x, y, z);
    return pose[3];
  };
  const [world, local, euler] = [new Matrix4(), new Matrix4(), new Euler(0, 0, 0, 'ZYX')];
  const { DEG2RAD } = MathUtils;
  const theirs = () => {
    world.identity();
    for (const [x, y, z] of bones)
      world.multiply(
        local.makeRotationFromEuler(euler.set(x * DEG2RAD, y * DEG2RAD, z * DEG2RAD)).setPosition(1, 2, 3),
      );
    return world.elements[12];
  };
  assert(Math.abs(ours() - theirs()) < 1e-9, 'Both must reach the same pose.');
  report(
    'Posing 200,000 bones: three.js ÷ Diptych',
    () => times(10_000, ours),
    () => times(10_000, theirs),
  );
}

decoding();
joining();
posing();
