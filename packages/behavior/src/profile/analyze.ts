import { HOURS_PER_ROUND } from '../counter.ts';
import type { RosterEntry, RoundRecord } from '../shapes.ts';
import { readMood } from './mood.ts';
import { renderNotes } from './notes.ts';
import { countersByPlayer, countsOf, type PlayerCounters } from './player-counters.ts';
import { buildProfile } from './profile.ts';
import type { Accusation, Analysis, AnalysisInput, Profile } from './types.ts';

function accusationsOf({ player, total }: PlayerCounters, seats: RosterEntry[]): Accusation[] {
  const accuses = new Map(Object.entries(total.accuses));
  return seats
    .map(({ id }) => ({ from: player.id, to: id, count: accuses.get(id) ?? 0 }))
    .filter(({ count }) => count > 0);
}

/** A record for each finished round that was heard. Stored later rounds outlive a late job. */
function historyOf(
  counters: PlayerCounters,
  profile: Profile,
  input: AnalysisInput,
): RoundRecord[] {
  const stored = new Map(counters.stored.map((record) => [record.round, record]));
  const finished = counters.heardRounds
    .filter((round) => round < input.round || input.hour >= HOURS_PER_ROUND)
    .map((round) => ({
      round,
      ...countsOf(counters, { round, hour: HOURS_PER_ROUND }),
      anomalies:
        round === input.round
          ? profile.anomalies.map(({ kind }) => kind)
          : (stored.get(round)?.anomalies ?? []),
    }));
  return [...finished, ...counters.stored.filter(({ round }) => round > input.round)];
}

/** Everything Guzman knows of a table's behaviour, from its counters alone. */
export function analyze(input: AnalysisInput): Analysis {
  const seats = [...input.players, ...(input.others ?? [])];
  const everyone = countersByPlayer(input);
  const players = everyone.map((counters) => {
    const profile = buildProfile(counters, everyone, input);
    return { profile, history: historyOf(counters, profile, input) };
  });
  const profiles = players.map(({ profile }) => profile);
  return {
    profiles,
    accusations: everyone
      .flatMap((counters) => accusationsOf(counters, seats))
      .sort((a, b) => b.count - a.count),
    mood: readMood(everyone, input),
    notes: renderNotes(profiles, seats),
    history: Object.fromEntries(players.map(({ profile, history }) => [profile.id, history])),
  };
}
