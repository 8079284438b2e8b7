import { noticeText } from '@golare/screens';
import { UNSTORABLE_WORD } from '../database.ts';
import { breaksGame } from '../lasting-faults.ts';
import { LINE_MARK } from '../random-player.ts';
import { type GameEvidence, type RunEvidence, repeatsIn } from './evidence.ts';

interface DeletedLine {
  readonly userId: number;
  readonly text: string;
  readonly counted: boolean;
}

/** Whether these were rightly set aside or parked has checks of its own. */
const SET_ASIDE = /"Set (a game|an update) aside"|"Parked a task;/;
const SPIN = { calls: 400, withinMs: 5000 };

/** Every line that was ever stored, since the game's end has deleted them all. */
function storedLines({ sql }: GameEvidence): Promise<DeletedLine[]> {
  return sql('select user_id as "userId", text, counted from simulated.deleted_lines');
}

/** A game that is mended before a gateway has read it is never put back, so these wait for an operator. */
async function tasksOfUnnoticedBreak({ recorder, sql }: RunEvidence): Promise<string[]> {
  const period = recorder.faultPeriods.find(({ kind }) => breaksGame(kind));
  const [game] = period ? recorder.gamesIn(period.chatId) : [];
  if (!game || game.setAsideAt !== null) return [];
  const parked = await sql<{ key: string }>(`
    select key from tasks where status = 'parked' and (game_id = '${game.id}' or exists (
      select from simulated.deleted_lines l
      where l.game_id = '${game.id}' and payload->'messageIds' = jsonb_build_array(l.id)))`);
  return parked.map(({ key }) => key);
}

export async function* everyTaskIsDone(evidence: RunEvidence): AsyncIterable<string> {
  const { recorder, sql } = evidence;
  const tasks = await sql<{ key: string; status: string }>('select key, status from tasks');
  const commands = [...recorder.games.values()].flatMap((game) => game.commands);
  const asked = [...commands, ...recorder.completions.map(({ effects }) => effects)];
  for (const { key } of asked.flatMap((commit) => commit.tasks ?? [])) {
    if (!tasks.some((task) => task.key === key)) yield `Task ${key} was never stored`;
  }
  const excused = await tasksOfUnnoticedBreak(evidence);
  for (const { key, status } of tasks) {
    if (status !== 'done' && !excused.includes(key)) yield `Task ${key} is ${status}`;
  }
}

export function* nothingIsGivenUp({ recorder }: RunEvidence): Iterable<string> {
  for (const line of recorder.logs) {
    if (line.includes('"level":"error"') && !SET_ASIDE.test(line))
      yield `A service logged: ${JSON.parse(line).msg}`;
  }
}

/** A backlog is handled in a burst, so each update that was settled meanwhile accounts for one call. */
export function* nothingSpins({ recorder }: RunEvidence): Iterable<string> {
  const settled = [...recorder.settledAt.values()];
  for (const [caller, times] of recorder.callTimes) {
    const spinsFrom = (from: number, index: number): boolean => {
      const isWithin = (at = Infinity): boolean => from <= at && at < from + SPIN.withinMs;
      const first = index + SPIN.calls;
      return isWithin(times[first]) && isWithin(times[first + settled.filter(isWithin).length]);
    };
    if (times.some(spinsFrom)) yield `${caller} ran in a busy loop`;
  }
}

export async function* confirmedUpdatesAreHandled({
  recorder,
  sql,
}: RunEvidence): AsyncIterable<string> {
  const rows = await sql<{ id: number }>(
    `select update_id as id from updates where status in ('done', 'parked')`,
  );
  const handled = new Set(rows.map(({ id }) => id));
  for (const id of recorder.confirmed.keys()) {
    if (!handled.has(id)) yield `Update ${id} was confirmed to Telegram and never handled`;
  }
}

/** No player is ever too quick, so one who is told so has been judged by when their updates came. */
export function* backlogsAreNoFloods({ api }: RunEvidence): Iterable<string> {
  const warning = noticeText('sv', 'flood');
  if (api.calls.some(({ params }) => params.text === warning))
    yield 'A backlog was taken for a flood';
}

export async function* linesAreStoredOnce(evidence: GameEvidence): AsyncIterable<string> {
  const {
    recorder,
    game,
    playing: { players },
  } = evidence;
  const stored = (await storedLines(evidence)).map(({ text }) => text);
  for (const text of repeatsIn(stored)) yield `"${text}" was stored twice`;
  const endedAt = game.discardedAt ?? game.last.sent.at;
  const heard = players.filter(({ consents }) => consents).map(({ person }) => `xq${person.id}z`);
  for (const [id, { text = '', at }] of recorder.confirmed) {
    if (recorder.unheard.has(id)) continue;
    const isOwed =
      at < endedAt && heard.some((mark) => text.match(LINE_MARK)?.[0].startsWith(mark));
    if (isOwed && !text.includes(UNSTORABLE_WORD) && !stored.includes(text))
      yield `"${text}" was never stored`;
  }
}

/** A line that the game's end purged before a worker had stored its reading may count or not. */
export async function* linesAreCountedOnce(evidence: GameEvidence): AsyncIterable<string> {
  const lines = await storedLines(evidence);
  const sums = await evidence.sql<{ userId: number; messages: number; tones: number }>(`
    select user_id as "userId", sum((counter->'messages')::int)::int as messages,
      sum((select sum(value::int) from jsonb_each(counter->'tones')))::int as tones
    from player_counters group by user_id`);
  for (const { person } of evidence.playing.players) {
    const own = lines.filter(({ userId }) => userId === person.id);
    const read = own.filter(({ counted }) => counted).length;
    const { messages = 0, tones = 0 } = sums.find(({ userId }) => userId === person.id) ?? {};
    if (messages < read || messages > own.length || tones !== messages) {
      yield `${person.name}'s ${own.length} lines were counted as ${messages}, with ${tones} tones`;
    }
  }
}

export function* tasksHaveOneEffect({ recorder }: RunEvidence): Iterable<string> {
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
