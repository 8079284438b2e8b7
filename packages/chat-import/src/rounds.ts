import {
  type Analysis,
  type Anomaly,
  addCounters,
  analyze,
  type Counter,
  HOURS_PER_ROUND,
  type RosterEntry,
  type RoundCounter,
} from '@golare/behavior';
import type { ImportedMessage } from './message.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A game has five rounds, so a long chat is compared five rounds at a time. */
const GAME_ROUNDS = 5;

export interface ChatRound {
  /** The file's own round number, or else the day's number among days with chat. 0 is the lobby. */
  number: number;
  day: string | undefined;
  /** Each player's counts, by player id. */
  counters: Map<string, Counter>;
}

export interface RoundAnomaly extends Anomaly {
  playerId: string;
  round: ChatRound;
}

/** Lists the file's rounds and each message's round. A message with none gets its neighbour's. */
export function assignRounds(messages: ImportedMessage[]): {
  rounds: ChatRound[];
  roundOf: (ChatRound | undefined)[];
} {
  const numbered = messages.some(({ round }) => round !== undefined);
  const stated = messages.map(({ round, at }) =>
    numbered || at === undefined ? round : Math.floor(at / DAY_MS),
  );
  const keys = [...new Set(stated)].filter((key) => key !== undefined).sort((a, b) => a - b);
  const rounds = (keys.length > 0 ? keys : [undefined]).map((key, at) => ({
    number: (numbered ? key : undefined) ?? at + 1,
    day:
      numbered || key === undefined ? undefined : new Date(key * DAY_MS).toISOString().slice(0, 10),
    counters: new Map<string, Counter>(),
  }));
  const byKey = new Map(rounds.map((round, at) => [keys[at], round]));
  let current = stated.find((key) => key !== undefined);
  const roundOf = stated.map((key) => {
    current = key ?? current;
    return byKey.get(current);
  });
  return { rounds, roundOf };
}

export function addToRound({ counters }: ChatRound, playerId: string, counter: Counter): void {
  const earlier = counters.get(playerId);
  counters.set(playerId, earlier ? addCounters(earlier, counter) : counter);
}

/** Analyses as the worker would after the last round in `played`. Older rounds count as the lobby. */
function analyzeAtReveal(
  players: readonly RosterEntry[],
  played: ChatRound[],
  older: ChatRound[],
): Analysis {
  const countersIn = ({ counters }: ChatRound, round: number): RoundCounter[] =>
    [...counters].map(([playerId, counter]) => ({ playerId, round, counter }));
  const counters = [
    ...older.flatMap((round) => countersIn(round, 0)),
    ...played.flatMap((round, at) => countersIn(round, at + 1)),
  ];
  const heardSince = counters.reduce(
    (first, { counter }) => Math.min(first, counter.firstAt ?? 0),
    Number.MAX_SAFE_INTEGER,
  );
  return analyze({
    players: players.map((player) => ({ ...player, heardSince })),
    counters,
    round: played.length,
    hour: HOURS_PER_ROUND,
    now: counters.reduce((last, { counter }) => Math.max(last, counter.lastAt ?? 0), heardSince),
    hoursBetween: (from, to) => (to - from) / HOUR_MS,
  });
}

/** Finds every round's anomalies, and analyses the whole chat as it stands after the last round. */
export function analyzeRounds(
  players: readonly RosterEntry[],
  rounds: ChatRound[],
): { anomalies: RoundAnomaly[]; analysis: Analysis } {
  const played = rounds.filter(({ number }) => number > 0);
  const byId = new Map(players.map((player) => [player.id, player]));
  const anomalies = played.flatMap((round, at) => {
    const game = played.slice(Math.max(0, at + 1 - GAME_ROUNDS), at + 1);
    // Whoever wrote in none of these rounds can have no anomaly, so they need no profile.
    const writers = new Set(game.flatMap(({ counters }) => [...counters.keys()]));
    const { profiles } = analyzeAtReveal(
      [...writers].flatMap((id) => byId.get(id) ?? []),
      game,
      [],
    );
    return profiles.flatMap(({ id, anomalies }) =>
      anomalies.map((anomaly) => ({ ...anomaly, playerId: id, round })),
    );
  });
  const lastGame = played.slice(-GAME_ROUNDS);
  const older = rounds.slice(0, rounds.length - lastGame.length);
  return { anomalies, analysis: analyzeAtReveal(players, lastGame, older) };
}
