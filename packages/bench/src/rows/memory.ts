import { LABELS } from '@golare/fake-telegram';
import { until } from '@golare/testing';
import { checkSame } from '../checks.ts';
import type { Figure } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';
import type { MeasuredService, ResourceUsage } from '../lab/service.ts';
import { openSite, PATIENCE_MS, type Site } from '../lab/site.ts';
import { checkOpened, scheduleOpening, untilOpened } from '../work/morning.ts';
import { atRate, repeat } from '../work/pace.ts';
import { seedGames, settleDatabase } from '../work/seed.ts';
import { gather, newsIn, type SeatedGame } from '../work/tables.ts';
import { Talkers } from '../work/talkers.ts';
import { atTheLastVote, beforeMorning, SEATS, type Template } from '../work/templates.ts';
import { castVote } from '../work/voters.ts';

const STORED = 10_000;
/** This is more games than the gateway's cache holds. */
const OPENING = 2050;
const LINES = 5000;
const LONG_RUN = { before: 20, games: 60, atOnce: 20, roundSeconds: 6, lines: 20 };
const MB = 1_000_000;
const MOST_MB = { gateway: 200, worker: 300 };

export async function memory(lab: Lab): Promise<Figure[]> {
  lab.say(`storing ${STORED} games`);
  const site = await openSite(lab, { limited: false, modelMs: 0 });
  const { api, sql } = site;
  const opening = gather(api, (await seedGames(sql, beforeMorning(), STORED)).slice(0, OPENING));
  await settleDatabase(sql);
  const names = ['gateway', 'worker'] as const;
  const services = await Promise.all(names.map((name) => site.start(name, { collects: true })));

  lab.say(`${OPENING} of them open a round, with a burst of ${LINES} lines`);
  await scheduleOpening(sql, opening);
  const talkers = new Talkers(opening);
  await atRate({ count: LINES, perSecond: LINES }, talkers.say);
  await untilOpened(api, opening);
  await site.drained({ messages: true });
  checkOpened(opening);
  await talkers.check(sql);

  lab.say(`${LONG_RUN.before + LONG_RUN.games} more games play their last round`);
  const template = atTheLastVote(LONG_RUN.roundSeconds);
  const playOn = async (games: number): Promise<ResourceUsage[]> => {
    await playGames(site, template, games);
    return Promise.all(services.map((service: MeasuredService) => service.usage()));
  };
  const [early, late] = [await playOn(LONG_RUN.before), await playOn(LONG_RUN.games)];
  await site.checkUntroubled();

  return names.flatMap((name, index): Figure[] => {
    const mb = (usages: ResourceUsage[], of: keyof ResourceUsage): number =>
      (usages[index]?.[of] ?? NaN) / MB;
    const held = { value: mb(late, 'heldBytes'), baseline: mb(early, 'heldBytes') };
    return [
      {
        name: `memory-${name}`,
        value: mb(late, 'peakBytes'),
        baseline: MOST_MB[name],
        unit: 'MB',
        atMost: 1,
      },
      { name: `memory-${name}-flat`, ...held, unit: 'MB', atMost: 1.1 },
    ];
  });
}

async function playGames(site: Site, template: Template, count: number): Promise<void> {
  await repeat(count / LONG_RUN.atOnce, async () => {
    const games = gather(site.api, await seedGames(site.sql, template, LONG_RUN.atOnce));
    await Promise.all(games.map(playToTheEnd));
  });
  await site.drained({ messages: true });
}

/** The players talk and vote, and deadlines take each game on to its recap. */
async function playToTheEnd(game: SeatedGame): Promise<void> {
  const talkers = new Talkers([game]);
  for (let line = 0; line < LONG_RUN.lines; line++) talkers.say();
  await Promise.all(Array.from({ length: SEATS }, (_, seat) => castVote(game, seat, 'ja')));
  await until('the recap', () => newsIn(game).some(({ photo }) => photo), PATIENCE_MS);
  const finales = newsIn(game).filter(
    ({ text }) => LABELS.liganWins.test(text) || LABELS.ainaWins.test(text),
  );
  checkSame(`${game.id} named its winner once`, finales.length, 1);
}
