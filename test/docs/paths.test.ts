import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { FOLDER_ORDER } from '../../folder-order.js';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const SOURCE_PATH = /(?<=[`\s])(?:core|electron|renderer|resources|test|docs|\.ci)\/[\w./-]*[\w/]/g;
/** Names in users' type files, and places in an installed app. */
const NOT_SOURCE = /^(core\/types|resources\/bin)\//;

const read = (page) => readFileSync(page, 'utf8');
const found = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match.at(-1));
const inAllPages = (find) => PAGES.flatMap((page) => find(read(page)).map((target) => ({ page, target })));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  found(read(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere({ page, target }) {
  const [path, anchor] = target.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test('every source path in the manual exists', () => {
  const paths = inAllPages((text) => found(text, SOURCE_PATH)).filter(({ target }) => !NOT_SOURCE.test(target));
  expect(paths).toContainEqual({ page: 'docs/architecture.md', target: 'core/convert/convert.ts' });
  expect(paths.filter(({ target }) => !existsSync(target))).toEqual([]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const links = inAllPages((text) => found(text, /\]\((?!https?:)([^)]+)\)/g));
  expect(links).toContainEqual({ page: 'README.md', target: 'LICENSE' });
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test.each(Object.entries(FOLDER_ORDER))('the architecture gives every folder of %s, in its order', (root, order) => {
  const table = read('docs/architecture.md')
    .split('\n\n')
    .find((block) => block.startsWith(`| \`${root}/\``));
  const firstCells = found(table, /^\|([^|]+)/gm).slice(1);
  expect(found(firstCells.join(), /`(.+?)`/g)).toEqual(order);
});
