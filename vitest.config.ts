import { fileURLToPath } from 'node:url';
import { compileModule } from 'svelte/compiler';
import { defineConfig, type Plugin } from 'vitest/config';

/** Stores run as they do in the window. Svelte's own plugin would build them for a server, where no effect runs. */
const runes: Plugin = {
  name: 'runes',
  enforce: 'post',
  transform: (code, filename) => (filename.endsWith('.svelte.ts') ? compileModule(code, { filename }).js : undefined),
};
const inSvelte = (path: string): string => fileURLToPath(new URL(`node_modules/svelte/src/${path}`, import.meta.url));

export default defineConfig({
  plugins: [runes],
  resolve: {
    alias: [
      // wintersky imports molangjs, whose main entry does not load.
      { find: /^molangjs$/, replacement: 'molangjs/dist/molang.esm.js' },
      { find: /^svelte$/, replacement: inSvelte('index-client.js') },
      { find: /^svelte\/reactivity$/, replacement: inSvelte('reactivity/index-client.js') },
    ],
  },
  test: {
    server: { deps: { inline: ['wintersky'] } },
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/announce-skips.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, since no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
  },
});
