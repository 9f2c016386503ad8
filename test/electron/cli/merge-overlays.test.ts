import { expect, test } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { JAVA_VERSIONS } from '#core/pack/java/versions';
import { ZIP, build, readZip } from '#test/support/cli';
import { modelOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';

const ATLAS = 'assets/minecraft/atlases/blocks.json';
const HOE = 'assets/minecraft/items/diamond_hoe.json';
const declaring = (overlays) => ({
  'pack.mcmeta': {
    pack: {},
    overlays: { entries: Object.entries(overlays).map(([directory, formats]) => ({ directory, formats })) },
  },
});

/** `packs` maps each pack's name to its files, the lowest first. */
async function merged(packs) {
  const files = Object.entries(packs).flatMap(([name, pack]) =>
    Object.entries(pack).map(([path, content]) => [`${name}/${path}`, content]),
  );
  const settings = { merge: Object.keys(packs), minecraft: '1.21.4' };
  const project = projectForTest({ 'm.bbmodel': modelOf(), 'project.diptych': settings, ...Object.fromEntries(files) });
  const { diagnostics } = await build(project);
  const { json, paths } = readZip(project.out, ZIP);
  expect(new Set(paths).size).toBe(paths.length);
  const lost = diagnostics.filter(({ code }) => code === 'merge-conflict').flatMap(({ places }) => places);
  return {
    lost,
    pack: Object.fromEntries(paths.filter((path) => /\.(json|mcmeta)$/.test(path)).map((path) => [path, json(path)])),
  };
}

/** The file that a client of some format takes from one pack. */
function seenIn(pack, path, format) {
  const overlays = pack['pack.mcmeta'].overlays?.entries ?? [];
  const inForce = overlays.filter(({ formats, min_format, max_format }) => {
    const [first, last] = formats ?? [min_format, max_format];
    return first <= format && format <= last;
  });
  return [path, ...inForce.map(({ directory }) => `${directory}/${path}`)].map((at) => pack[at]).findLast(Boolean);
}

test.each([
  ['a plain file', { [HOE]: { of: 'lower' } }, [HOE]],
  ['an overlay of its name', { ...declaring({ modern: [46, 99] }), [`modern/${HOE}`]: {} }, [`modern/${HOE}`]],
  ['an overlay that shares a format', { ...declaring({ old: [46, 75] }), [`old/${HOE}`]: {} }, [`old/${HOE}`]],
  ['an overlay that shares none', { ...declaring({ modern: [46, 74] }), [`modern/${HOE}`]: {} }, []],
  ['an equal file', { [HOE]: { of: 'upper' } }, []],
])('what an overlay hides of %s is a conflict', async (_, lower, paths) => {
  const upper = { ...declaring({ modern: [75, 99] }), [`modern/${HOE}`]: { of: 'upper' } };
  expect((await merged({ lower, upper })).lost).toEqual(paths.map((path) => ({ path, detail: '"upper" wins' })));
});

test('an overlay for clients that the pack does not serve hides nothing', async () => {
  const lower = { ...declaring({ ancient: [18, 34] }), [`ancient/${HOE}`]: { of: 'lower' } };
  expect((await merged({ lower, upper: { [HOE]: {} } })).lost).toEqual([]);
});

test('a folder does not become an overlay because another pack declares its name', async () => {
  const { pack } = await merged({
    lower: declaring({ old: [46, 99] }),
    upper: { [`old/${HOE}`]: {}, 'pack.mcmeta': {} },
  });
  expect(seenIn(pack, HOE, 75)).toBeUndefined();
});

test('an atlas that is not JSON loses, and costs the packs below it nothing', async () => {
  const { pack, lost } = await merged({ lower: { [ATLAS]: { sources: ['lower'] } }, upper: { [ATLAS]: '{' } });
  expect(pack[ATLAS].sources).toEqual(['lower', expect.objectContaining({ type: 'minecraft:single' })]);
  expect(lost).toMatchObject([{ path: ATLAS }]);
});

test.each([1, 2, 3, 4, 5, 6])('each client sees of the one pack what it would of them all (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const formats = JAVA_VERSIONS.map(({ packFormat }) => packFormat[0]);
  const range = () => [0, 1].map(() => formats[Math.floor(random() * formats.length)]).sort((a, b) => a - b);
  const variants = [0, 1, 2, 3, 4, 5, 6, 7];
  const kinds = [
    [[ATLAS], (mark) => ({ sources: [mark] }), (files) => ({ sources: files.flatMap(({ sources }) => sources) })],
    [
      variants.map((n) => `assets/x/lang/l${n}.json`),
      (mark) => ({ [mark]: 1, top: mark }),
      (files) => Object.assign({}, ...files),
    ],
    [variants.map((n) => `assets/x/items/i${n}.json`), (mark) => ({ mark }), (files) => files.at(-1)],
  ];
  const packOf = (name) => {
    const files = ['', 'a/', 'b/'].flatMap((folder) =>
      kinds.flatMap(([paths, make]) => paths.map((path) => [folder + path, make(`${name} ${folder}`)])),
    );
    return { ...declaring({ a: range(), b: range() }), ...Object.fromEntries(files.filter(() => random() < 0.5)) };
  };
  const packs = { low: packOf('low'), middle: packOf('middle'), high: packOf('high') };
  const { pack } = await merged(packs);
  const ours = { sources: [{ type: 'minecraft:single', resource: 'freeminecraftmodels:entity/m/skin' }] };

  for (const format of formats) {
    for (const [paths, , stack] of kinds) {
      for (const path of paths) {
        const files = Object.values(packs).flatMap((one) => seenIn(one, path, format) ?? []);
        if (path === ATLAS) files.push(ours);
        expect(seenIn(pack, path, format), `${path} at ${format}`).toEqual(files[0] && stack(files));
      }
    }
  }
});
