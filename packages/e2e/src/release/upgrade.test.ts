import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findButton, LABELS, NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { Table } from '@golare/sandbox';
import { SCHEMA_VERSION } from '@golare/store';
import {
  createCertificates,
  describeWith,
  queryOnce,
  startPostgres,
  startRedis,
  startServerProcess,
  until,
} from '@golare/testing';
import { expect, test } from '@jest/globals';
import { ROOT, readSource } from '../repository.fixture.ts';
import { RAISED_RATES, SIX_NAMES } from '../rig.fixture.ts';
import { INSTALL_TIMEOUT_MS, run, useScratch } from './scratch-folders.fixture.ts';

const RELEASE = '4f82c73';
const PAGE = readSource('docs/upgrade.md');
const { scratch, teardown } = useScratch();

/** Gives the lines of the two blocks under a heading of the page. */
function stepsUnder(heading) {
  const section = PAGE.split('\n## ').find((text) => text.startsWith(heading));
  const [upgrade, rollBack] = [...section.matchAll(/```sh\n(.*?)\n```/gs)].map(([, block]) =>
    block.split('\n'),
  );
  return { upgrade, rollBack };
}

test('under compose, the backup and the restore are the same commands on the same file', () => {
  const commandsUnder = (heading) =>
    Object.values(stepsUnder(heading))
      .flat()
      .flatMap((line) => {
        const [, outside, inside] = /-v (\S+):(\S+)/.exec(line) ?? [];
        const command = / ((backup|restore) .*)/.exec(line)?.[1];
        return (inside ? command?.replace(` ${inside}`, ` ${outside}`) : command) ?? [];
      });
  expect(commandsUnder('From a clone')).toHaveLength(2);
  expect(commandsUnder('With docker compose')).toEqual(commandsUnder('From a clone'));
});

