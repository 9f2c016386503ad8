// What baking gains and what it costs, on the corpus if it is there and on the sample project if not.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { largestDrift } from '#core/compare/drift';
import { measureDrift, measureDriftOver } from '#core/compare/measure';
import { CHANNELS, durationInTicks } from '#core/model/animation';
import { isShownBone } from '#core/model/faces';
import { releaseOf } from '#core/releases/releases';
import { convert, preview } from '#test/support/host';
import { printRatio } from './measure';

const folder = process.env.DIPTYCH_CORPUS ? join(process.env.DIPTYCH_CORPUS, 'models') : 'resources/sample';
const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.bbmodel'));
const sources = files.map((path) => readFileSync(join(folder, path)));

const total = (list, count) => list.reduce((sum, item) => sum + count(item), 0);
const channelsOf = ({ served }) =>
  served.animations.flatMap((animation) =>
    animation.tracks
      .flatMap(({ keys }) => CHANNELS.map((channel) => keys[channel].length))
      .filter(Boolean)
      .map((keys) => ({ keys, ticks: durationInTicks(animation) })),
  );
const keysOf = (shown) => total(channelsOf(shown), ({ keys }) => keys);
const print = (label, after, before) => printRatio(label, after / before, { detail: `${after} against ${before}` });
const printNear = (label, drifts) =>
  print(label, drifts.filter(({ drift }) => largestDrift(drift) <= 0.25).length, drifts.length);

/** Each animation that is no state, on top of `idle` and of `walk`. */
const actionsOf = (shown) =>
  ['idle', 'walk']
    .filter((base) => shown.source.animations.some(({ name }) => name === base))
    .flatMap((base) => measureDriftOver(shown, base))
    .filter(({ name }) => !releaseOf(shown.settings).states.loops.has(name));

for (const release of ['2.10', '2.16']) {
  const server = { release };
  const [plain, baked] = [false, true].map((bake) => sources.map((bytes) => preview(bytes, { bake, server })));
  const printChange = (label, count) => print(`${label}, baked ÷ unbaked`, total(baked, count), total(plain, count));

  console.log(`  On ${files.length} models, for ${release}.`);
  for (const [label, previews] of Object.entries({ unbaked: plain, baked })) {
    printNear(`animations within 0.25 px on both editions ÷ all, ${label}`, previews.flatMap(measureDrift));
    if (releaseOf(plain[0].settings).states.layered)
      printNear(`the same on top of a base, ${label}`, previews.flatMap(actionsOf));
  }
  printChange('entities', ({ served }) => served.bones.filter(isShownBone).length);
  printChange('bones', ({ served }) => served.bones.length - 1);
  printChange('keys', keysOf);
  print(
    'baked keys ÷ a key on every tick',
    total(baked, keysOf),
    total(baked.flatMap(channelsOf), ({ ticks }) => ticks),
  );
  printChange('pack bytes before compression', ({ files: packed }) =>
    total(Object.values(packed), ({ length }) => length),
  );
  print(
    'model file bytes, baked ÷ source',
    total(sources, (bytes) => convert(bytes, { bake: true, server }).serverFiles['m.fmmodel'].length),
    total(sources, ({ length }) => length),
  );
}
