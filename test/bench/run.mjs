// Bundles each *.bench.ts, or the named ones, and runs it on plain Node: a test runner's own layers would be timed too.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'vite';

const SUFFIX = '.bench.ts';
const OUT = 'node_modules/.cache/bench';

const known = readdirSync('test/bench').flatMap((file) => (file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : []));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no bench "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  await build({
    configFile: false,
    logLevel: 'error',
    // wintersky imports molangjs, whose main entry does not load.
    resolve: { alias: [{ find: /^molangjs$/, replacement: 'molangjs/dist/molang.esm.js' }] },
    // ssh2 looks for native parts, which cannot be bundled.
    ssr: { noExternal: true, external: ['ssh2'] },
    build: {
      ssr: `test/bench/${name}${SUFFIX}`,
      outDir: `${OUT}/${name}`,
      emptyOutDir: true,
      rolldownOptions: { output: { entryFileNames: 'bench.mjs' } },
    },
  });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${OUT}/${name}/bench.mjs`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