/** Sets up a clone of the release that can pull this commit, on two servers that demand TLS. */
async function deployRelease(api) {
  const origin = await scratch.clone('origin');
  await run(['git', 'switch', '--force-create', 'newest'], origin);
  const clone = scratch.folder('deployment');
  await run(['git', 'clone', '--quiet', origin, '.'], clone);
  await run(['git', 'reset', '--hard', RELEASE], clone);

  const home = scratch.folder('home');
  const tls = await createCertificates(home);
  const [postgres, redis] = await Promise.all([startPostgres({ tls }), startRedis({ tls })]);
  teardown.add(() => Promise.all([postgres.stop(), redis.stop()]));
  const databaseUrl = await postgres.createDatabase();
  const settings = {
    DATABASE_URL: `${databaseUrl}&sslmode=verify-full`,
    REDIS_URL: redis.url.split('?')[0],
    BOT_TOKEN: api.token,
    TELEGRAM_API_ROOT: api.url,
    OPENAI_BASE_URL: 'http://127.0.0.1:9',
    // No deadline comes, so only the players' taps can move the game.
    QUICK_ROUND_SECONDS: '43200',
    PORT: '0',
    ...RAISED_RATES,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  writeFileSync(join(clone, '.env'), lines.join('\n'));
  // The release trusts a private authority for Redis only in this way.
  const env = { PATH: process.env.PATH, NODE_EXTRA_CA_CERTS: tls.authority };

  const started = [];
  const running = [];
  teardown.add(() => Promise.all(started.map(({ end }) => end('SIGKILL'))));
  async function start() {
    for (const service of ['gateway', 'worker']) {
      const command = [process.execPath, 'scripts/golare.mjs', service];
      running.push(await startServerProcess(command, { cwd: clone, env, ready: /is running/ }));
      started.push(running.at(-1));
    }
  }
  async function stop() {
    expect(await Promise.all(running.splice(0).map(({ end }) => end('SIGTERM')))).toEqual([0, 0]);
  }
  async function follow(steps) {
    for (const line of steps) {
      if (line === '# Stop the services.') await stop();
      else if (line === '# Start the services.') await start();
      else
        await run(['env', '-i', ...shellSettings(), 'sh', '-c', line.replaceAll('~', home)], clone);
    }
  }
  return {
    clone,
    home,
    follow,
    sql: (text) => queryOnce(databaseUrl, text),
    logs: () => started.map(({ output }) => output()).join(''),
  };
}

/** What npm needs to install, and none of this machine's own settings for Golare. */
function shellSettings() {
  return Object.entries(process.env)
    .filter(([name]) => /^(PATH|HOME|NODE_EXTRA_CA_CERTS|npm_config_(registry|cache))$/i.test(name))
    .map(([name, value]) => `${name}=${value}`);
}

describeWith(['postgres', 'redis-server', 'openssl'], `a deployment of ${RELEASE}`, () => {
  test(
    'is upgraded and rolled back in the middle of a ballot, by the lines of docs/upgrade.md',
    async () => {
      const api = await startBotApi({ limits: NO_LIMITS });
      teardown.add(() => api.close());
      const { clone, home, follow, sql, logs } = await deployRelease(api);
      const { upgrade, rollBack } = stepsUnder('From a clone');
      const untilRow = (query) => until(query, async () => (await sql(query))[0]);
      const expectVersion = async (schema, commit) => {
        expect(await sql(`select golare_schema_version('{}') as v`)).toEqual([{ v: schema }]);
        expect(await run(['git', 'rev-parse', 'HEAD'], clone)).toContain(commit);
        expect(await run(['git', 'status', '--porcelain'], clone)).toBe('');
      };
      await follow(['npm run -s golare -- migrate', '# Start the services.']);

      const people = SIX_NAMES.map((name) => api.person(name));
      const group = api.group({ members: people });
      const table = new Table({ api, people, group, action: () => 'secure' });
      await table.gather();
      await table.start();
      await table.playUntil(() => group.withButton(LABELS.yes));
      const ballot = group.withButton(LABELS.yes);
      const [early, late] = [people.slice(0, 3), people.slice(3)];
      for (const person of early) await person.tap(ballot, LABELS.yes);

      /** The ballot closes only if the early votes still stand. Then its team acts. */
      async function finishBallot(line) {
        const told = people.map(({ dm }) => dm.messages.length);
        late[0].say(group, line);
        await untilRow(
          `select from player_messages where text = '${line}' and reading is not null`,
        );
        for (const person of late) await person.tap(ballot, LABELS.yes);
        await api.waitFor(() => !findButton(ballot, LABELS.yes));
        const cards = () =>
          people.flatMap((person, seat) =>
            person.dm.messages
              .slice(told[seat])
              .filter((message) => findButton(message, LABELS.secure))
              .map((card) => ({ person, card })),
          );
        await api.waitFor(() => cards().length === 2);
        for (const { person, card } of cards()) await person.tap(card, LABELS.secure);
        await untilRow(`select from game_events where event->>'type' = 'action_recorded' offset 1`);
      }

      await follow(upgrade);
      await expectVersion(SCHEMA_VERSION, await run(['git', 'rev-parse', 'HEAD'], ROOT));
      const backups = join(home, 'golare-backups');
      const modes = [backups, join(backups, 'before-upgrade.jsonl')].map(
        (path) => statSync(path).mode,
      );
      expect(modes.map((mode) => mode & 0o077)).toEqual([0, 0]);
      await finishBallot('said to the new version');

      await follow(rollBack);
      await expectVersion(1, RELEASE);
      expect(await sql(`select from player_messages where text like '%new version'`)).toEqual([]);
      await api.waitFor(() => findButton(ballot, LABELS.yes), { what: 'the ballot to open again' });
      await finishBallot('said to the old version');

      await follow(['# Stop the services.']);
      expect(logs().match(/^.*"level":(50|60|"error"|"fatal").*$/gm)).toBeNull();
      const parked = ['tasks', 'outbound', 'updates'].map(
        (name) => `select error from ${name} where status = 'parked'`,
      );
      expect(await sql(parked.join(' union '))).toEqual([]);
    },
    2 * INSTALL_TIMEOUT_MS,
  );
});
