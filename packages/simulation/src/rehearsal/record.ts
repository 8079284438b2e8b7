import { type GameEvent, POLICIES, type Role, roleOf, seededRandom } from '@golare/game';
import { type PlayOptions, playGame } from '@golare/game/samples';
import type { NarrationPlan } from '@golare/voice';
import { triggerOf } from '@golare/voice';
import { type ChatRoomOptions, type HeardChat, openChatRoom } from './chat-room.ts';

export interface RecordingOptions extends PlayOptions, ChatRoomOptions {}

/** The moments of a game at which Guzman may speak, and what he had heard by each. */
export interface RecordedGame {
  readonly seed: string;
  readonly roles: readonly Role[];
  readonly moments: readonly { readonly event: GameEvent; readonly heard: HeardChat }[];
}

export const NARRATED: Readonly<Partial<Record<GameEvent['type'], NarrationPlan['scene']>>> = {
  game_started: 'opening',
  round_opened: 'mission',
  round_revealed: 'reveal',
  game_ended: 'finale',
};

/** One seeded game on the real rules, with scripted chat and no services. */
export function recordGame(options: RecordingOptions = {}): RecordedGame {
  const seed = `rehearsal ${options.seed ?? 1}`;
  const policies = { ligan: POLICIES.careless, aina: POLICIES.careless };
  const steps = [...playGame({ id: seed, policies, ...options })];
  const dealt = steps.findIndex(({ events }) => events.some(isCue));
  const deal = steps[dealt];
  if (!deal) throw new Error('The game never started');
  const random = seededRandom(`${seed} chat`);
  const room = openChatRoom({ state: deal.after, now: deal.now, random }, options);
  return {
    seed,
    roles: deal.after.seats.map((_, seat) => roleOf(deal.after, seat)),
    moments: steps.slice(dealt).flatMap(({ after, events, now }) => {
      room.moveOn(after, now);
      const cues = events.filter(isCue);
      if (cues.length === 0) return [];
      const heard = room.heard();
      return cues.map((event) => ({ event, heard }));
    }),
  };
}

function isCue(event: GameEvent): boolean {
  return event.type in NARRATED || event.type === 'slot_reached' || triggerOf(event) !== null;
}
