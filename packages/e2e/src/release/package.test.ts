import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServerProcess } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { INSTALL_TIMEOUT_MS, run, useScratch } from './scratch-folders.fixture.ts';

const { scratch, teardown } = useScratch();

/** Installs into an empty folder and plays a game there. */
async function installAndPlay(name, source) {
  const folder = scratch.folder(name);
  await run(['npm', 'install', '--prefix', folder, '--prefer-offline', source], folder);
  const story = await run(['npx', '--no', 'golare', 'simulate', '--seed', '3'], folder);
  expect(story).toMatch(/Ligan vinner|Aina vinner/);

  const libraries = readdirSync(join(folder, 'node_modules'));
  expect(libraries.filter((name) => /^(tsx|jest|esbuild|pnpm|@golare)$/.test(name))).toEqual([]);
  const files = readdirSync(join(folder, 'node_modules/golare'), { recursive: true });
  expect(files.filter((file) => /\.ts$|\.test\.|\.fixture\./.test(file))).toEqual([]);
  return folder;
}

/** The page, the prompts and the board are files that a simulated game does not read. */
async function expectTheRestToShip(folder) {
  const ready = /Play at (\S+)\//;
  const model = { OPENAI_API_KEY: 'unused', OPENAI_BASE_URL: 'http://127.0.0.1:9' };
  const golare = await startServerProcess([join(folder, 'node_modules/.bin/golare'), 'start'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', ...model },
    ready,
  });
  teardown.add(() => golare.end('SIGKILL'));
  for (const path of ['/', '/sandbox/main.js', '/queues']) {
    const { status } = await fetch(ready.exec(golare.output())[1] + path);
    expect({ path, status }).toEqual({ path, status: 200 });
  }
  expect(await golare.end('SIGTERM')).toBe(0);
}

test.concurrent(
  'the tarball of a fresh clone works in an empty folder',
  async () => {
    const clone = await scratch.clone('packed');
    const tarball = join(clone, (await run(['npm', 'pack', '--silent'], clone)).trim());
    expect(existsSync(tarball)).toBe(true);
    await expectTheRestToShip(await installAndPlay('from-tarball', tarball));
  },
  INSTALL_TIMEOUT_MS,
);

test.concurrent(
  'a git URL works in an empty folder',
  async () => {
    await installAndPlay('from-git', `git+${pathToFileURL(await scratch.clone('fetched'))}`);
  },
  INSTALL_TIMEOUT_MS,
);
