import type { Analysis, Profile } from '@golare/behavior';
import type { PublicView } from '@golare/game';
import type { RemarkPlan, WhisperPlan } from './planning/plans.ts';
import type { Story } from './planning/story-schema.ts';

export interface HeardLine {
  readonly id: number;
  readonly userId: number;
  readonly at: number;
  readonly text: string;
}

export interface PastWhisper {
  readonly plan: WhisperPlan;
  readonly delivered: boolean;
}

export interface PastRemark {
  readonly plan: RemarkPlan;
  readonly at: number;
}

/** All that a text may draw on. Until the game ends, nothing in it holds a role. */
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
  readonly story: Story;
  /** Oldest first, as are the remarks. */
  readonly whispers: readonly PastWhisper[];
  readonly remarks: readonly PastRemark[];
  /** The offline voice's lines that this game has heard. */
  readonly usedLines: readonly string[];
  readonly now: number;
  /** Game hours into the round's day. */
  readonly hour: number;
  hoursBetween(from: number, to: number): number;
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

export function labelAt({ view }: Scene, seat: number): string {
  return view.seats[seat]?.label ?? '';
}

export function usersAt({ view }: Scene, seats: readonly (number | null | undefined)[]): number[] {
  return view.seats.flatMap(({ seat, userId }) =>
    userId !== null && seats.includes(seat) ? [userId] : [],
  );
}
