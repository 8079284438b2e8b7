import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { Table } from '@golare/sandbox';
import { describeWith, freePort, startPostgres, startServerProcess, until } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { validate } from 'dockerfile-utils';
import { ROOT, readSource } from '../repository.fixture.ts';
import { RAISED_RATES, SIX_NAMES } from '../rig.fixture.ts';
import { buildWithoutDocker, contextOf } from './image.fixture.ts';
import { INSTALL_TIMEOUT_MS, useScratch } from './scratch-folders.fixture.ts';

const SECRETS = {
  BOT_TOKEN: '1:the-bot-token',
  POSTGRES_PASSWORD: 'the-postgres-password',
  REDIS_PASSWORD: 'the-redis-password',
};
const DOCKERFILE = readSource('Dockerfile');
const exec = promisify(execFile);
const { scratch, teardown } = useScratch();

/** The services as compose itself validates and resolves them. */
async function composeServices(env, overrides = []) {
  const files = ['docker-compose.yml', ...overrides].flatMap((file) => ['-f', file]);
  const args = [...files, '--env-file', '.env.example', 'config', '--format', 'json'];
  const options = { cwd: ROOT, env: { PATH: process.env.PATH, ...env } };
  return JSON.parse((await exec('docker-compose', args, options)).stdout).services;
}

const holdersOf = (services, secret) =>
  Object.keys(services).filter((name) => JSON.stringify(services[name]).includes(secret));

test('the Dockerfile passes its linter, and pins its base', () => {
  expect(validate(DOCKERFILE)).toEqual([]);
  expect(DOCKERFILE).toMatch(/^FROM node:\d+\.\d+\.\d+/);
});

describeWith(['docker-compose'], 'docker-compose.yml', () => {
  test.each(Object.keys(SECRETS))('has no default for %s', async (name) => {
    await expect(composeServices({ ...SECRETS, [name]: '' })).rejects.toThrow(name);
  });

  test('gives each secret only to the services that need it', async () => {
    const own = { OPENAI_API_KEY: 'the-key', WEBHOOK_SECRET: 'the-hook', ADMIN_TOKEN: 'the-admin' };
    const services = await composeServices({ ...SECRETS, ...own });
    for (const secret of [SECRETS.BOT_TOKEN, own.WEBHOOK_SECRET, own.ADMIN_TOKEN]) {
      expect(holdersOf(services, secret)).toEqual(['bot-gateway']);
    }
    expect(holdersOf(services, own.OPENAI_API_KEY)).toEqual(['analysis-worker']);
  });

  test('pins images, watches what keeps running, and publishes one port on loopback', async () => {
    const { migrate, ...lasting } = await composeServices(SECRETS);
    expect(migrate.restart).toBe('no');
    for (const service of Object.values(lasting)) {
      expect(service).toMatchObject({ restart: 'unless-stopped', healthcheck: { test: {} } });
      if (!service.build) expect(service.image).toMatch(/:\d+\.\d+/);
    }
    const ports = Object.entries(lasting).flatMap(([name, { ports = [] }]) =>
      ports.map(({ host_ip }) => [name, host_ip]),
    );
    expect(ports).toEqual([['bot-gateway', '127.0.0.1']]);
  });

  test.each([
    ['DATABASE_URL', 'postgres://me:own@db.example/golare', 'postgres', 'POSTGRES_PASSWORD'],
    ['REDIS_URL', 'rediss://:own@cache.example', 'redis', 'REDIS_PASSWORD'],
  ])('takes your own %s in place of its container', async (name, url, container, password) => {
    const services = await composeServices({ ...SECRETS, [password]: '', [name]: url });
    const users = [
      ...(container === 'postgres' ? ['migrate'] : []),
      'analysis-worker',
      'bot-gateway',
    ];
    expect(holdersOf(services, url)).toEqual(users.sort());
    expect(Object.keys(services).filter((service) => services[service].scale === 0)).toEqual([
      container,
    ]);
  });

  test('the monitoring profile adds Prometheus and Grafana, on loopback and with no secret', async () => {
    const services = await composeServices({ ...SECRETS, COMPOSE_PROFILES: 'monitoring' });
    for (const name of ['prometheus', 'grafana']) {
      const { image, ports, volumes } = services[name];
      expect(image).toMatch(/:v?\d+\.\d+\.\d+$/);
      expect(ports).toMatchObject([{ host_ip: '127.0.0.1' }]);
      expect(volumes[0]).toMatchObject({ source: join(ROOT, 'monitoring', name), read_only: true });
      for (const secret of Object.values(SECRETS)) {
        expect(holdersOf(services, secret)).not.toContain(name);
      }
    }
    const config = readSource('monitoring/prometheus/prometheus.yml');
    const scraped = /names: \[(.*)\]/.exec(config)[1].split(', ');
    expect(Object.keys(services)).toEqual(expect.arrayContaining(scraped));
    expect(DOCKERFILE).toContain(`PORT=${/port: (\d+)/.exec(config)[1]}`);
  });

  test('passes on a proxy, and lends the folder of certificates', async () => {
    const network = {
      HTTPS_PROXY: 'http://proxy.example',
      NO_PROXY: 'model',
      NODE_EXTRA_CA_CERTS: 'certs/ca.pem',
    };
    const services = await composeServices({ ...SECRETS, ...network });
    expect(holdersOf(services, network.HTTPS_PROXY)).toEqual(['analysis-worker', 'bot-gateway']);
    expect(services['bot-gateway'].environment).toMatchObject(network);
    for (const name of ['migrate', 'analysis-worker', 'bot-gateway']) {
      expect(services[name].volumes).toMatchObject([
        { source: join(ROOT, 'certs'), target: '/app/certs', read_only: true },
      ]);
    }
  });

  test('with the Supabase file, runs no Postgres and keeps its password to migrations', async () => {
    const supabase = {
      SUPABASE_URL: 'https://project.example',
      SUPABASE_SECRET_KEY: 'the-supabase-key',
      DATABASE_URL: 'postgres://postgres:the-hosted-password@db.example/postgres',
    };
    const services = await composeServices({ ...SECRETS, ...supabase }, ['supabase/compose.yml']);
    expect(holdersOf(services, SECRETS.POSTGRES_PASSWORD)).toEqual([]);
    expect(holdersOf(services, 'the-hosted-password')).toEqual(['migrate']);
    expect(holdersOf(services, 'the-supabase-key')).toEqual(['analysis-worker', 'bot-gateway']);
  });
});

