import { UserError } from '@golare/runtime';
import type { GameWhispers, Store } from '@golare/store';
import { topicsOf, type WhisperPlan, whisperPlanSchema } from '@golare/voice';
import { isSameName } from './names.ts';

export interface WhisperFilter {
  readonly game?: string;
  /** The recipient's name at the table, in any letter case. */
  readonly player?: string;
}

export interface ListedWhisper {
  /** The job that worded it, as `golare jobs` takes it. Null once that has been pruned. */
  readonly job: string | null;
  readonly game: string;
  readonly round: number;
  readonly to: string;
  readonly truth: WhisperPlan['truth'];
  readonly source: string;
  readonly delivered: boolean;
  /** Telegram HTML, as it was sent. */
  readonly text: string;
  /** `about` has the doer first, and `said` is true where the topic rests on a statement. */
  readonly topics: readonly { kind: string; about: string[]; said: boolean }[];
}

/** Lists the whispers that have been worded, oldest first. */
export async function listWhispers(
  store: Pick<Store, 'whispers'>,
  { game, player }: WhisperFilter,
): Promise<ListedWhisper[]> {
  const listed: ListedWhisper[] = [];
  const names: string[] = [];
  for (const id of game === undefined ? await store.whispers.games() : [game]) {
    const stored = await store.whispers.load(id);
    if (stored) {
      listed.push(...whispersIn(stored));
      names.push(...namesIn(stored));
    } else if (id === game) {
      throw new UserError(`There is no game ${game}. Leave out --game to list every whisper.`);
    }
  }
  if (player === undefined || listed.length === 0) return listed;

  const isWanted = (name: string): boolean => isSameName(name, player);
  if (names.some(isWanted)) return listed.filter(({ to }) => isWanted(to));
  throw new UserError(`No player is called ${player}. Leave out --player to see the names.`);
}

function namesIn({ state, handOvers }: GameWhispers): string[] {
  return [...state.seats.map(({ label }) => label), ...handOvers.map((was) => was.formerLabel)];
}

function whispersIn({ state, handOvers, whispers }: GameWhispers): ListedWhisper[] {
  return whispers.map(({ taskId, plan: storedPlan, plannedAt, text, source, delivered }) => {
    const plan = whisperPlanSchema.parse(storedPlan);
    // A seat is named for whoever held it then.
    const nameAt = (seat: number): string =>
      handOvers.find((later) => later.seat === seat && later.at > plannedAt)?.formerLabel ??
      state.seats[seat]?.label ??
      '';
    return {
      job: taskId === null ? null : String(taskId),
      game: state.id,
      round: plan.round,
      to: nameAt(plan.seat),
      truth: plan.truth,
      source,
      delivered,
      text,
      topics: topicsOf(plan).map(({ kind, seats, said }) => ({
        kind,
        about: seats.map(nameAt),
        said,
      })),
    };
  });
}
