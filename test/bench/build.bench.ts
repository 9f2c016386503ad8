// Whole runs of `diptych build`, by the clock on the wall, each in turn with what it is compared to.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT } from '#core/files/output-names';
import { printRatio } from './measure';
import { CORPUS, median, newFolder, prepareEdit, projectOf, timeBaseline, timeNode } from './projects';

const MOST_MEBIBYTES = 600;

const build = ({ root }, out, ...flags) => timeNode('dist/cli.cjs', 'build', root, '--out', out, '--json', ...flags);
const cold = (project) => build(project, newFolder(), '--no-cache');

/** Prints the median ratio of the two runs' times, and returns the first's median figures. */
function compare(label, atMost, rounds, run, reference) {
  const pairs = Array.from({ length: rounds }, () => [run(), reference()]);
  const typical = (side, figure) => median(pairs.map((pair) => pair[side][figure]));
  const both = (figure) => `${typical(0, figure).toFixed(2)} s against ${typical(1, figure).toFixed(2)} s`;
  const detail = `${both('seconds')}; CPU ${both('cpuSeconds')}`;
  printRatio(label, median(pairs.map(([a, b]) => a.seconds / b.seconds)), { atMost, detail });
  return { seconds: typical(0, 'seconds'), mebibytes: typical(0, 'mebibytes') };
}

function zipBytes(project, ...flags) {
  const out = newFolder();
  build(project, out, ...flags);
  return statSync(join(out, OUTPUT.zip)).size;
}

const [small, large, huge] = [1, 10, 100].map(projectOf);
const coldAgainstBaseline = (project, atMost, rounds) =>
  compare(
    `cold build of ${project.models} models ÷ baseline`,
    atMost,
    rounds,
    () => cold(project),
    () => timeBaseline(project),
  );
coldAgainstBaseline(small, 3, 5);
compare(
  `cold baked build of ${small.models} models ÷ baseline`,
  5,
  5,
  () => build(small, newFolder(), '--no-cache', '--bake'),
  () => timeBaseline(small),
);
const tenfold = coldAgainstBaseline(large, 1.8, 3);

const out = newFolder();
build(large, out);
const rebuild = () => {
  prepareEdit(large)();
  return build(large, out);
};
compare('rebuild after one change ÷ cold', 0.3, 3, rebuild, () => cold(large));

const memory = ({ mebibytes }) => `${mebibytes.toFixed(0)} MiB`;
printRatio(`peak memory ÷ ${MOST_MEBIBYTES} MiB`, tenfold.mebibytes / MOST_MEBIBYTES, {
  atMost: 1,
  detail: memory(tenfold),
});

const hundredfold = cold(huge);
const growth = `${huge.models} models ÷ ${large.models}`;
printRatio(`time, ${growth}`, hundredfold.seconds / tenfold.seconds, {
  atMost: 10,
  detail: `${hundredfold.seconds.toFixed(1)} s`,
});
printRatio(`peak memory, ${growth}`, hundredfold.mebibytes / tenfold.mebibytes, {
  atMost: 5,
  detail: memory(hundredfold),
});

const optimized = zipBytes(small, '--optimize');
printRatio('optimized zip ÷ plain', optimized / zipBytes(small), { atMost: 1, detail: `${optimized} bytes` });
if (CORPUS) {
  const theirs = statSync(join(CORPUS, 'expected/fmm-2.10.1-pack.zip')).size;
  printRatio('optimized zip ÷ FreeMinecraftModels 2.10.1’s', optimized / theirs, {
    atMost: 0.7,
    detail: `${theirs} bytes`,
  });
}
