import type { GameEvent } from './events.ts';
import type { GameState } from './state.ts';

/** Gives a number in [0, 1). */
export type Random = () => number;

/** All that the rules need from outside: the time, and a source of chance. */
export interface Context {
  now: number;
  random: Random;
}

/** Why a command changed nothing. No code depends on anybody's role. */
export type RefusalCode =
  // The game as a whole
  | 'invalid_setup'
  | 'not_started'
  | 'already_started'
  | 'lobby_closed'
  | 'game_over'
  | 'paused'
  | 'not_paused'
  | 'new_bot' // players have yet to start the bot that has taken over
  | 'closing' // it ends in a moment, unless that is undone
  // Who is asking
  | 'not_host'
  | 'not_seated'
  | 'already_seated'
  | 'seat_covered' // a stand-in plays for them until they take the seat back
  | 'not_covered'
  | 'former_player'
  | 'is_bot'
  | 'cannot_dm'
  // Seats
  | 'lobby_full'
  | 'too_few_players'
  | 'only_stand_ins'
  | 'too_few_for_roles'
  | 'no_stand_in'
  | 'not_stand_in'
  | 'seat_not_offered'
  // Moves
  | 'stale' // the button or tick belongs to another phase
  | 'not_capo'
  | 'not_on_team'
  | 'too_many_picks'
  | 'wrong_pick_count'
  | 'invalid_target'
  | 'already_done'
  | 'choose_first' // Klar from a team member who has yet to choose
  | 'not_due'
  // Side actions
  | 'no_relays_left'
  | 'recipient_gone'
  | 'text_empty'
  | 'text_too_long'
  | 'text_has_link'
  | 'text_has_command'
  | 'no_job_to_watch'
  | 'watch_spent'
  | 'investigation_spent'
  | 'jobs_over';

export interface Refusal {
  code: RefusalCode;
  /** The number the rule asks for: picks, seats, characters or relays. */
  limit?: number;
  /** The word of a note that cannot be sent. */
  part?: string;
}

/** A state, and what happened on the way to it. */
export interface GameChange {
  state: GameState;
  events: GameEvent[];
}

export type Accepted = { ok: true } & GameChange;
export type Refused = { ok: false; refusal: Refusal };
export type Decision = Accepted | Refused;

export function accept({ state, events }: GameChange): Accepted {
  return { ok: true, state, events };
}

export function refuse(code: RefusalCode, limit?: number): Refused {
  return { ok: false, refusal: limit === undefined ? { code } : { code, limit } };
}

/** The change, with events that led up to it put first. */
export function following(earlier: GameEvent[], { state, events }: GameChange): GameChange {
  return { state, events: earlier.concat(events) };
}
