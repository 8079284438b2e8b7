import { createProgress } from '@golare/terminal';
import { openSimulatedDatabase } from './database.ts';
import { type GameReport, playFaultGame } from './play-game.ts';

export interface Batch {
  readonly games: number;
  /** The first game's seed. The others count up from it. */
  readonly seed: number;
}

export interface Summary extends Batch {
  commands: number;
  messages: number;
  resent: number;
  readonly faults: Record<string, number>;
  /** How many times a game was held, by reason. */
  readonly holds: Record<string, number>;
  readonly failures: Pick<GameReport, 'seed' | 'violations'>[];
}

const VIOLATIONS_SHOWN = 5;

/** Plays a batch of games, and reports each failure on stderr as it comes. */
export async function runFaults(batch: Batch, serverUrl?: string): Promise<Summary> {
  const summary: Summary = {
    ...batch,
    commands: 0,
    messages: 0,
    resent: 0,
    faults: {},
    holds: {},
    failures: [],
  };
  const progress = createProgress(`Playing ${batch.games} games from seed ${batch.seed}`);
  const database = await openSimulatedDatabase(serverUrl);
  let { seed } = batch;
  // An error that escapes a service ends this process too, as it would end theirs.
  const nameTheSeed = (): void => console.error(repeatLine(seed));
  process.on('uncaughtExceptionMonitor', nameTheSeed);
  for (; seed < batch.seed + batch.games; seed++) {
    const report = await playFaultGame(database, seed);
    add(summary, report);
    if (report.violations.length > 0) {
      progress.finish();
      console.error(describeFailure(report));
    }
    progress.update(seed - batch.seed + 1, batch.games);
  }
  process.off('uncaughtExceptionMonitor', nameTheSeed);
  progress.finish();
  await database.close();
  return summary;
}

function add(summary: Summary, { seed, violations, ...report }: GameReport): void {
  for (const count of ['commands', 'messages', 'resent'] as const) summary[count] += report[count];
  for (const tally of ['faults', 'holds'] as const) {
    for (const [kind, times] of Object.entries(report[tally])) {
      summary[tally][kind] = (summary[tally][kind] ?? 0) + times;
    }
  }
  if (violations.length > 0) summary.failures.push({ seed, violations });
}

function repeatLine(seed: number): string {
  return `Seed ${seed} failed. Repeat it with: golare faults --games 1 --seed ${seed}`;
}

export function describeFailure({ seed, violations }: Summary['failures'][number]): string {
  const lines = violations.map(({ invariant, what }) => `  Invariant ${invariant}: ${what}`);
  const more = lines.splice(VIOLATIONS_SHOWN).length;
  return [repeatLine(seed), ...lines, ...(more > 0 ? [`  and ${more} more`] : [])].join('\n');
}

export function describeSummary(summary: Summary): string {
  const { games, seed, commands, messages, resent, faults, holds, failures } = summary;
  const kinds = Object.entries(faults).sort(([a], [b]) => a.localeCompare(b));
  const reasons = Object.entries(holds).map(([reason, times]) => `${times} ${reason}`);
  return [
    ...kinds.map(([kind, times]) => `${String(times).padStart(8)}  ${kind}`),
    '',
    `Holds: ${reasons.join(', ') || 'none'}.`,
    `${commands} commands and ${messages} messages, of which ${resent} came again after an unknown outcome.`,
    `${games - failures.length} of ${games} games were clean (seeds ${seed} to ${seed + games - 1}).`,
  ].join('\n');
}
