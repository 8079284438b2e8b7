import { LABELS, rolesToldIn } from '@golare/fake-telegram';
import { ROLES } from '@golare/game';
import type { NewMessage } from '@golare/store';
import { LINE_MARK } from '../random-player.ts';
import type { Delivery } from '../recorder.ts';
import {
  firstDelivery,
  type GameEvidence,
  type RunEvidence,
  repeatsIn,
  silenceOf,
} from './evidence.ts';

/** What a crash or a lost answer makes the bot run into. */
const EXPECTED_REFUSALS = /is not modified|query is too old|Too Many Requests/;
const SILENCED = /not enough rights|CHAT_WRITE_FORBIDDEN|TOPIC_CLOSED/;
const ROLE_NAMES = { akta: 'Äkta', golare: 'Golare', hogra_hand: 'Högra Hand' };

/** Gossip may be dropped, and a relayed text is erased at the game's end whether sent or not. */
function mustArrive({ game }: GameEvidence): NewMessage[] {
  return game.owed.filter(({ priority, authorId }) => priority !== 'gossip' && !authorId);
}

/** A reminder or the news of a hold is dropped if the clock stops or starts while it waits. */
function wasOutdated({ game: { commands } }: GameEvidence, key: string): boolean {
  const cause = commands.findIndex(({ messages }) =>
    messages.some((message) => message.key === key && message.expiresAt !== undefined),
  );
  const laterEvents = cause < 0 ? [] : commands.slice(cause + 1).flatMap(({ events }) => events);
  return laterEvents.some(({ type }) => type === 'game_held' || type === 'game_released');
}

export function* owedMessagesAreStored(evidence: GameEvidence): Iterable<string> {
  for (const { key } of mustArrive(evidence)) {
    if (!evidence.rows.has(key)) yield `Message ${key} was committed and never stored`;
  }
}

/** A DM lets others pass while the story that it follows cannot be told to its group. */
function stoodAside(evidence: GameEvidence, { afterKey = '' }: NewMessage, at: number): boolean {
  const story = firstDelivery(evidence, afterKey);
  const silence = silenceOf(evidence.recorder);
  if (!story || story.chatId !== silence?.chatId) return false;
  return silence.from <= at && at <= story.at;
}

export function* messagesArriveInOrder(evidence: GameEvidence): Iterable<string> {
  const { deliveries } = evidence.recorder;
  const older: { message: NewMessage; delivery: Delivery; place: number }[] = [];
  for (const message of mustArrive(evidence)) {
    const { key } = message;
    if (older.some((each) => each.message.key === key)) continue;
    const delivery = firstDelivery(evidence, key);
    if (!delivery) {
      if (!evidence.game.wasDiscarded && !wasOutdated(evidence, key)) {
        yield `Message ${key} never arrived`;
      }
      continue;
    }
    const place = deliveries.indexOf(delivery);
    const passed = older.filter(
      (each) => each.delivery.chatId === delivery.chatId && each.place > place,
    );
    if (passed.some((each) => !stoodAside(evidence, each.message, delivery.at))) {
      yield `Message ${key} overtook an older one`;
    }
    older.push({ message, delivery, place });
  }
}

export function* dmsFollowTheirStory(evidence: GameEvidence): Iterable<string> {
  for (const { key, afterKey } of evidence.game.owed) {
    const [dm, story] = [key, afterKey ?? ''].map((each) => firstDelivery(evidence, each));
    if (dm && story && dm.at < story.at) yield `Message ${key} came before ${afterKey}`;
  }
}

export function* boardsShowTheirLastRevision({
  recorder,
  game,
  rows,
}: GameEvidence): Iterable<string> {
  if (game.wasDiscarded) return;
  const boards = game.owed.filter(({ editable }) => editable);
  for (const [key, text] of new Map(boards.map(({ key, content }) => [key, content.text]))) {
    const { chatId, messageId } = rows.get(key) ?? {};
    if (recorder.shown.get(`${chatId}/${messageId}`) !== text)
      yield `Message ${key} is out of date`;
  }
}

export function* telegramRefusesNothing({ api, recorder }: RunEvidence): Iterable<string> {
  const silenced = silenceOf(recorder)?.chatId;
  for (const { method, chatId, description = '' } of api.refusals) {
    if (chatId === silenced && SILENCED.test(description)) continue;
    if (!EXPECTED_REFUSALS.test(description)) yield `Telegram refused ${method}: ${description}`;
  }
}

export function* onlyDoubtDoubles({ recorder: { deliveries } }: RunEvidence): Iterable<string> {
  for (const { row, wasRecorded } of deliveries) {
    if (wasRecorded) yield `OutboundRow ${row} was sent again, though it was known to have arrived`;
  }
  for (const row of repeatsIn(deliveries.flatMap((sent) => (sent.isGossip ? sent.row : [])))) {
    yield `OutboundRow ${row} is gossip, and arrived twice`;
  }
}

export function* rolesReachOnlyTheirOwners({
  playing: { group, players },
  game: { state, wasDiscarded },
}: GameEvidence): Iterable<string> {
  for (const { text, protected: isSecret } of group.botMessages) {
    if (isSecret || LABELS.role.test(text)) yield `The group was told: ${text.split('\n')[0]}`;
  }
  for (const { person } of players) {
    const role = state.seats.find(({ userId }) => userId === person.id)?.role;
    const told = rolesToldIn(person.dm.botMessages);
    if (wasDiscarded && told.length === 0) continue;
    if (
      !role ||
      told.length === 0 ||
      told.some((name) => !name.includes(ROLE_NAMES[ROLES[role].base]))
    ) {
      yield `${person.name} is ${role}, and was told: ${told.join(', ')}`;
    }
  }
}

export async function* chatStaysPrivate(evidence: RunEvidence): AsyncIterable<string> {
  const { recorder, api, groups, sql } = evidence;
  const logs = recorder.logs.join('');
  const leak = logs.match(LINE_MARK) ?? logs.match(/Din roll|hogra_hand|"(akta|golare)"/);
  if (leak || logs.includes(api.token)) yield `The logs hold ${leak?.[0] ?? 'the token'}`;
  const kept = await sql<{ text: string }>(
    `select text from player_messages m join games g on g.id = m.game_id where g.status = 'ended'`,
  );
  if (kept.length > 0) yield `${kept.length} chat lines outlived the game`;
  const stored = await sql<{ text: string }>('select text from simulated.deleted_lines');
  const seen = [...recorder.prompts, ...stored.map(({ text }) => text)].join('\n');
  for (const { person, consents } of groups.flatMap(({ players }) => players)) {
    if (!consents && seen.includes(`xq${person.id}z`)) yield `${person.name} was heard unasked`;
  }
}
