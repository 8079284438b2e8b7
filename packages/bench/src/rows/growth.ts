import { systemClock } from '@golare/runtime';
import { createStore, openServer, type Store } from '@golare/store';
import { type Figure, ratioOf } from '../figure.ts';
import { type Lab, own } from '../lab/lab.ts';
import { openSite, type Site } from '../lab/site.ts';
import { compareSizes } from '../work/compare-sizes.ts';
import { checkOpened, NOTICE_MS, scheduleOpening, untilOpened } from '../work/morning.ts';
import { timeMs } from '../work/pace.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather, type SeatedGame } from '../work/tables.ts';
import { atTheVote, beforeMorning } from '../work/templates.ts';
import { Voters } from '../work/voters.ts';

const [SMALL, LARGE] = [1000, 10_000];
const VOTING_GAMES = 200;
const [TAPS, SWEEPS] = [300, 300];
const DEADLINES = { turns: 3, games: 40 };

interface Installation {
  readonly site: Site;
  readonly store: Store;
  readonly voters: Voters;
  readonly opening: SeatedGame[];
}

async function install(lab: Lab, stored: number): Promise<Installation> {
  const site = await openSite(lab, { limited: false, modelMs: 0 });
  const { api, sql, databaseUrl: url } = site;
  const due = (DEADLINES.turns + 1) * DEADLINES.games;
  const opening = gather(api, await seedGames(sql, beforeMorning(), due));
  const voting = await seedGames(sql, atTheVote(), stored - due);
  await settleDatabase(sql);
  await Promise.all([site.start('gateway'), site.start('worker')]);
  const port = await own(lab.teardown, openServer({ kind: 'postgres', url }), (p) => p.close());
  const spread = voting.filter(
    (_, index) => index % Math.floor(voting.length / VOTING_GAMES) === 0,
  );
  const voters = new Voters(gather(api, spread.slice(0, VOTING_GAMES)));
  return { site, store: createStore(port, systemClock), voters, opening };
}

/** The calls of a gateway's sweep that look for work among all that is stored. */
function sweep({ store }: Installation): Promise<number> {
  return timeMs(async () => {
    await store.tasks.sweep({ limit: 500, until: Date.now() });
    await store.games.due(100);
    await store.upkeep.prune();
  });
}

/** From the deadline until the last picker has arrived, for each game. */
async function deadlines({ site, opening }: Installation, turn: number): Promise<number> {
  const games = opening.slice(turn * DEADLINES.games).slice(0, DEADLINES.games);
  // The gateway has gone idle since its last turn.
  const start = await scheduleOpening(site.sql, games, Date.now() + NOTICE_MS.idle);
  const end = await untilOpened(site.api, games);
  await site.drained({ messages: true });
  return (end - start) / games.length;
}

export async function growth(lab: Lab): Promise<Figure[]> {
  lab.say(`storing ${SMALL} games, and ${LARGE}`);
  const [large, small] = [await install(lab, LARGE), await install(lab, SMALL)];

  async function compare(
    name: string,
    turns: { warmUp: number; turns: number },
    time: (installation: Installation, turn: number) => Promise<number>,
  ): Promise<Figure> {
    lab.say(name);
    return { name: `growth-${name}`, ...(await compareSizes({ small, large }, turns, time)) };
  }

  const figures = [
    await compare('taps', { warmUp: VOTING_GAMES, turns: TAPS }, ({ voters }) => voters.vote()),
    await compare('sweeps', { warmUp: 50, turns: SWEEPS }, sweep),
    await compare('deadlines', { warmUp: 1, turns: DEADLINES.turns }, deadlines),
  ];
  for (const { site, voters, opening } of [small, large]) {
    checkOpened(opening);
    await voters.check(site.sql);
    await site.checkUntroubled();
  }
  const worst = figures.reduce((a, b) => (ratioOf(b) > ratioOf(a) ? b : a));
  return [{ ...worst, name: 'growth' }, ...figures];
}
