import zlib from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { contentOf, crc32, entryOf } from '#core/files/zip/entry';
import { zipEntries } from '#core/files/zip/read';
import { zipChunks, zipOf } from '#core/files/zip/write';
import { quickCompression } from '#electron/workspace/compression';

const names = fc.stringMatching(/^[a-zé歩]{1,8}\/[a-z]{1,8}\.json$/);
const contents = fc.oneof(
  fc.uint8Array(),
  fc.nat(400).map((length) => new Uint8Array(length)),
);
const files = fc.dictionary(names, contents, { noNullPrototype: true });
const unpack = (zip) =>
  Object.fromEntries(
    [...zipEntries(zip)].map((entry) => [entry.path, new Uint8Array(contentOf(entry, quickCompression))]),
  );

test('the checksum is the standard one', () => {
  expect(crc32(Buffer.from('123456789'))).toBe(0xcbf43926);
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40, size: 'max' }), (bytes) => crc32(bytes) === zlib.crc32(bytes)));
});

test('another library reads what we write, and we read what it writes', () => {
  fc.assert(
    fc.property(files, (given) => {
      const entries = Object.entries(given).map(([path, bytes]) => entryOf(path, bytes, quickCompression));
      expect(unzipSync(zipOf(entries))).toEqual(given);
      expect(unpack(zipSync(given))).toEqual(given);
    }),
  );
});

test('zips that are joined whole give the same bytes as their entries one by one', () => {
  const entriesOf = (given) => Object.entries(given).map(([path, bytes]) => entryOf(path, bytes, quickCompression));
  const joined = (parts) => Buffer.concat(Array.from(zipChunks(parts), (chunk) => chunk.slice()));
  fc.assert(
    fc.property(fc.array(fc.tuple(files.map(entriesOf), fc.boolean())), (groups) => {
      const parts = groups.flatMap(([entries, whole]) => (whole ? [zipOf(entries)] : entries));
      expect(joined(parts).equals(zipOf(groups.flatMap(([entries]) => entries)))).toBe(true);
    }),
  );
  const many = Array.from({ length: 70_000 }, (_, i) => entryOf(`f${i}`, Uint8Array.of(i)));
  expect(joined([many[0], zipOf(many.slice(1, -1)), many.at(-1)]).equals(zipOf(many))).toBe(true);
});

test('entries can be picked by the start of their path', () => {
  const zip = zipOf(['a', 'é/1', 'é', 'b/é/2', 'é/3'].map((path) => entryOf(path, Uint8Array.of(1))));
  expect(Array.from(zipEntries(zip, 'é/'), ({ path }) => path)).toEqual(['é/1', 'é/3']);
});

test('a zip holds more than 65,535 files', () => {
  const zip = zipOf(Array.from({ length: 70_000 }, (_, i) => entryOf(`f${i}`, Uint8Array.of(i))));
  expect(Object.keys(unzipSync(zip))).toHaveLength(70_000);
  expect([...zipEntries(zip)].at(-1).path).toBe('f69999');
});

test('a damaged zip gives entries or a reason, never a crash', () => {
  const zip = zipSync({ 'a/b.txt': new Uint8Array(300), 'c.txt': Uint8Array.of(1) });
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), fc.nat(30), (at, byte, cut) => {
      let outcome = 'it reads';
      try {
        Array.from(zipEntries(zip.with(at, byte).subarray(0, zip.length - Math.max(0, cut - 20))));
      } catch (error) {
        outcome = error.message;
      }
      expect(outcome).toMatch(/^it /);
    }),
    { numRuns: 500 },
  );
});
