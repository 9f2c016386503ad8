import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { FOLDER_ORDER } from './folder-order.js';

const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only electron/ touches the machine.' };
const ELECTRON = { regex: '^electron$', message: 'Only main and preload import Electron.' };
const HOST = { regex: '(^#|\\./)electron/', message: 'Go through the contract in core/contract.' };
const INTERFACE = { regex: '^svelte|/renderer/', message: 'Only the renderer draws.' };
const TRANSPORT = {
  regex: '^birpc$|/contract/(channel|wire)$|/connection/transports$',
  message: 'Use `workspace` or `desktop` from renderer/connection.',
};
const ROW = { regex: '/releases/\\d', message: 'Ask the Release, from `releaseOf`.' };
const NETWORK = ['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', 'postMessage'];
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns: [ROW, ...patterns] }] });

/** For each folder of `root`: what `patternsOf` forbids it, and the folders that come after it. */
function inOrder(root, patternsOf) {
  return FOLDER_ORDER[root].map((folder, index, all) => {
    const later = {
      regex: `^((\\.\\./)+|#${root}/)(${all.slice(index + 1).join('|')})/`,
      message: `${root}/${folder} imports only the folders before it in folder-order.js.`,
    };
    return { files: [`${root}/${folder}/**`], rules: forbid(...patternsOf(folder), later) };
  });
}

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      'svelte/no-at-html-tags': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      // Indexed access is checked, so `!` marks the places where an index is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{core,electron,renderer}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['core/**'],
    rules: {
      ...forbid(NODE, ELECTRON, HOST, INTERFACE),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'Date', 'performance', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seed.' }],
    },
  },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser }, rules: forbid(NODE, ELECTRON, HOST) },
  {
    files: ['renderer/**'],
    ignores: ['renderer/connection/**'],
    rules: {
      ...forbid(NODE, ELECTRON, HOST, TRANSPORT),
      'no-restricted-globals': ['error', ...NETWORK.map((name) => ({ name, message: TRANSPORT.message }))],
      'no-restricted-properties': ['error', { object: 'window', property: 'postMessage', message: TRANSPORT.message }],
    },
  },
  {
    files: ['electron/**', 'test/**', '*.config.*'],
    languageOptions: { globals: globals.node },
  },
  { files: ['electron/**'], rules: forbid(ELECTRON, INTERFACE) },
  { files: ['electron/main/**', 'electron/preload/**'], rules: forbid(INTERFACE) },
  {
    files: ['electron/main/**', 'electron/preload/**'],
    ignores: ['electron/main/ports.ts', 'electron/preload/preload.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=/^(ipcMain|ipcRenderer|contextBridge)$/]', message: HOST.message },
      ],
    },
  },
  inOrder('core', () => [NODE, ELECTRON, HOST, INTERFACE]),
  inOrder('electron/workspace', () => [ELECTRON, INTERFACE]),
  inOrder('renderer', (folder) => [NODE, ELECTRON, HOST, ...(folder === 'connection' ? [] : [TRANSPORT])]),
);
