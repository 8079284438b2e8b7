import type { DayPreset } from '../editions/rules.ts';
import type { Language } from '../languages.ts';
import type { Context } from './decision.ts';
import type { NoteRecipient } from './events.ts';
import type { OptionalRole } from './role-names.ts';
import type { Choice, HoldReason, Pace, Vote, Wait } from './state.ts';

/** What a lobby opens with. */
export interface LobbySetup {
  id: string;
  language: Language;
  pace: Pace;
  /** An IANA name, such as Europe/Stockholm. */
  timeZone: string;
  /** Klassisk reads the first of these two, and snabb the second. */
  dayPreset: DayPreset;
  quickRoundSeconds: number;
  callOuts: boolean;
  /** May cancel the lobby while it has no host. Opening one does not seat anybody. */
  openedBy?: number | null;
}

/** What a group chooses. A lobby follows its changes, and the deal fixes them. */
export type GameSettings = Omit<LobbySetup, 'id' | 'openedBy'>;

/** Someone asking for a seat. `name` is their first name as they wrote it. */
export interface Applicant {
  userId: number;
  name: string;
  username?: string | null;
  isBot?: boolean;
  /** The bot cannot send them a DM. */
  unreachable?: boolean;
}

/** Who moves: a person, or the stand-in in a seat. */
export type Actor = { userId: number } | { standIn: number };

/** Who gives a host's order. An anonymous admin has no user id. */
export interface Authority {
  userId?: number | null;
  isAdmin?: boolean;
}

/** The attempt that a button was made for. */
export interface Turn {
  round: number;
  attempt: number;
}

/** What the gateway knows about whether players could have answered. */
export interface PromptDelivery {
  /** When this phase's buttons were all delivered or refused. Null: not yet. 0: it has none. */
  promptedAt: number | null;
  /** Since when Telegram has been heard without a break. */
  listeningSince: number;
}

export type Command =
  // The lobby. The host or an admin arranges it; the last stand-in added is removed first.
  | ({ type: 'join' } & Applicant)
  | ({ type: 'start' } & Authority)
  | ({ type: 'add_stand_in' } & Authority)
  | ({ type: 'remove_stand_in' } & Authority)
  | ({ type: 'switch_role'; role: OptionalRole; on: boolean } & Authority)
  // Who may change the settings is the group's matter, since they outlast its games.
  | { type: 'change_settings'; settings: Partial<GameSettings> }
  // A round. `propose_team` is the toggles and the confirmation in one.
  | ({ type: 'toggle_pick'; actor: Actor; seat: number } & Turn)
  | ({ type: 'confirm_team'; actor: Actor } & Turn)
  | ({ type: 'propose_team'; actor: Actor; team: number[] } & Turn)
  | ({ type: 'vote'; actor: Actor; vote: Vote } & Turn)
  | ({ type: 'act'; actor: Actor; choice: Choice } & Turn)
  // Sista Chansen. Where one seat is picked, `toggle_guess` is the whole answer.
  | { type: 'toggle_guess'; actor: Actor; seat: number }
  | { type: 'confirm_guess'; actor: Actor }
  | { type: 'guess'; actor: Actor; picks: number[] }
  // Klar. When every seat has said it, the wait is over.
  | { type: 'ready'; actor: Actor; round: number; wait: Wait }
  // Side actions. `meantFor` is who held a relay's seat when the sender chose it.
  | { type: 'relay'; actor: Actor; to: NoteRecipient; text: string; meantFor?: number | null }
  | { type: 'return_relay'; userId: number }
  | { type: 'watch'; actor: Actor; round: number; target: number }
  | { type: 'investigate'; actor: Actor; target: number }
  // Hosting. `abandon` is for when the bot is kicked, and `stop` is the operator's end, with no undo.
  | ({ type: 'pause'; byOperator?: true } & Authority)
  | ({ type: 'resume' } & Authority)
  | ({ type: 'cancel' } & Authority)
  | ({ type: 'undo_cancel' } & Authority)
  | { type: 'abandon' }
  | { type: 'stop' }
  // People coming and going. `player_unblocked` undoes only a cover that blocking caused.
  | { type: 'leave'; userId: number }
  | { type: 'player_lost'; userId: number; reason: 'blocked' | 'left_group' }
  | { type: 'player_unblocked'; userId: number }
  | { type: 'take_seat_back'; userId: number }
  | ({ type: 'offer_seat'; seat: number } & Authority)
  | ({ type: 'take_offered_seat'; seat: number } & Applicant)
  // Holding. The clock stands from `since` until the release, as in a pause.
  | { type: 'hold'; reason: HoldReason; since: number }
  | { type: 'release' }
  // Time. Made by `dueCommand`; `phase` is a `phaseKey`.
  | ({ type: 'tick'; phase: string } & PromptDelivery);

export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

/** A move made for a seat. */
export type SeatCommand = Extract<Command, { actor: Actor }>;

/** The context of a move, with the seat that its actor turned out to hold. */
export interface SeatContext extends Context {
  seat: number;
}
