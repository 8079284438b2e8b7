import type { Analysis, Profile, Statement } from '@golare/behavior';
import type { EarlierGames, PublicView, Step } from '@golare/game';
import { spokenName } from './guards/spoken-name.ts';
import type { RemarkPlan, WhisperPlan } from './planning/plans.ts';
import type { Story } from './planning/story-schema.ts';

export interface HeardLine {
  readonly id: number;
  readonly userId: number;
  readonly at: number;
  readonly text: string;
  /** The user id of the player whom it answers. */
  readonly replyTo: number | null;
  /** The user ids of the players whom it names, tags or answers. */
  readonly mentions: readonly number[];
  readonly toGuzman: boolean;
}

/** A statement with its writer and its time. It outlives the line that made it. */
export interface HeardStatement extends Pick<Statement, 'kind' | 'value'> {
  /** The writer's seat. */
  readonly seat: number;
  /** The seat that it is about. */
  readonly about: number | null;
  readonly lineId: number;
  readonly at: number;
  /** Where the game stood when it was said. In the lobby, the round and the attempt are 0. */
  readonly round: number;
  readonly attempt: number;
  readonly step: Step;
}

/** What a player has told Guzman in private about another. He never names the source. */
export interface Tip {
  /** The source's seat. */
  readonly seat: number;
  readonly about: number;
  readonly round: number;
  readonly kind: 'suspect' | 'trusted';
}

export interface PastWhisper {
  readonly plan: WhisperPlan;
  readonly delivered: boolean;
}

export interface PastRemark {
  readonly plan: RemarkPlan;
  readonly at: number;
}

/** All that a text may draw on. Until the game ends, nothing in it holds a role of its deal. */
export interface Scene {
  readonly view: PublicView;
  /** Fresh from the counters, with `String(userId)` for ids. */
  readonly analysis: Analysis;
  /** The user ids of those who consent. */
  readonly listening: readonly number[];
  /** False while the bot cannot hear the group. */
  readonly hearing: boolean;
  /** Rounds in which some of the chat went unheard. */
  readonly unheardRounds: readonly number[];
  readonly chat: readonly HeardLine[];
  /** By those who consent and still hold the seat that they spoke from, oldest first. */
  readonly statements: readonly HeardStatement[];
  /** At most one from each player in each round, oldest first. */
  readonly tips: readonly Tip[];
  readonly story: Story;
  /** From the group's record. */
  readonly earlierGames: EarlierGames;
  /** Oldest first, as are the remarks. */
  readonly whispers: readonly PastWhisper[];
  readonly remarks: readonly PastRemark[];
  /** The written lines that this game has heard. */
  readonly usedLines: readonly string[];
  /** How many games ago the group last heard a line, by the line's fingerprint. */
  readonly heardBefore: Readonly<Record<string, number>>;
  readonly now: number;
  /** Game hours into the round's day. */
  readonly hour: number;
  hoursBetween(from: number, to: number): number;
}

const LIVELY_LINES_AN_HOUR = 2;

export function isLively({ analysis }: Scene): boolean {
  return analysis.mood.messagesLastHour >= LIVELY_LINES_AN_HOUR;
}

/** The profile of a seat's person, if they play it themself and Guzman may listen to them. */
export function profileAt({ view, listening, analysis }: Scene, seat: number): Profile | undefined {
  const { userId, standIn } = view.seats[seat] ?? {};
  if (userId == null || standIn || !listening.includes(userId)) return undefined;
  return analysis.profiles.find(({ id }) => id === String(userId));
}

/** The seats of people whose chat and silence are none of Guzman's business. */
export function unheardSeats(scene: Scene): number[] {
  return scene.view.seats
    .filter(({ seat, standIn }) => !standIn && !profileAt(scene, seat))
    .map(({ seat }) => seat);
}

/** A player's name as Guzman says it. */
export function labelAt({ view }: Scene, seat: number): string {
  const labels = view.seats.map(({ label }) => label);
  return spokenName(labels[seat] ?? '', labels);
}

export function labelsOf(scene: Scene): string[] {
  return scene.view.seats.map(({ seat }) => labelAt(scene, seat));
}

export function seatOfUser({ view }: Scene, userId: number | null): number | undefined {
  return userId === null ? undefined : view.seats.find((seat) => seat.userId === userId)?.seat;
}

export function usersAt({ view }: Scene, seats: readonly (number | null | undefined)[]): number[] {
  return view.seats.flatMap(({ seat, userId }) =>
    userId !== null && seats.includes(seat) ? [userId] : [],
  );
}
