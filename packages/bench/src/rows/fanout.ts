import { checkSame } from '../checks.ts';
import type { Figure } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';
import { openSite } from '../lab/site.ts';
import { checkGossip } from '../work/gossip.ts';
import { checkOpened } from '../work/morning.ts';
import { RUSH_GAMES, scheduleRush, timeRush } from '../work/rush.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather } from '../work/tables.ts';
import { beforeMorning } from '../work/templates.ts';

/** Quick enough that one worker words missions faster than they can be sent. */
const MODEL_MS = 100;

export async function fanout(lab: Lab): Promise<Figure[]> {
  const site = await openSite(lab, { limited: true, modelMs: MODEL_MS });
  const games = gather(site.api, await seedGames(site.sql, beforeMorning(), RUSH_GAMES));
  await settleDatabase(site.sql);
  const [gateway] = await Promise.all([site.start('gateway'), site.start('worker')]);

  lab.say(`${RUSH_GAMES} games open a round`);
  const time = await timeRush(site, games, await scheduleRush(site, games));
  await gateway.stop();

  checkOpened(games);
  checkSame('gossip waited throughout', (await checkGossip(site.sql, games)) > 0, true);
  await site.checkUntroubled();
  return [{ name: 'fanout', ...time, atMost: 1.1 }];
}
