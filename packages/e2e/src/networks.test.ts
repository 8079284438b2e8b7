import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { inspectRedis } from '@golare/queues';
import { Teardown, UnreachableError, UserError } from '@golare/runtime';
import { Table } from '@golare/sandbox';
import { migrateServer, openServer } from '@golare/store';
import {
  createCertificates,
  describeWith,
  freePort,
  queryOnce,
  startHttpProxy,
  startOpenAiServer,
  startPostgres,
  startRedis,
  startSupabase,
  until,
} from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { RAISED_RATES, Shell } from './golare-process.fixture.ts';
import { SIX_NAMES } from './rig.fixture.ts';

describeWith(['postgres', 'redis-server', 'openssl'], 'on a network with its own rules', () => {
  const teardown = new Teardown();
  let shell;
  let tls;
  let postgres;
  let redis;

  function stoppedAtEnd(started) {
    teardown.add(() => (started.close ?? started.stop).call(started));
    return started;
  }

  beforeAll(async () => {
    shell = stoppedAtEnd(new Shell());
    tls = await createCertificates(shell.folder);
    [postgres, redis] = (await Promise.all([startPostgres({ tls }), startRedis({ tls })])).map(
      stoppedAtEnd,
    );
  });
  afterAll(() => teardown.run());

  /** Gives the words of a refusal that a service would stop at, rather than wait out. */
  async function refusal(attempt) {
    const error = await attempt.catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error).not.toBeInstanceOf(UnreachableError);
    expect(error.message).not.toContain('Check that it is running');
    return error.message;
  }
  const open = (url) => openServer({ kind: 'postgres', url }).then((port) => port.close());
  const plain = (url) => url.split('?')[0];

  /** Puts TLS with the private certificate in front of a local server, and gives its URL. */
  async function behindTls(serverUrl) {
    const url = new URL(serverUrl);
    const serverPort = Number(url.port);
    const pair = { cert: readFileSync(tls.certificate), key: readFileSync(tls.key) };
    const front = createServer(pair, (client) => {
      const server = connect(serverPort, '127.0.0.1').on('error', () => client.destroy());
      client
        .on('error', () => server.destroy())
        .pipe(server)
        .pipe(client);
    });
    const port = await freePort();
    front.listen(port, '127.0.0.1');
    teardown.add(() => void front.close());
    return Object.assign(url, { protocol: 'https', port }).href.replace(/\/$/, '');
  }

  test('a certificate that is not trusted, or TLS that is missing, has its own remedy', async () => {
    const url = await postgres.createDatabase();
    for (const attempt of [open, migrateServer]) {
      expect(await refusal(attempt(`${plain(url)}?sslmode=require`))).toMatch(
        /not trusted.*sslrootcert=FILE to DATABASE_URL/,
      );
      expect(await refusal(attempt(plain(url)))).toContain('add sslmode=verify-full');
    }
    expect(await refusal(open(url.replace('127.0.0.1', 'localhost')))).toContain('host name');
    expect(await refusal(inspectRedis(plain(redis.url)))).toMatch(
      /not trusted.*sslrootcert=FILE to REDIS_URL/,
    );
    await expect(inspectRedis(plain(redis.url).replace('rediss', 'redis'))).rejects.toThrow(
      'rediss://',
    );
  });

  test('so has a password, and a role that does not own the tables', async () => {
    const url = await postgres.createDatabase();
    const guest = url.replace('postgres@', 'guest:a%2541%23@');
    await queryOnce(url, `create role guest login password 'a%41#'`);
    expect(await refusal(open(guest.replace('%25', '%')))).toContain('% as %25');
    expect(await refusal(migrateServer(guest))).toContain('may not create tables');

    await migrateServer(url);
    expect(await refusal(migrateServer(guest))).toContain('`grant postgres to guest`');
    expect(await refusal(open(guest))).toContain("does not own Golare's tables");
    await queryOnce(
      url,
      `grant all on all tables in schema public to guest;
      grant all on all functions in schema public to guest`,
    );
    expect(await refusal(open(guest))).toContain("does not own Golare's tables");

    await queryOnce(url, 'grant postgres to guest');
    await open(guest);
    expect(await migrateServer(guest)).toEqual([]);
  });

  test.each(['players', 'results'])(
    'so has a table named %s, which is left alone',
    async (name) => {
      const url = await postgres.createDatabase();
      await queryOnce(url, `create table ${name} as select 'theirs' as whose`);
      expect(await refusal(migrateServer(url))).toMatch(
        new RegExp(`"${name}".*database of its own`),
      );
      expect(await queryOnce(url, `select * from ${name}`)).toEqual([{ whose: 'theirs' }]);
      expect(
        await queryOnce(url, `select from pg_tables where schemaname = 'public'`),
      ).toHaveLength(1);
    },
  );

  test('Supabase is reached through a proxy', async () => {
    const own = stoppedAtEnd(await startPostgres());
    const url = await own.createDatabase();
    const supabase = stoppedAtEnd(await startSupabase(url));
    await migrateServer(url);
    const proxy = stoppedAtEnd(await startHttpProxy([supabase.url]));
    const settings = { kind: 'supabase', url: supabase.url, key: supabase.secretKey };
    await (await openServer({ ...settings, proxy: proxy.url })).close();
    expect(proxy.tunnels).toContain(new URL(supabase.url).host);
    const untrusted = openServer({ ...settings, url: await behindTls(supabase.url) });
    expect(await refusal(untrusted)).toContain('NODE_EXTRA_CA_CERTS');
  });

  test('a game is dealt with a private authority on both servers, and a proxy on the way out', async () => {
    const api = stoppedAtEnd(await startBotApi({ limits: NO_LIMITS }));
    const model = stoppedAtEnd(await startOpenAiServer());
    const outside = [await behindTls(api.url), await behindTls(model.url)];
    const proxy = stoppedAtEnd(await startHttpProxy(outside));
    const lines = [
      `DATABASE_URL=${plain(await postgres.createDatabase())}?sslmode=require&sslrootcert=ca.pem`,
      `REDIS_URL=${plain(redis.url)}?sslrootcert=ca.pem`,
      `HTTPS_PROXY=${proxy.url}`,
      `BOT_TOKEN=${api.token}`,
      `OPENAI_API_KEY=${model.apiKey}`,
    ];
    writeFileSync(join(shell.folder, '.env'), lines.join('\n'));
    const roots = { TELEGRAM_API_ROOT: outside[0], OPENAI_BASE_URL: outside[1], ...RAISED_RATES };
    const env = { ...roots, NODE_EXTRA_CA_CERTS: tls.authority };
    expect(await shell.run(['migrate'])).toMatchObject({ code: 0, stderr: '' });

    const untrusted = await shell.run(['gateway'], roots);
    expect(untrusted.stderr).toMatch(/^error: .*through the proxy.*NODE_EXTRA_CA_CERTS.*\n$/);
    const refused = await shell.run(['gateway'], {
      ...env,
      https_proxy: proxy.url.replace('word', 'ward'),
    });
    expect(refused.stderr).toMatch(/^error: (?!.*ward).*407.*password in HTTPS_PROXY.*\n$/);

    await shell.start('start', env);
    const people = SIX_NAMES.map((name) => api.person(name));
    const table = new Table({ api, people, group: api.group({ members: people }) });
    await table.gather();
    await table.start();
    await until('the model to be asked', () => model.requests.length > 0);
    const hosts = outside.map((url) => new URL(url).host);
    expect(new Set(proxy.tunnels)).toEqual(new Set(hosts));

    const before = proxy.tunnels.length;
    expect(await shell.run(['doctor'], env)).toMatchObject({ code: 0, stderr: '' });
    expect(proxy.tunnels.slice(before)).toEqual(expect.arrayContaining(hosts));
  });
});
