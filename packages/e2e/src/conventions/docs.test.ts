import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, readSource } from '../repository.fixture.ts';

const SOURCE_FOLDERS = [
  'compose',
  'docs',
  'monitoring',
  'packages',
  'scripts',
  'services',
  'supabase',
];
const SOURCE_FILE = /\.(ts|mjs|md|yml)$/;
/** Files that a page tells its reader to create. */
const TO_BE_CREATED = ['monitoring/prometheus/alertmanagers.yml', 'src/languages/da.ts'];

const proseOf = (page) => readSource(page).replace(/^ *```[\s\S]*?```/gm, '');
const capturesOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function pathsUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? [path, ...pathsUnder(path)] : [path];
    });
}

const PATHS = [...readdirSync(ROOT), ...SOURCE_FOLDERS.flatMap(pathsUnder)];
const PAGES = PATHS.filter((path) => /^(README|docs\/.*)\.md$/.test(path));

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return capturesOf(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

/** A page may leave out the start of a path, and `*` stands for part of a name. */
function isInRepository(path) {
  const tail = path
    .replace(/^(\.\.\/)+|\/$/g, '')
    .replaceAll('.', '\\.')
    .replaceAll('*', '[^/]*');
  const pattern = new RegExp(`(^|/)${tail}$`);
  return PATHS.some((known) => pattern.test(known));
}

function pathsNamedIn(page) {
  const code = capturesOf(readSource(page), /`+([^`]+)`+/g).flatMap((span) => span.split(/\s+/));
  return code
    .filter((word) => /^[\w.*][\w.*/-]*$/.test(word) && !TO_BE_CREATED.includes(word))
    .filter((word) => SOURCE_FILE.test(word) || SOURCE_FOLDERS.includes(word.split('/')[0]));
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const links = capturesOf(proseOf(page), /\]\((?!https?:)([^)]+)\)/g);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test.each(PAGES)('every source file and folder that %s names exists', (page) => {
  expect(pathsNamedIn(page).filter((path) => !isInRepository(path))).toEqual([]);
});

test('the README links to every page', () => {
  const readme = readSource('README.md');
  expect(PAGES.filter((page) => !readme.includes(`](${page}`))).toEqual(['README.md']);
});
