import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TELEGRAM_LIMITS } from '@golare/fake-telegram';
import { openEmbedded } from '@golare/store';
import type { Figure } from '../figure.ts';
import { type Lab, scratchFolder } from '../lab/lab.ts';
import { type MeasuredService, type ServiceOptions, startService } from '../lab/service.ts';
import { checkQuiet, type Sql, startFakeApis } from '../lab/site.ts';
import { checkOpened, scheduleOpening, untilOpened } from '../work/morning.ts';
import { seedGames } from '../work/seed.ts';
import { gather } from '../work/tables.ts';
import { beforeMorning } from '../work/templates.ts';

const GAMES = 200;
/** V8 goes on compiling for a while after a start. */
const [SETTLE_MS, IDLE_MS] = [8000, 8000];
/** How many games' mission and picker a bot token can send in a minute. */
const TOKEN_CARRIES = (TELEGRAM_LIMITS.global * 60) / 2;

export async function embedded(lab: Lab): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function timeStart(name: string, options: ServiceOptions): Promise<MeasuredService> {
    lab.say(name);
    const start = performance.now();
    const service = await startService(lab, 'start', options);
    const value = (performance.now() - start) / 1000;
    figures.push({ name: `embedded-${name}`, value, baseline: 5, unit: 's', atMost: 1 });
    return service;
  }

  // The very first start finishes the installation: it keeps a build and an empty database.
  await (await startService(lab, 'start', {})).stop();
  await (await timeStart('start-sandbox', {})).stop();
  const apis = await startFakeApis(lab, { limited: false, modelMs: 0 });
  const dataDir = scratchFolder(lab.teardown, join(tmpdir(), 'golare-bench-'));
  const env = { ...apis.env, DATA_DIR: dataDir };
  await (await timeStart('start', { env })).stop();

  lab.say(`storing ${GAMES} games`);
  const port = await openEmbedded(dataDir);
  const sql: Sql = async <Row extends object>(text: string, parameters?: unknown[]) =>
    (await port.session.run((db) => db.query<Row>(text, parameters))).rows;
  const games = gather(apis.api, await seedGames(sql, beforeMorning(), GAMES));
  await sql('analyze');
  // Only one process can have this database, so 09:00 is set ahead, with room for the restart.
  const startMs = 1000 * Math.ceil(Math.max(...figures.map(({ value }) => value)));
  const morning = await scheduleOpening(
    sql,
    games,
    Date.now() + 1.5 * startMs + SETTLE_MS + 2 * IDLE_MS,
  );
  await port.close();
  const service = await timeStart('restart', { env });

  lab.say('idle');
  await sleep(SETTLE_MS);
  // V8 compacts the heap once after a start, within one of these two spells.
  for (const name of ['embedded-idle-cpu', 'embedded-idle-cpu-later']) {
    const value = 100 * (await cpuShare(service, Math.min(IDLE_MS, morning - Date.now() - 500)));
    figures.push({ name, value, baseline: 2, unit: '% of a core', atMost: 1 });
  }
  lab.say(`${GAMES} games open a round`);
  const minutes = ((await untilOpened(apis.api, games)) - morning) / 60_000;
  checkOpened(games);
  checkQuiet(apis, [service]);
  return [
    ...figures,
    { name: 'embedded-games', value: GAMES / minutes, baseline: TOKEN_CARRIES, unit: 'games/min' },
  ];
}

async function cpuShare(service: MeasuredService, ms: number): Promise<number> {
  if (ms < 1000) throw new Error('The start took so long that no idle time is left to measure');
  const before = await service.usage();
  await sleep(ms);
  return ((await service.usage()).cpuMs - before.cpuMs) / ms;
}
