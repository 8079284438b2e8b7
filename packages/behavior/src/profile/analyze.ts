import { HOURS_PER_ROUND } from '../counter.ts';
import type { Person, RoundRecord } from '../shapes.ts';
import { tablePace } from './anomalies.ts';
import { countsOf, type Ledger, openLedgers } from './ledger.ts';
import { readMood } from './mood.ts';
import { renderNotes } from './notes.ts';
import { buildProfile } from './profile.ts';
import type { Accusation, Analysis, AnalysisInput, Profile } from './types.ts';

function accusationsOf({ player, total }: Ledger, seats: Person[]): Accusation[] {
  const accuses = new Map(Object.entries(total.accuses));
  return seats
    .map(({ id }) => ({ from: player.id, to: id, count: accuses.get(id) ?? 0 }))
    .filter(({ count }) => count > 0);
}

/** A record for each finished round that was heard. Stored later rounds outlive a late job. */
function historyOf(ledger: Ledger, profile: Profile, input: AnalysisInput): RoundRecord[] {
  const stored = new Map(ledger.stored.map((record) => [record.round, record]));
  const finished = ledger.heardRounds
    .filter((round) => round < input.round || input.hour >= HOURS_PER_ROUND)
    .map((round) => ({
      round,
      ...countsOf(ledger, { round, hour: HOURS_PER_ROUND }),
      anomalies:
        round === input.round
          ? profile.anomalies.map(({ kind }) => kind)
          : (stored.get(round)?.anomalies ?? []),
    }));
  return [...finished, ...ledger.stored.filter(({ round }) => round > input.round)];
}

/** Everything Guzman knows of a table's behaviour, from its counters alone. */
export function analyze(input: AnalysisInput): Analysis {
  const seats = [...input.players, ...(input.others ?? [])];
  const ledgers = openLedgers(input);
  const table = { ledgers, pace: tablePace(ledgers, input) };
  const players = ledgers.map((ledger) => {
    const profile = buildProfile(ledger, table, input);
    return { profile, history: historyOf(ledger, profile, input) };
  });
  const profiles = players.map(({ profile }) => profile);
  return {
    profiles,
    accusations: ledgers
      .flatMap((ledger) => accusationsOf(ledger, seats))
      .sort((a, b) => b.count - a.count),
    mood: readMood(ledgers, input.hour),
    notes: renderNotes(profiles, seats),
    history: Object.fromEntries(players.map(({ profile, history }) => [profile.id, history])),
  };
}
