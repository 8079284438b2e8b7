import type { Figure } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';
import { callsDuring } from '../lab/service.ts';
import { openSite } from '../lab/site.ts';
import { repeat, timeMs } from '../work/pace.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather } from '../work/tables.ts';
import { Talkers } from '../work/talkers.ts';
import { atTheVote } from '../work/templates.ts';

const GAMES = 300;
const BURST = 20_000;
const SINGLY = 2000;

export async function capture(lab: Lab): Promise<Figure[]> {
  const site = await openSite(lab, { limited: true, modelMs: 0 });
  const { api, sql } = site;
  const talkers = new Talkers(gather(api, await seedGames(sql, atTheVote(), GAMES)));
  await settleDatabase(sql);
  const services = await Promise.all([site.start('gateway'), site.start('worker')]);

  /** The lines are written before the clock starts: the gateway cannot fetch them in the meantime. */
  function burst(lines: number): Promise<number> {
    for (let line = 0; line < lines; line++) talkers.say();
    return timeMs(site.drained);
  }
  /** The next line comes as soon as the last is stored, while the worker counts alongside. */
  const singly = (lines: number): Promise<number> =>
    timeMs(async () => {
      await repeat(lines, () => {
        talkers.say();
        return api.waitFor(() => api.updates.size === 0);
      });
      await site.drained();
    });

  lab.say('warming up');
  await burst(BURST / 4);
  await singly(SINGLY / 4);
  lab.say(`${SINGLY} lines, one at a time`);
  const baseline = (1000 * SINGLY) / (await singly(SINGLY));
  lab.say(`a burst of ${BURST} lines`);
  let value = 0;
  const calls = await callsDuring(services, async () => {
    value = (1000 * BURST) / (await burst(BURST));
  });

  await talkers.check(sql);
  await site.checkUntroubled();
  const trips = calls(() => true) / BURST;
  return [
    { name: 'capture', value, baseline, unit: 'lines/s', atLeast: 8 },
    { name: 'line-round-trips', value: trips, baseline: 0.2, unit: 'calls', atMost: 1 },
  ];
}
