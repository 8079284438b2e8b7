import { startBotApi } from '@golare/fake-telegram';
import { createStore } from '@golare/store';
import { Calendar } from './calendar.ts';
import type { BrokenInvariant } from './checks/evidence.ts';
import { judge } from './checks/judge.ts';
import type { SimulatedDatabase } from './database.ts';
import { Dice } from './dice.ts';
import { type FaultCounts, FaultOdds } from './fault-odds.ts';
import type { FaultRun, LostAnswers } from './fault-run.ts';
import { Fleet } from './fleet.ts';
import type { GameRecord } from './game-record.ts';
import { PlayingGroup } from './playing-group.ts';
import { Recorder } from './recorder.ts';
import { Schedule } from './schedule.ts';
import { FaultyEndpoint } from './seams/webhook.ts';
import { drawSetup, type Setup } from './setup.ts';
import { type SkipParts, skipQuietTime } from './skip-quiet-time.ts';
import { stageLastingFaults } from './stage-lasting-faults.ts';

export interface GameReport {
  readonly seed: number;
  readonly setup: Setup;
  readonly violations: readonly BrokenInvariant[];
  readonly faults: FaultCounts;
  readonly commands: number;
  readonly messages: number;
  /** Second copies of messages whose first had an unknown outcome. */
  readonly resent: number;
  /** How many times a game was held, by reason. */
  readonly holds: Readonly<Record<string, number>>;
  readonly transcript: string;
}

/** What a test chooses, in place of what the seed would draw. */
export interface GivenFaults extends Partial<Setup> {
  readonly lostAnswers?: LostAnswers;
}

const START = Date.parse('2027-01-15T19:00:00+01:00');
/** Games are stuck if none moves on to another step for this long. Skipped hours do not count. */
const LONGEST_STANDSTILL_MS = 1_200_000;
/** How long the services get to catch up, once the games are over and the faults have stopped. */
const CATCH_UP_MS = 480_000;

/** Plays a seed's game, and those beside it, on an emptied database, and judges them. */
export async function playFaultGame(
  database: SimulatedDatabase,
  seed: number,
  given: GivenFaults = {},
): Promise<GameReport> {
  const run = openRun(seed, given);
  const { setup, schedule, calendar, faults, recorder } = run;
  const { sql } = database;
  const endpoint = new FaultyEndpoint(run);
  const time = { now: calendar.now, monotonic: schedule.now, webhookNetwork: endpoint };
  const api = await startBotApi({ ...time, limits: setup.rates, firstUpdateId: 1 });
  try {
    await database.empty();
    const fleet = new Fleet(run, { api, endpoint, database });
    const { gameTime } = fleet;
    const isForum = setup.lastingFaults.some(({ kind }) => kind === 'topics closed');
    const groups = setup.groupSizes.map(
      (size) => new PlayingGroup(run, { api, size, isForum, gameTime }),
    );
    if (groups[0]) stageLastingFaults(run, { fleet, sql, hitGroup: groups[0] });
    const port = {
      ...database,
      call: (name: string, args: object) => database.call(name, args, 0),
    };
    const { backlog } = createStore(port, { now: gameTime }).upkeep;
    const played = (): GameRecord[] => groups.flatMap(({ game }) => game ?? []);
    const activity = { backlog, gameTime, played, hasUpdates: () => api.updates.size > 0 };
    skipQuietTime(run, activity);

    const ended = await playToTheEnd(run, groups);
    faults.clear();
    const violations = ended
      ? [...(await catchUp(run, activity)), ...(await judge({ recorder, api, sql, groups }))]
      : groups.filter(({ isDone }) => !isDone).map(whyStuck);
    const transcript = groups.map(({ group }) => group.transcript()).join('\n\n');
    return { seed, setup, violations, faults: faults.counts, ...countsIn(recorder), transcript };
  } finally {
    await api.close();
  }
}

function openRun(seed: number, { lostAnswers, ...given }: GivenFaults): FaultRun {
  const dice = new Dice(`faults/${seed}`);
  const setup = { ...drawSetup(dice), ...given };
  const schedule = new Schedule(START);
  const [calendar, faults] = [new Calendar(schedule), new FaultOdds(dice, setup.odds)];
  return { setup, schedule, calendar, dice, faults, recorder: new Recorder(), lostAnswers };
}

/** Runs until every group is done, and tells whether that came before they were stuck. */
async function playToTheEnd({ schedule }: FaultRun, groups: PlayingGroup[]): Promise<boolean> {
  const isDone = (): boolean => groups.every((group) => group.isDone);
  const steps = (): string => groups.map(({ game }) => game?.last.game.phase).join();
  while (!isDone()) {
    const before = steps();
    const hasMoved = (): boolean => isDone() || steps() !== before;
    if (!(await schedule.runUntil(hasMoved, LONGEST_STANDSTILL_MS))) return false;
  }
  return true;
}

function whyStuck({ game }: PlayingGroup): BrokenInvariant {
  const what = `The game is stuck at ${game?.last.game.phase}`;
  if (game && game.setAsideAt !== null) return { invariant: 13, what: `${what}, once set aside` };
  const reason = game?.state.hold?.reason;
  return reason ? { invariant: 12, what: `${what}, held as ${reason}` } : { invariant: 4, what };
}

/** Runs until every lasting fault has ended and nothing is left to do, and names what was left. */
async function catchUp(
  { schedule, recorder }: FaultRun,
  { backlog, hasUpdates }: SkipParts,
): Promise<BrokenInvariant[]> {
  let waiting = ['updates'];
  schedule.every(
    () => 1000,
    async () => {
      if (recorder.faultPeriods.some(({ to }) => to === Infinity)) return;
      const { queues } = await backlog();
      waiting = queues.flatMap(({ queue, depth }) => (depth > 0 ? queue : []));
      if (hasUpdates()) waiting.push('Telegram');
    },
  );
  await schedule.runUntil(() => waiting.length === 0, CATCH_UP_MS);
  return waiting.map((queue) => ({ invariant: 1, what: `Work is left in ${queue}` }));
}

function countsIn({
  games,
  deliveries,
}: Recorder): Pick<GameReport, 'commands' | 'messages' | 'resent' | 'holds'> {
  const commands = [...games.values()].flatMap((game) => game.commands);
  const messages = new Set(deliveries.map(({ row }) => row)).size;
  const holds: Record<string, number> = {};
  for (const event of commands.flatMap(({ events }) => events)) {
    if (event.type === 'game_held') holds[event.reason] = (holds[event.reason] ?? 0) + 1;
  }
  return { commands: commands.length, messages, resent: deliveries.length - messages, holds };
}
