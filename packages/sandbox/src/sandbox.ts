import type { Group, Person, SavedChats } from '@golare/fake-telegram';
import { type BotApi, type BotApiOptions, startBotApi } from '@golare/fake-telegram';
import { type Language, NEWEST_RULES, type OptionalRole, type Random } from '@golare/game';
import { Router } from 'express';
import { CAST } from './friends/cast.ts';
import type { ViewOf } from './friends/friend-context.ts';
import { Friends } from './friends/friends.ts';
import { PACKS } from './languages/packs.ts';
import { createSandboxPage } from './page/serve-page.ts';
import { renderTranscript, type TranscriptOptions } from './transcript.ts';

export interface SandboxOptions extends Pick<BotApiOptions, 'limits' | 'firstUpdateId'> {
  readonly seats: number;
  readonly language: Language;
  readonly clock: { now(): number };
  readonly random: Random;
  readonly viewOf: ViewOf;
  /** The chats of an earlier sandbox with the same seats, to go on from. */
  readonly saved?: SavedChats;
  /** The roles that a friend who hosts switches on. */
  readonly optionalRoles?: readonly OptionalRole[];
  /** Keeps one seat for a person at the page. Without it, friends take them all. */
  readonly visitor?: { readonly skipAhead: () => Promise<void> };
}

/** A group of friends on a local Telegram, waiting for a bot to connect. */
export interface Sandbox {
  readonly api: BotApi;
  readonly group: Group;
  readonly friends: Friends;
  /** Leaves every request alone when there is no visitor. */
  readonly page: Router;
  /** The group's messages, then each DM's. */
  transcript(options: TranscriptOptions): string;
  close(): Promise<void>;
}

const VISITOR_NAME = 'Kim';

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { seats, language, clock, viewOf, visitor, limits, firstUpdateId } = options;
  if (!Number.isInteger(seats) || seats < NEWEST_RULES.minSeats || seats > NEWEST_RULES.maxSeats) {
    throw new RangeError(`Ask for ${NEWEST_RULES.minSeats} to ${NEWEST_RULES.maxSeats} seats.`);
  }
  const api = await startBotApi({ limits, firstUpdateId, now: () => clock.now() });
  const create = (name: string): Person => api.person(name, { language });
  const human = visitor && create(VISITOR_NAME);
  const cast = CAST.slice(0, human ? seats - 1 : seats);
  const friends = cast.map((character) => ({ ...character, person: create(character.name) }));
  const members = [...(human ? [human] : []), ...friends.map(({ person }) => person)];
  const group = api.group({ title: PACKS[language].groupTitle, type: 'supergroup', members });
  if (options.saved) api.restoreChats(options.saved);
  const { random, optionalRoles } = options;
  const shared = { group, viewOf, clock, language };
  const game = () => viewOf(friends[0]?.person.id ?? 0);

  return {
    api,
    group,
    friends: new Friends({ ...shared, friends, human, random, optionalRoles }),
    page:
      visitor && human
        ? createSandboxPage({ ...shared, ...visitor, human, game, bot: api.bot })
        : Router(),
    transcript: (style) => renderTranscript([group, ...members.map(({ dm }) => dm)], style),
    close: () => api.close(),
  };
}
