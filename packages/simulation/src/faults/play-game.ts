import { type BotApi, type Group, startBotApi, TELEGRAM_LIMITS } from '@golare/fake-telegram';
import { gameStateSchema } from '@golare/game';
import { createStore } from '@golare/store';
import type { BrokenInvariant, GameEvidence, Row } from './checks/evidence.ts';
import { judge } from './checks/judge.ts';
import type { SimulatedDatabase } from './database.ts';
import { Dice } from './dice.ts';
import { type FaultCounts, FaultOdds, type Odds } from './fault-odds.ts';
import type { FaultRun, LostAnswers } from './fault-run.ts';
import { startFleet } from './fleet.ts';
import { RandomPlayer } from './random-player.ts';
import { Recorder } from './recorder.ts';
import { Schedule } from './schedule.ts';

export interface GameReport {
  readonly seed: number;
  readonly violations: readonly BrokenInvariant[];
  readonly faults: FaultCounts;
  readonly commands: number;
  readonly messages: number;
  /** Second copies of messages whose first had an unknown outcome. */
  readonly resent: number;
  readonly transcript: string;
}

/** Faults that a test chooses, in place of those that the seed would draw. */
export interface GivenFaults {
  readonly odds?: Odds;
  readonly lostAnswers?: LostAnswers;
}

const START = Date.parse('2027-01-15T19:00:00+01:00');
const NAMES = ['Sara', 'Ali', 'Nora', 'Viktor', 'Amina', 'Jonas', 'Leyla', 'Omar'];
const PACES = {
  telegram: { rates: TELEGRAM_LIMITS, roundSeconds: 120 },
  raised: { rates: { global: 100, chat: 5, group: 300 }, roundSeconds: 48 },
};
const LONGEST_GAME_MS = 3_600_000;
/** How long the services get to catch up, once the game is over and the faults have stopped. */
const CATCH_UP_MS = 180_000;

/** Plays one game on an emptied database, and judges it. The seed draws any odds not given. */
export async function playGame(
  database: SimulatedDatabase,
  seed: number,
  { odds, lostAnswers }: GivenFaults = {},
): Promise<GameReport> {
  const dice = new Dice(`faults/${seed}`);
  const schedule = new Schedule(START);
  const faults = new FaultOdds(dice, odds);
  const recorder = new Recorder();
  const run = { schedule, dice, faults, recorder, lostAnswers };
  const pace = dice.chance(0.25) ? PACES.telegram : PACES.raised;
  const time = { now: schedule.now, monotonic: schedule.now };
  const api = await startBotApi({ ...time, limits: pace.rates, firstUpdateId: 1 });
  try {
    await database.empty();
    const fleet = { gateways: dice.chance(0.3) ? 2 : 1, workers: dice.between(1, 3) };
    startFleet(run, { ...pace, ...fleet, api, database, hasModel: dice.chance(0.6) });
    const { group, players } = gather(run, api);

    const ended = await schedule.runUntil(
      () => recorder.state?.phase.step === 'ended',
      LONGEST_GAME_MS,
    );
    faults.clear();
    const violations = ended
      ? await judgeOnceQuiet(run, database, { recorder, api, group, players })
      : [{ invariant: 4, what: `The game is stuck at ${recorder.commands.at(-1)?.game.phase}` }];
    const { deliveries } = recorder;
    const messages = new Set(deliveries.map(({ row }) => row)).size;
    const counts = {
      commands: recorder.commands.length,
      messages,
      resent: deliveries.length - messages,
    };
    return { seed, violations, faults: faults.counts, ...counts, transcript: group.transcript() };
  } finally {
    await api.close();
  }
}

function gather(run: FaultRun, api: BotApi): { group: Group; players: RandomPlayer[] } {
  const { schedule, dice } = run;
  const people = NAMES.slice(0, dice.between(3, NAMES.length)).map((name) => api.person(name));
  const group = api.group({ members: people });
  const table = { people: people.length, standIns: dice.between(people.length < 4 ? 1 : 0, 1) };
  const players = people.map(
    (person) => new RandomPlayer(run, { group, person, table, consents: dice.chance(0.85) }),
  );
  for (const player of players) {
    schedule.every(
      () => dice.between(200, 1500),
      () => player.act(),
    );
  }
  people[0]?.say(group, '/nyttspel snabb');
  return { group, players };
}

async function judgeOnceQuiet(
  { schedule }: FaultRun,
  database: SimulatedDatabase,
  seen: Omit<GameEvidence, 'state' | 'rows' | 'sql'>,
): Promise<BrokenInvariant[]> {
  const { sql, close } = database;
  const call = (name: string, args: object): Promise<unknown> =>
    database.call(name, args, schedule.now());
  const { upkeep } = createStore({ call, close }, schedule);
  let waiting = ['updates'];
  schedule.every(
    () => 1000,
    async () => {
      const { queues } = await upkeep.backlog();
      waiting = queues.flatMap(({ queue, depth }) => (depth > 0 ? queue : []));
      if (seen.api.updates.size > 0) waiting.push('Telegram');
    },
  );
  await schedule.runUntil(() => waiting.length === 0, CATCH_UP_MS);

  const [game] = await sql<{ state: unknown }>('select state from games');
  const rows = await sql<Row>(
    'select id, key, chat_id as "chatId", message_id as "messageId" from outbound',
  );
  const stored = {
    state: gameStateSchema.parse(game?.state),
    rows: new Map(rows.map((row) => [row.key, row])),
  };
  const stuck = waiting.map((queue) => ({ invariant: 1, what: `Work is left in ${queue}` }));
  return [...stuck, ...(await judge({ ...seen, ...stored, sql }))];
}
