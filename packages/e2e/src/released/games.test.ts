import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { Teardown } from '@golare/runtime';
import { decode, openEmbedded, openScratch, restore } from '@golare/store';
import { afterEach, expect, test } from '@jest/globals';
import { resumeGame } from './resume-game.fixture.ts';

const FOLDER = fileURLToPath(new URL('4f82c73/', import.meta.url));
const teardown = new Teardown();

afterEach(() => teardown.run());

function recordingOf(name) {
  return JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'));
}

function keysOf(rows) {
  return rows.map(({ key }) => key);
}

async function expectCaughtUp(game, { tasks, owed, whispers }) {
  const done = await game.sql(`select key from tasks where status = 'done'`);
  expect(keysOf(done)).toEqual(expect.arrayContaining(keysOf(tasks)));

  // A reply's row is deleted once it is sent, so only Telegram's side shows that it arrived.
  const unsent = `select key, status from outbound where status <> 'sent' and key = any ($1)`;
  expect(await game.sql(unsent, [keysOf(owed)])).toEqual([]);
  const calls = game.api.calls
    .filter(({ status }) => status === 200)
    .map(({ method, chatId, params }) => ({ method, chatId, text: params.text }));
  for (const { chatId, text } of owed) {
    const method = text === null ? 'editMessageText' : 'sendMessage';
    expect(calls).toContainEqual({ method, chatId, text: text ?? expect.any(String) });
  }

  const delivered = await game.sql('select key from whispers where delivered');
  expect(keysOf(delivered)).toEqual(expect.arrayContaining(whispers));
  expect(await game.sql('select id from player_messages where reading is null')).toEqual([]);
}

async function expectToFinish(game, recording) {
  const { command, taps, winner = expect.stringMatching(/^(ligan|aina)$/) } = recording;
  await game.settle();
  await expectCaughtUp(game, recording);

  if (command) game.people[0].say(game.group, command);
  await game.settle();
  const version = async () => (await game.sql('select version from games'))[0].version;
  for (const tap of taps) {
    const before = await version();
    await game.tap(tap);
    // The clock stands still, so only the tap can have changed the game.
    expect({ ...tap, counted: (await version()) > before }).toEqual({ ...tap, counted: true });
  }

  expect(await game.playToEnd()).toEqual(winner);
  expect(await game.sql('select status from games')).toEqual([{ status: 'ended' }]);
  expect(await game.sql(`select key, error from tasks where status <> 'done'`)).toEqual([]);
  expect(await game.sql(`select key, error from outbound where status = 'parked'`)).toEqual([]);
  expect(await game.sql(`select error from updates where status <> 'done'`)).toEqual([]);
  expect(game.api.refusals).toEqual([]);
}

test.each(['lobby', 'mid-vote', 'last-chance', 'paused'])(
  'the released backup %s is restored, catches up, and is finished by its own buttons',
  async (name) => {
    const recording = recordingOf(name);
    const file = join(FOLDER, `${name}.jsonl`);
    const game = await resumeGame(recording, {
      port: await openScratch(),
      teardown,
      async prepare(store, queues) {
        await restore(store, { file, header: await decode(file) });
        // Redis keeps its jobs through an upgrade.
        for (const job of recording.jobs) {
          await queues.all.find(({ name }) => name === job.queue).add(job.name, job.data);
        }
      },
    });
    await expectToFinish(game, recording);
  },
);

test('the released DATA_DIR opens mid-game, catches up, and is finished by its own buttons', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'golare-'));
  teardown.add(async () => rmSync(dataDir, { recursive: true, force: true }));
  const input = brotliDecompressSync(readFileSync(join(FOLDER, 'data-dir.tar.br')));
  execFileSync('tar', ['-xf', '-'], { cwd: dataDir, input });

  const recording = recordingOf('data-dir');
  const game = await resumeGame(recording, { port: await openEmbedded(dataDir), teardown });
  await expectToFinish(game, recording);
});
