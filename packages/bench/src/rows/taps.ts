import { type Figure, median, percentile } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';
import { callsDuring } from '../lab/service.ts';
import { openSite, type Site } from '../lab/site.ts';
import { checkGossip } from '../work/gossip.ts';
import { checkOpened, scheduleOpening, sleepUntil, untilOpened } from '../work/morning.ts';
import { checkWordedAhead, passNight } from '../work/night.ts';
import { atRate } from '../work/pace.ts';
import { RUSH_GAMES, scheduleRush, timeRush } from '../work/rush.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather, type SeatedGame } from '../work/tables.ts';
import { Talkers } from '../work/talkers.ts';
import { atDawn, atTheVote, beforeMorning } from '../work/templates.ts';
import { Voters } from '../work/voters.ts';

const MODEL_MS = 5000;
const VOTING_GAMES = 100;
const WARM_UP_GAMES = 24;
/** Twenty seconds of each. */
const TAPS = { count: 500, perSecond: 25 };
const LINES = { count: 4000, perSecond: 200 };
/** The sender's and the sweep's calls, which no vote waits for. */
const BESIDE_A_VOTE = /outbound|lease|check_in|sweep|retried|orders|prune|due_games|backlog/;

interface Crowd {
  readonly voters: Voters;
  readonly talkers: Talkers;
}

export async function taps(lab: Lab): Promise<Figure[]> {
  const site = await openSite(lab, { limited: true, modelMs: 0 });
  const { api, sql } = site;
  await skipDiskWaits(site);
  const early = gather(api, await seedGames(sql, beforeMorning(), WARM_UP_GAMES));
  const opening = gather(api, await seedGames(sql, atDawn(), RUSH_GAMES));
  const voting = gather(api, await seedGames(sql, atTheVote(), VOTING_GAMES));
  lab.say(`${RUSH_GAMES} missions are worded ahead`);
  await Promise.all([site.start('worker'), passNight(site, opening)]);
  await settleDatabase(sql);
  const gateway = await site.start('gateway');
  const voters = new Voters(voting);
  const talkers = new Talkers([...opening, ...voting]);

  lab.say('warming up');
  await warmUp(site, { voters, talkers }, early);

  lab.say(`${TAPS.count} votes when idle`);
  let idle: number[] = [];
  const calls = await callsDuring([gateway], async () => {
    idle = await atRate(TAPS, voters.vote);
  });

  lab.say(`${TAPS.count} votes in the rush`);
  site.model.always({ kind: 'default', delayMs: MODEL_MS });
  const start = await scheduleRush(site, opening);
  await sleepUntil(start);
  const [rush] = await Promise.all([atRate(TAPS, voters.vote), atRate(LINES, talkers.say)]);
  const time = await timeRush(site, opening, start);
  await site.drained();
  await gateway.stop();

  checkOpened(opening);
  await Promise.all([voters.check(sql), talkers.check(sql), checkGossip(sql, opening)]);
  await checkWordedAhead(sql, opening);
  await site.checkUntroubled();
  const [value, baseline] = [percentile(rush, 0.99), percentile(idle, 0.99)];
  const trips = calls((operation) => !BESIDE_A_VOTE.test(operation)) / TAPS.count;
  return [
    { name: 'taps', value, baseline, unit: 'ms', atMost: 2.5 },
    { name: 'taps-median', value: median(rush), baseline: median(idle), unit: 'ms' },
    { name: 'fanout-slow-model', ...time, atMost: 1.15 },
    { name: 'vote-round-trips', value: trips, baseline: 1, unit: 'calls', atMost: 1.1 },
  ];
}

/** One stall of the disk, in either half, would decide a 99th percentile by itself. */
async function skipDiskWaits({ sql, databaseUrl }: Site): Promise<void> {
  await sql(
    `alter database ${new URL(databaseUrl).pathname.slice(1)} set synchronous_commit = off`,
  );
}

/** Cold code would slow the baseline most, since that is measured first. */
async function warmUp(site: Site, { voters, talkers }: Crowd, games: SeatedGame[]): Promise<void> {
  await scheduleOpening(site.sql, games);
  await Promise.all([
    atRate({ count: 5 * VOTING_GAMES, perSecond: 150 }, voters.vote),
    atRate({ ...LINES, count: 800 }, talkers.say),
    untilOpened(site.api, games),
  ]);
  await site.drained({ messages: true });
}
