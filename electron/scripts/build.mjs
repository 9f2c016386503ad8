// Bundles everything into dist/. `node` or `renderer` as an argument builds that half alone.
import { chmodSync, copyFileSync, readFileSync, rmSync } from 'node:fs';
import { build, runnerImport } from 'vite';

/** @type {Record<string, string>} */
const NODE_ENTRIES = {
  cli: 'electron/cli/main.ts',
  main: 'electron/main/main.ts',
  utility: 'electron/main/utility.ts',
};

/** @type {{ version: string }} */
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * ssh2 tries to load two native parts, and does without them. They would tie the bundle to one machine.
 * @type {import('vite').Plugin}
 */
const withoutNativeParts = {
  name: 'without-native-parts',
  enforce: 'pre',
  resolveId: { filter: { id: /^cpu-features$|sshcrypto\.node$/ }, handler: (id) => `\0native:${id}.cjs` },
  load: { filter: { id: /^\0native:/ }, handler: () => 'throw new Error("Not bundled."); module.exports = {};' },
};

/**
 * CommonJS, with every library inside, so that the app and the command line need no node_modules.
 * @param {Record<string, string>} entries
 */
async function bundleForNode(entries) {
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { DIPTYCH_VERSION: JSON.stringify(version) },
    plugins: [withoutNativeParts],
    // lzutf8 brings a copy of Node's streams, which every thread would have to load.
    resolve: { alias: { 'readable-stream': 'node:stream' } },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node18',
      emptyOutDir: false,
      license: 'cli' in entries && { fileName: 'third-party.md' },
      rolldownOptions: {
        input: entries,
        checks: { bundlerTimings: false },
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunks/[name]-[hash].cjs',
          // Short and in ASCII, it is read sooner at each start. Names stay, for stack traces.
          minify: { mangle: false, compress: true, codegen: { asciiOnly: true } },
        },
      },
    },
  });
}

const half = process.argv[2];
if (half !== 'renderer') {
  rmSync('dist/chunks', { recursive: true, force: true });
  await bundleForNode(NODE_ENTRIES);
  // On its own, since a sandboxed script cannot load a shared chunk.
  await bundleForNode({ preload: 'electron/preload/preload.ts' });
  // On its own too: each call into a shared chunk goes through a getter, which slows conversion.
  await bundleForNode({ worker: 'electron/workspace/convert/worker.ts' });
  await bundleForNode({ 'start-worker': 'electron/workspace/convert/start-worker.ts' });
  await runnerImport('./electron/scripts/precompile.ts');
  chmodSync('dist/cli.cjs', 0o755);
}
if (half !== 'node') {
  await build({ logLevel: 'warn' });
  // The bundler lists the licences of code alone.
  copyFileSync('node_modules/@fontsource-variable/inter/LICENSE', 'dist/renderer/font-licence.txt');
}
