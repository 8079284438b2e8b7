import { setTimeout as sleep } from 'node:timers/promises';
import { LABELS } from '@golare/fake-telegram';
import { checkSame } from '../checks.ts';
import { type Figure, median } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';
import { openSite, PATIENCE_MS, preciseNow, type Site } from '../lab/site.ts';
import { Newcomers } from '../work/newcomers.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { cycle, gather, type SeatedGame } from '../work/tables.ts';
import { atTheVote, SEATS } from '../work/templates.ts';
import { castVote } from '../work/voters.ts';

const CROWD = { strangers: 3000, lobbies: 2000 };
const WARM_UP = { strangers: 20, lobbies: 20 };
const APPROVALS = 15;
/** No whole second, so that the approvals meet every part of the rate limit's window. */
const APART_MS = 770;

export async function tapsCrowd(lab: Lab): Promise<Figure[]> {
  const site = await openSite(lab, { limited: true, modelMs: 0 });
  const { api, sql } = site;
  const seed = async (): Promise<SeatedGame[]> =>
    gather(api, await seedGames(sql, atTheVote(), APPROVALS));
  const games = { early: await seed(), idle: await seed(), amid: await seed() };
  const [early, crowd] = [new Newcomers(api, WARM_UP), new Newcomers(api, CROWD)];
  await settleDatabase(sql);
  const [gateway] = await Promise.all([site.start('gateway'), site.start('worker')]);

  lab.say('warming up');
  for (const game of Object.values(games).flat()) {
    for (let seat = 1; seat < SEATS; seat++) await castVote(game, seat, 'ja');
  }
  early.arrive();
  await Promise.all(games.early.map((game) => timeApproval(site, game)));
  await site.drained({ messages: true });

  lab.say(`${APPROVALS} teams are approved when idle`);
  const idle = await timeApprovals(site, games.idle);

  lab.say(`${APPROVALS} amid ${CROWD.strangers} strangers and ${CROWD.lobbies} new lobbies`);
  crowd.arrive();
  const amid = await timeApprovals(site, games.amid);
  await gateway.stop();

  crowd.checkServedInPart();
  await site.checkUntroubled();
  const slowest = { value: Math.max(...amid), baseline: Math.max(...idle) };
  return [
    { name: 'taps-crowd', value: median(amid), baseline: median(idle), unit: 'ms', atMost: 3 },
    { name: 'taps-crowd-slowest', ...slowest, unit: 'ms' },
  ];
}

async function timeApprovals(site: Site, games: readonly SeatedGame[]): Promise<number[]> {
  const times: number[] = [];
  for (const game of games) {
    await sleep(APART_MS);
    times.push(await timeApproval(site, game));
  }
  return times;
}

/** Casts the last vote, and gives the time until the whole team has its Säkra and Gola. */
async function timeApproval({ api }: Site, game: SeatedGame): Promise<number> {
  const { phase } = game.template.state;
  const team = (phase.step === 'vote' ? phase.team : []).map((seat) => cycle(game.people, seat));
  const dms = team.map(({ dm }) => dm);
  const start = preciseNow();
  await Promise.all([
    castVote(game, 0, 'ja'),
    api.waitFor(() => dms.every((dm) => dm.withButton(LABELS.secure)), {
      in: dms,
      timeoutMs: PATIENCE_MS,
    }),
  ]);
  const calls = api.calls.filter(({ chatId }) => team.some(({ id }) => id === chatId));
  checkSame(`the team of ${game.id} got one message each`, calls.length, team.length);
  return Math.max(...calls.map(({ at }) => at)) - start;
}
