import { LABELS, rolesToldIn } from '@golare/fake-telegram';
import { ROLES } from '@golare/game';
import { LINE_MARK } from '../random-player.ts';
import type { Recorder } from '../recorder.ts';
import { firstDelivery, type GameEvidence, repeatsIn } from './evidence.ts';

/** What a crash or a lost answer makes the bot run into. */
const EXPECTED_REFUSALS = /is not modified|query is too old|Too Many Requests/;
const ROLE_NAMES = { akta: 'Äkta', golare: 'Golare', hogra_hand: 'Högra Hand' };

/** Gossip may be dropped, and a relayed text is erased at the game's end whether sent or not. */
function mustArrive({ recorder }: GameEvidence): Recorder['owed'] {
  return recorder.owed.filter(({ priority, authorId }) => priority !== 'gossip' && !authorId);
}

/** A reminder or the news of a hold is dropped if the clock stops or starts while it waits. */
function wasOutdated({ recorder }: GameEvidence, key: string): boolean {
  const { commands } = recorder;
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

export function* messagesArriveInOrder(evidence: GameEvidence): Iterable<string> {
  const { deliveries } = evidence.recorder;
  const latest = new Map<number, number>();
  for (const key of new Set(mustArrive(evidence).map((message) => message.key))) {
    const delivery = firstDelivery(evidence, key);
    if (!delivery) {
      if (!wasOutdated(evidence, key)) yield `Message ${key} never arrived`;
      continue;
    }
    const place = deliveries.indexOf(delivery);
    if (place < (latest.get(delivery.chatId) ?? 0)) yield `Message ${key} overtook an older one`;
    latest.set(delivery.chatId, place);
  }
}

export function* dmsFollowTheirStory(evidence: GameEvidence): Iterable<string> {
  for (const { key, afterKey } of evidence.recorder.owed) {
    const [dm, story] = [key, afterKey ?? ''].map((each) => firstDelivery(evidence, each));
    if (dm && story && dm.at < story.at) yield `Message ${key} came before ${afterKey}`;
  }
}

export function* boardsShowTheirLastRevision({ recorder, rows }: GameEvidence): Iterable<string> {
  const boards = recorder.owed.filter(({ editable }) => editable);
  for (const [key, text] of new Map(boards.map(({ key, content }) => [key, content.text]))) {
    const { chatId, messageId } = rows.get(key) ?? {};
    if (recorder.shown.get(`${chatId}/${messageId}`) !== text)
      yield `Message ${key} is out of date`;
  }
}

export function* telegramRefusesNothing({ api }: GameEvidence): Iterable<string> {
  for (const { method, description = '' } of api.refusals) {
    if (!EXPECTED_REFUSALS.test(description)) yield `Telegram refused ${method}: ${description}`;
  }
}

export function* onlyDoubtDoubles({ recorder: { deliveries } }: GameEvidence): Iterable<string> {
  for (const { row, wasRecorded } of deliveries) {
    if (wasRecorded) yield `Row ${row} was sent again, though it was known to have arrived`;
  }
  for (const row of repeatsIn(deliveries.flatMap((sent) => (sent.isGossip ? sent.row : [])))) {
    yield `Row ${row} is gossip, and arrived twice`;
  }
}

export function* rolesReachOnlyTheirOwners({
  group,
  players,
  state,
}: GameEvidence): Iterable<string> {
  for (const { text, protected: isSecret } of group.botMessages) {
    if (isSecret || LABELS.role.test(text)) yield `The group was told: ${text.split('\n')[0]}`;
  }
  for (const { person } of players) {
    const role = state.seats.find(({ userId }) => userId === person.id)?.role;
    const told = rolesToldIn(person.dm.botMessages);
    if (
      !role ||
      told.length === 0 ||
      told.some((name) => !name.includes(ROLE_NAMES[ROLES[role].base]))
    ) {
      yield `${person.name} is ${role}, and was told: ${told.join(', ')}`;
    }
  }
}

export async function* chatStaysPrivate(evidence: GameEvidence): AsyncIterable<string> {
  const { recorder, api, players, sql } = evidence;
  const logs = recorder.logs.join('');
  const leak = logs.match(LINE_MARK) ?? logs.match(/Din roll|hogra_hand|"(akta|golare)"/);
  if (leak || logs.includes(api.token)) yield `The logs hold ${leak?.[0] ?? 'the token'}`;
  const kept = await sql<{ text: string }>('select text from player_messages');
  if (kept.length > 0) yield `${kept.length} chat lines outlived the game`;
  const stored = await sql<{ text: string }>('select text from simulated.deleted_lines');
  const seen = [...recorder.prompts, ...stored.map(({ text }) => text)].join('\n');
  for (const { person, consents } of players) {
    if (!consents && seen.includes(`xq${person.id}z`)) yield `${person.name} was heard unasked`;
  }
}