async function buildImage() {
  const clone = await scratch.clone('clone');
  writeFileSync(join(clone, '.env'), 'BOT_TOKEN=1:left-in-the-checkout');
  const context = contextOf(clone, scratch.folder('context'));
  expect(readdirSync(context)).not.toContain('.env');
  return buildWithoutDocker(DOCKERFILE, { context, scratch });
}

/** Redis runs by compose's own command. Gives the settings with both servers moved to loopback. */
async function startServers({ redis }) {
  const port = String(await freePort());
  const server = await startServerProcess(
    [...redis.command, '--bind', '127.0.0.1', '--port', port],
    {
      cwd: scratch.folder('redis'),
      ready: /Ready to accept connections/,
    },
  );
  teardown.add(() => server.end('SIGKILL'));
  const postgres = await startPostgres();
  teardown.add(postgres.stop);
  const DATABASE_URL = await postgres.createDatabase();
  return ({ environment }) => ({
    ...environment,
    DATABASE_URL,
    REDIS_URL: environment.REDIS_URL?.replace('@redis:6379', `@127.0.0.1:${port}`),
  });
}

describeWith(['docker-compose', 'postgres', 'redis-server'], 'the image', () => {
  test(
    "builds, and compose's commands migrate, turn healthy, deal a game and stop",
    async () => {
      const image = await buildImage();
      expect(image.user).toBe('1000:1000');
      const api = await startBotApi({ limits: NO_LIMITS });
      teardown.add(() => api.close());
      const bot = { BOT_TOKEN: api.token, TELEGRAM_API_ROOT: api.url, ...RAISED_RATES };
      const services = await composeServices({ ...SECRETS, ...bot });
      const settingsOf = await startServers(services);
      const inside = async (service) => ({
        cwd: image.folder,
        env: { ...image.env, ...settingsOf(service), HOST: '127.0.0.1', PORT: await freePort() },
      });

      const [program] = image.entrypoint;
      await exec(program, services.migrate.command, await inside(services.migrate));
      const running = [];
      for (const name of ['bot-gateway', 'analysis-worker', 'analysis-worker']) {
        const options = await inside(services[name]);
        const [, check, ...args] = services[name].healthcheck.test;
        const isHealthy = () => exec(check, args, options).then(Boolean, () => false);
        expect(await isHealthy()).toBe(false);
        const command = [...image.entrypoint, ...services[name].command];
        const service = await startServerProcess(command, { ...options, ready: /is running/ });
        teardown.add(() => service.end('SIGKILL'));
        await until(`${name} to be healthy`, isHealthy);
        running.push(service);
      }

      const people = SIX_NAMES.map((name) => api.person(name));
      const table = new Table({ api, people, group: api.group({ members: people }) });
      await table.gather();
      await table.start();
      await until('the workers to take part', () =>
        running.some((service) => service.output().includes('Ran a task')),
      );
      const doctor = await exec(program, ['doctor'], await inside(services['bot-gateway']));
      expect(doctor.stdout).toContain('2 workers');
      expect(await Promise.all(running.map(({ end }) => end('SIGTERM')))).toEqual([0, 0, 0]);
    },
    INSTALL_TIMEOUT_MS,
  );
});
