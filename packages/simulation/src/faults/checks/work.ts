import { LINE_MARK } from '../random-player.ts';
import { type GameEvidence, repeatsIn } from './evidence.ts';

interface DeletedLine {
  readonly userId: number;
  readonly text: string;
  readonly counted: boolean;
}

const SPIN = { calls: 400, withinMs: 5000 };

/** Every line that was ever stored, since the game's end has deleted them all. */
function storedLines({ sql }: GameEvidence): Promise<DeletedLine[]> {
  return sql('select user_id as "userId", text, counted from simulated.deleted_lines');
}

export async function* everyTaskIsDone({ recorder, sql }: GameEvidence): AsyncIterable<string> {
  const tasks = await sql<{ key: string; status: string }>('select key, status from tasks');
  const asked = [...recorder.commands, ...recorder.completions.map(({ effects }) => effects)];
  for (const { key } of asked.flatMap((commit) => commit.tasks ?? [])) {
    if (!tasks.some((task) => task.key === key)) yield `Task ${key} was never stored`;
  }
  for (const { key, status } of tasks) if (status !== 'done') yield `Task ${key} is ${status}`;
}

export function* nothingIsGivenUp({ recorder }: GameEvidence): Iterable<string> {
  for (const line of recorder.logs) {
    if (line.includes('"level":"error"')) yield `A service logged: ${JSON.parse(line).msg}`;
  }
}

export function* nothingSpins({ recorder }: GameEvidence): Iterable<string> {
  for (const [caller, times] of recorder.callTimes) {
    if (times.some((at, index) => (times[index + SPIN.calls] ?? Infinity) < at + SPIN.withinMs)) {
      yield `${caller} ran in a busy loop`;
    }
  }
}

export async function* confirmedUpdatesAreHandled({
  recorder,
  sql,
}: GameEvidence): AsyncIterable<string> {
  const rows = await sql<{ id: number }>(
    `select update_id as id from updates where status = 'done'`,
  );
  const handled = new Set(rows.map(({ id }) => id));
  for (const id of recorder.confirmed.keys()) {
    if (!handled.has(id)) yield `Update ${id} was confirmed to Telegram and never handled`;
  }
}

export async function* linesAreStoredOnce(evidence: GameEvidence): AsyncIterable<string> {
  const { recorder, players } = evidence;
  const stored = (await storedLines(evidence)).map(({ text }) => text);
  for (const text of repeatsIn(stored)) yield `"${text}" was stored twice`;
  const endedAt = recorder.commands.at(-1)?.now ?? 0;
  const heard = players.filter(({ consents }) => consents).map(({ person }) => `xq${person.id}z`);
  for (const { text = '', at } of recorder.confirmed.values()) {
    const isOwed =
      at < endedAt && heard.some((mark) => text.match(LINE_MARK)?.[0].startsWith(mark));
    if (isOwed && !stored.includes(text)) yield `"${text}" was never stored`;
  }
}

/** A line that the game's end purged before a worker had stored its reading may count or not. */
export async function* linesAreCountedOnce(evidence: GameEvidence): AsyncIterable<string> {
  const lines = await storedLines(evidence);
  const sums = await evidence.sql<{ userId: number; messages: number; tones: number }>(`
    select user_id as "userId", sum((counter->'messages')::int)::int as messages,
      sum((select sum(value::int) from jsonb_each(counter->'tones')))::int as tones
    from player_counters group by user_id`);
  for (const { person } of evidence.players) {
    const own = lines.filter(({ userId }) => userId === person.id);
    const read = own.filter(({ counted }) => counted).length;
    const { messages = 0, tones = 0 } = sums.find(({ userId }) => userId === person.id) ?? {};
    if (messages < read || messages > own.length || tones !== messages) {
      yield `${person.name}'s ${own.length} lines were counted as ${messages}, with ${tones} tones`;
    }
  }
}

export function* tasksHaveOneEffect({ recorder }: GameEvidence): Iterable<string> {
  for (const id of repeatsIn(recorder.completions.map((completion) => completion.id))) {
    yield `Task ${id} had its effect twice`;
  }
  const whispers = recorder.completions.flatMap(({ effects }) => effects.whispers ?? []);
  for (const pair of repeatsIn(
    whispers.map(({ userId, round }) => `${userId} in round ${round}`),
  )) {
    yield `Two whispers were planned for ${pair}`;
  }
}
