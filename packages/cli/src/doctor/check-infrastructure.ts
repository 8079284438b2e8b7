import { existsSync } from 'node:fs';
import { inspectRedis, type RedisReport, TASK_QUEUES } from '@golare/queues';
import type { Settings } from '@golare/runtime';
import { type Backlog, SCHEMA_VERSION } from '@golare/store';
import { capitalized, databaseName } from '../format.ts';
import { withStore } from '../with-store.ts';
import { type DoctorFinding, fail, failureOf, ok, skip, warn } from './finding.ts';

interface DatabaseReport {
  readonly hasGateway: boolean;
  readonly backlog: Backlog;
}

/** The result of checking one server, with its report if it answered. */
interface ServerCheck<T> {
  readonly finding: DoctorFinding;
  readonly seen?: T;
}

/** Work that has waited this long is stuck, since a model call and its retries take far less. */
const STUCK_SECONDS = 120;

/** Checks the database and the queues, and through them whether the services are running. */
export async function checkInfrastructure(settings: Settings): Promise<DoctorFinding[]> {
  const [database, redis] = await Promise.all([lookAtDatabase(settings), lookAtRedis(settings)]);
  const isEmbedded = settings.database.kind === 'embedded';
  const services = isEmbedded
    ? judgeEmbedded(database.seen)
    : [judgeGateway(database.seen), judgeWorkers(redis.seen)];
  const work = database.seen ? [judgeWork(database.seen)] : [];
  return [database.finding, redis.finding, ...services, ...work];
}

async function lookAtDatabase(settings: Settings): Promise<ServerCheck<DatabaseReport>> {
  const { database } = settings;
  if (database.kind === 'embedded' && !existsSync(database.dataDir)) {
    return { finding: skip('database', `The first start creates it in ${database.dataDir}.`) };
  }
  try {
    const seen = await withStore(settings, async (store) => ({
      hasGateway: (await store.lease.read()).held,
      backlog: await store.upkeep.backlog(),
    }));
    const name = capitalized(databaseName(database));
    const detail = `${name} is migrated to schema version ${SCHEMA_VERSION}.`;
    return { finding: ok('database', detail), seen };
  } catch (error) {
    const remedy = 'Run `golare migrate`. If that does not help, restore a backup.';
    return { finding: failureOf('database', error, remedy) };
  }
}

async function lookAtRedis({ redisUrl }: Settings): Promise<ServerCheck<RedisReport>> {
  if (!redisUrl) return { finding: skip('redis', 'REDIS_URL is not set.') };
  try {
    const seen = await inspectRedis(redisUrl);
    return { finding: judgePolicy(seen.evictionPolicy), seen };
  } catch (error) {
    return { finding: failureOf('redis', error, 'Check that it is running, and check REDIS_URL.') };
  }
}

function judgePolicy(policy: string | null): DoctorFinding {
  if (policy === 'noeviction') return ok('redis', 'It answers, and its policy is noeviction.');
  const remedy = 'Set `maxmemory-policy noeviction` in its configuration.';
  return policy
    ? fail('redis', `Its policy is ${policy}, which can evict jobs.`, remedy)
    : warn('redis', 'It does not tell its eviction policy.', remedy);
}

/** Checks the one process that runs both services. It is no fault if it has not started yet. */
function judgeEmbedded(stored: DatabaseReport | undefined): DoctorFinding[] {
  if (stored?.hasGateway)
    return [judgeGateway(stored), ok('workers', "One, in the gateway's process.")];
  return ['gateway', 'workers'].map((check) => warn(check, 'Not running.', 'Run `golare start`.'));
}

function judgeGateway(stored: DatabaseReport | undefined): DoctorFinding {
  if (!stored) return skip('gateway', 'It cannot be seen without the database.');
  return stored.hasGateway
    ? ok('gateway', 'One is active.')
    : fail(
        'gateway',
        'None is active.',
        'Run `golare gateway`, or read why it stopped in its log.',
      );
}

function judgeWorkers(redis: RedisReport | undefined): DoctorFinding {
  if (!redis) return skip('workers', 'They cannot be seen without Redis.');
  const { workers } = redis;
  if (workers === null) {
    return warn('workers', 'Redis does not list its clients.', "Ask each worker's /readyz.");
  }
  return workers > 0
    ? ok('workers', workers === 1 ? '1 worker is connected.' : `${workers} workers are connected.`)
    : fail('workers', 'None is connected.', 'Run `golare worker` with the same REDIS_URL.');
}

/** Checks the age of waiting work, which alone shows a worker that is frozen but connected. */
function judgeWork({ backlog, hasGateway }: DatabaseReport): DoctorFinding {
  const stuck = backlog.queues.find(
    ({ queue, ageSeconds }) =>
      ageSeconds > STUCK_SECONDS && TASK_QUEUES.some((name) => name === queue),
  );
  if (stuck && hasGateway) {
    const detail = `Work has waited ${Math.round(stuck.ageSeconds)} s in ${stuck.queue}.`;
    return fail('work', detail, "Read the workers' logs, then restart them or add more.");
  }
  const parked = Object.values(backlog.parked).reduce((sum, count) => sum + count, 0);
  return parked > 0
    ? warn('work', `Parked: ${parked}.`, 'See `golare jobs list --status parked`.')
    : ok('work', 'Nothing is parked.');
}
