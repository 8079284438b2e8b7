import { z } from 'zod';
import {
  choiceSchema,
  coverReasonSchema,
  endReasonSchema,
  holdReasonSchema,
  lastChanceResultSchema,
  optionalRoleSchema,
  outcomeSchema,
  roleSchema,
  seatIndexSchema as seat,
  seatListSchema as seats,
  sideSchema,
  slotKindSchema,
  timeSchema,
  votesSchema,
  waitSchema,
} from './state.ts';

const round = z.int();
const attempt = z.int();
const deadline = timeSchema;
const label = z.string();
const userId = z.number();

/** Who a note is for: a seat, the group (null), or the other Golare that its sender knows. */
export const noteRecipientSchema = z.union([seat.nullable(), z.literal('partners')]);
export type NoteRecipient = z.infer<typeof noteRecipientSchema>;

type EventSchema<T extends string, S extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<T> } & S
>;

function event<T extends string, S extends z.ZodRawShape>(type: T, shape: S): EventSchema<T, S> {
  return z.object({ type: z.literal(type), ...shape });
}

/** What the whole group may know. */
const publicEventSchema = z.discriminatedUnion('type', [
  event('lobby_opened', {}),
  event('player_joined', { seat, userId, label }),
  /** In the lobby only; later seats move up. In a running game a leaver is `seat_covered`. */
  event('player_left', { userId, label }),
  event('stand_in_added', { seat, label }),
  event('stand_in_removed', { label }),
  event('settings_changed', {}),
  event('role_switched', { role: optionalRoleSchema, on: z.boolean() }),
  event('host_changed', { seat, userId }),
  event('game_started', { seatCount: z.int(), golareCount: z.int() }),
  /** The night is nearly over, and there is still time to word the round's mission. */
  event('round_approaching', { round }),
  /** `prepared`: a `round_approaching` came before it. */
  event('round_opened', { round, teamSize: z.int(), prepared: z.boolean().optional() }),
  event('nomination_opened', { round, attempt, capo: seat, teamSize: z.int(), deadline }),
  event('pick_toggled', { round, attempt, picked: seats }),
  event('nomination_timed_out', { round, attempt, capo: seat }),
  /** The Capo confirmed a team. */
  event('vote_opened', { round, attempt, capo: seat, team: seats, deadline }),
  /** Says who, not how. `changed`: the seat had voted the other way. */
  event('vote_cast', { round, attempt, seat, changed: z.boolean() }),
  event('vote_closed', { round, attempt, team: seats, votes: votesSchema, approved: z.boolean() }),
  event('actions_opened', { round, attempt, team: seats, deadline }),
  event('seat_ready', { round, wait: waitSchema, seat }),
  event('actions_closed', { round, revealAt: timeSchema }),
  /** After kaos the team is empty and `golaCount` is 0. */
  event('round_revealed', {
    round,
    outcome: outcomeSchema,
    team: seats,
    golaCount: z.int(),
    score: z.object({ ligan: z.int(), aina: z.int() }),
  }),
  /** `hour` counts game hours into the round's day, as `gameHourOf` does. */
  event('slot_reached', { slot: slotKindSchema, round, hour: z.number() }),
  /** The people awaited in a public step, for one group message. Each also gets `seat_reminded`. */
  event('group_reminded', { step: z.enum(['nomination', 'vote']), seats, deadline }),
  /** `downtime`: prompt the players again. `delivery`: their buttons are late, or only just out. */
  event('deadline_moved', { cause: z.enum(['downtime', 'delivery']), deadline }),
  event('investigation_asked', { round }),
  /** `side` lost on points. Every seat picks `pickCount` others. */
  event('last_chance_opened', { side: sideSchema, pickCount: z.int(), deadline }),
  event('game_paused', { byOperator: z.literal(true).optional() }),
  event('game_resumed', { deadline }),
  event('game_held', { reason: holdReasonSchema }),
  event('game_released', { reason: holdReasonSchema }),
  /** One of the people whom a new bot waits for has started it. */
  event('player_reached', { userId }),
  /** The game ends in a moment. An undo is a `game_resumed`, or a `game_paused` if it was paused. */
  event('game_closing', { reason: endReasonSchema }),
  event('seat_covered', { seat, userId, reason: coverReasonSchema }),
  event('seat_reclaimed', { seat, userId }),
  event('seat_offered', { seat }),
  event('seat_handed_over', {
    seat,
    userId,
    label,
    formerUserId: userId.nullable(),
    formerLabel: label,
  }),
  /** `winner` is null unless the reason is `finished`. The roles are now in the public view. */
  event('game_ended', {
    reason: endReasonSchema,
    winner: sideSchema.nullable(),
    lastChance: lastChanceResultSchema.nullable(),
  }),
]);

const to = { secret: z.literal(true), seat };

/** What only `seat` may know. `recipientOf` says who that is: nobody, for a stand-in. */
const secretEventSchema = z.discriminatedUnion('type', [
  /** At the deal, and again for whoever takes a seat back or over. */
  event('role_dealt', { ...to, role: roleSchema, fellowGolare: seats }),
  /** `choice` is the button pressed, whatever it counts as. */
  event('action_recorded', { ...to, round, choice: choiceSchema }),
  event('seat_reminded', {
    ...to,
    step: z.enum(['nomination', 'vote', 'actions', 'last_chance']),
    deadline,
  }),
  /** One more missed public deadline and a stand-in takes over. */
  event('absence_warned', { ...to, missed: z.int() }),
  /** To the sender. Whoever ran the command passes its text on to `to`. */
  event('relay_accepted', { ...to, round, to: noteRecipientSchema, left: z.int() }),
  /** A note of this seat's could not be delivered, and is not spent. */
  event('relay_returned', { ...to, left: z.int() }),
  event('watch_placed', { ...to, round, target: seat }),
  event('clue_found', { ...to, round, target: seat, clue: choiceSchema }),
  event('watch_noticed', { ...to, round }),
  event('investigation_answered', { ...to, round, target: seat, saysGolare: z.boolean() }),
  event('guess_toggled', { ...to, picks: seats }),
  event('guess_recorded', { ...to, picks: seats }),
]);

export const gameEventSchema = z.discriminatedUnion('type', [publicEventSchema, secretEventSchema]);

export type PublicEvent = z.infer<typeof publicEventSchema>;
export type SecretEvent = z.infer<typeof secretEventSchema>;
export type GameEvent = PublicEvent | SecretEvent;
export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

export function isSecret(gameEvent: GameEvent): gameEvent is SecretEvent {
  return 'secret' in gameEvent;
}
