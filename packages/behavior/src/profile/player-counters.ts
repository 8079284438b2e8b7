import {
  addCounters,
  dayMessagesBy,
  emptyCounter,
  HOURS_PER_ROUND,
  messagesBetween,
  nightMessages,
  sumCounters,
} from '../counter.ts';
import type { Counter, RoundRecord } from '../shapes.ts';
import type { AnalysisInput, HeardPlayer } from './types.ts';

/** Everything that is known of one player, by round. */
export interface PlayerCounters {
  player: HeardPlayer;
  rounds: ReadonlyMap<number, Counter>;
  current: Counter;
  total: Counter;
  stored: readonly RoundRecord[];
  /** Rounds that the bot heard this player through from their start, oldest first. */
  heardRounds: number[];
}

export function countersByPlayer(input: AnalysisInput): PlayerCounters[] {
  const byPlayer = new Map(input.players.map(({ id }) => [id, new Map<number, Counter>()]));
  for (const { playerId, round, counter } of input.counters) {
    const rounds = byPlayer.get(playerId);
    // A late job for an old round must not see what was written after it.
    if (!rounds || round > input.round) continue;
    const earlier = rounds.get(round);
    rounds.set(round, earlier ? addCounters(earlier, counter) : counter);
  }
  const history = new Map(Object.entries(input.history ?? {}));
  return input.players.map((player) => {
    const rounds = byPlayer.get(player.id) ?? new Map<number, Counter>();
    return {
      player,
      rounds,
      current: rounds.get(input.round) ?? emptyCounter(),
      total: sumCounters(rounds.values()),
      stored: history.get(player.id) ?? [],
      heardRounds: heardRounds(player, input),
    };
  });
}

function heardRounds(player: HeardPlayer, input: AnalysisInput): number[] {
  const { heardSince, firstHeardRound = 1 } = player;
  // A round in which someone wrote before the player was heard began without them.
  let lastMissed = firstHeardRound - 1;
  for (const { round, counter } of input.counters) {
    if ((counter.firstAt ?? Infinity) < heardSince) lastMissed = Math.max(lastMissed, round);
  }
  const cameToday =
    input.hour < HOURS_PER_ROUND && input.hoursBetween(heardSince, input.now) < input.hour;
  if (cameToday) return [];
  return Array.from({ length: input.round }, (_, index) => index + 1).filter(
    (round) => round > lastMissed && !input.unheardRounds?.includes(round),
  );
}

/** What a player had written by `hour` of a round. Stored history stands in for a lost counter. */
export function countsOf(
  counters: PlayerCounters,
  { round, hour }: { round: number; hour: number },
): { messages: number; accusing: number } {
  const counter = counters.rounds.get(round);
  if (counter) {
    return { messages: messagesBetween(counter, 0, hour), accusing: counter.tones.anklagande };
  }
  const record = counters.stored.find((stored) => stored.round === round);
  return {
    messages: ((record?.messages ?? 0) * hour) / HOURS_PER_ROUND,
    accusing: record?.accusing ?? 0,
  };
}

/**
 * What a player wrote by `hour` of each round's day, together with the night before that day. The
 * first round has no night before it, and is given the earliest that there is.
 */
export function likeForLike(counters: PlayerCounters, rounds: number[], hour: number): number[] {
  const [first = 1] = rounds;
  return rounds.map((round) => {
    const day = counters.rounds.get(round);
    const night = counters.rounds.get(Math.max(first, round - 1));
    const byDay = day ? dayMessagesBy(day, hour) : countsOf(counters, { round, hour }).messages;
    return byDay + (night ? nightMessages(night) : 0);
  });
}
