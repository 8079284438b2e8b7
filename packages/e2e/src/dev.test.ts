import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, startServerProcess, until } from '@golare/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { followAdvice, readPage } from './page-client.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const DEV = fileURLToPath(new URL('../../../scripts/dev.mjs', import.meta.url));
/** A watched file whose date does not outdate the build that other tests run. */
const WATCHED = new URL('../../../supabase/migrations/20261225000100_tables.sql', import.meta.url);
const PATIENCE_MS = 180_000;
const shell = new Shell();
let dev;

afterAll(async () => {
  await dev?.end('SIGTERM');
  await shell.close();
});

function playUntil(url, what, isReached) {
  const look = async () => {
    const page = await readPage(url);
    return isReached(page) ? page : void (await followAdvice(url, page));
  };
  return until(what, look, PATIENCE_MS);
}

test(
  'a change restarts the sandbox, and its game goes on with the same chats and buttons',
  async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const setEnv = (text) => writeFileSync(join(shell.folder, '.env'), `PORT=${port}\n${text}`);
    const starts = () => dev.output().match(/Golare is running/g).length;
    // A real bot's token must not take it to Telegram, nor into that bot's data.
    setEnv('BOT_TOKEN=1:real\nTELEGRAM_API_ROOT=http://127.0.0.1:9\nDATA_DIR=data');
    dev = await startServerProcess([process.execPath, DEV, '--players', '4'], {
      cwd: shell.folder,
      env: { PATH: process.env.PATH },
      ready: /jobs list/,
    });
    const [, DATA_DIR] = /DATA_DIR=(\S+)/.exec(dev.output());
    expect(DATA_DIR).toMatch(/data.sandbox$/);
    // Whoever sits down first hosts, and only a friend starts the game unasked.
    const hasHost = async () =>
      (await readPage(url)).messages.some(({ text }) => /\(värd\)/.test(text));
    await until('a friend to host', hasHost, PATIENCE_MS);
    const before = await playUntil(url, 'a seat', ({ guide }) => guide.step === 'consent');

    setEnv(`DATA_DIR=${DATA_DIR}`);
    utimesSync(WATCHED, new Date(), new Date());
    await until('a second start', () => starts() === 2, PATIENCE_MS);
    const after = await readPage(url);
    // A second tap on Join may still have been on its way, and asks the same question again.
    expect(after.guide.step).toBe('consent');
    expect(after.messages.map(({ key }) => key)).toEqual(
      expect.arrayContaining(before.messages.map(({ key }) => key)),
    );

    const { messages } = await playUntil(url, 'a game', ({ guide }) => 'msLeft' in guide);
    expect(messages.filter(({ text }) => text.startsWith('/nyttspel'))).toHaveLength(1);
    const { stdout } = await shell.run(['jobs', 'list', '--json'], { DATA_DIR });
    expect(JSON.parse(stdout)).not.toEqual([]);
    expect(warningsIn(dev.output())).toEqual([]);
  },
  3 * PATIENCE_MS,
);
