import { workerService } from '@golare/analysis-worker';
import { Host, openInfrastructure } from '@golare/host';
import { createLogger, loadSettings, Teardown } from '@golare/runtime';
import { describeWith, startOpenAiServer } from '@golare/testing';
import { afterAll, expect, test } from '@jest/globals';
import { Party } from './party.fixture.ts';
import { startRig } from './rig.fixture.ts';
import { startServers } from './servers.fixture.ts';

const BUDGET_USD = 0.002;
const GAMES = 6;
const teardown = new Teardown();
afterAll(() => teardown.run());

/** Starts a worker with connections of its own, as another process would have. */
async function startWorker(env, clock) {
  const settings = loadSettings('worker', env);
  const log = createLogger('silent');
  const infrastructure = await openInfrastructure(settings, log);
  teardown.add(infrastructure.close);
  const host = new Host({ infrastructure, clock, log });
  teardown.add(() => host.stop());
  host.start(workerService(settings, { gatherMs: 0 }));
  return host;
}

describeWith(['postgres', 'redis-server'], 'DAILY_BUDGET_USD', () => {
  test('four workers that race for it never pass it, and Guzman speaks on offline', async () => {
    const [servers, model] = await Promise.all([startServers(teardown), startOpenAiServer()]);
    teardown.add(model.close);
    model.always({ kind: 'default', delayMs: 100 });
    const env = {
      ...servers,
      OPENAI_API_KEY: model.apiKey,
      OPENAI_BASE_URL: model.url,
      DAILY_BUDGET_USD: String(BUDGET_USD),
      WORKER_CONCURRENCY: '2',
    };
    const rig = await startRig({ env });
    teardown.add(rig.close);
    const others = await Promise.all([1, 2, 3].map(() => startWorker(env, rig.clock)));
    // Each change to the bill notes the total, so that even a moment over the budget would show.
    // A booking is slowed down, so that the others come between its check and its commit.
    await rig.sql(`
      create table totals (usd numeric);
      create function note_total() returns trigger language plpgsql as $$ begin
        perform pg_advisory_xact_lock(0);
        insert into totals select sum(usd) from model_calls; return null;
      end $$;
      create function dawdle() returns trigger language plpgsql as $$ begin
        perform pg_sleep(0.3); return new;
      end $$;
      create trigger dawdle before insert on model_calls for each row execute function dawdle();
      create trigger note_total after insert or update on model_calls execute function note_total()`);

    const parties = Array.from({ length: GAMES }, () => new Party(rig));
    for (const party of parties) await party.gather();
    await Promise.all(parties.map(({ table }) => table.closeLobby()));
    const offline = () => rig.sql("select from whispers where delivered and source = 'offline'");
    await rig.advanceUntil(async () => (await offline()).length >= GAMES);

    const [{ most }] = await rig.sql('select max(usd)::float as most from totals');
    expect(most).toBeLessThanOrEqual(BUDGET_USD);
    expect(most).toBeGreaterThan(BUDGET_USD * 0.75);
    expect(await rig.sql('select from model_calls')).toHaveLength(model.requests.length);
    for (const { metrics } of others) {
      const { values } = await metrics.fallbacks.get();
      expect(values).toContainEqual(expect.objectContaining({ labels: { reason: 'budget' } }));
    }
  }, 180_000);
});
