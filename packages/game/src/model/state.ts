import { z } from 'zod';
import { DAY_PRESETS } from '../editions/rules.ts';
import { NEWEST_EDITION } from '../editions/rules-of.ts';
import { LANGUAGES } from '../languages.ts';
import { BASE_ROLES, OPTIONAL_ROLES } from './role-names.ts';

/** Epoch milliseconds. */
export const timeSchema = z.number();
/** A place at the table, counted from 0. Fixed from the deal on. */
export const seatIndexSchema = z.int().min(0);
export const seatListSchema = z.array(seatIndexSchema);

export const languageSchema = z.enum(LANGUAGES);
export const paceSchema = z.enum(['klassisk', 'snabb']);
export const dayPresetSchema = z.enum(DAY_PRESETS);
export const roleSchema = z.enum([...BASE_ROLES, ...OPTIONAL_ROLES]);
export const optionalRoleSchema = z.enum(OPTIONAL_ROLES);
export const sideSchema = z.enum(['ligan', 'aina']);
export const voteSchema = z.enum(['ja', 'nej']);
export const choiceSchema = z.enum(['sakra', 'gola']);
export const outcomeSchema = z.enum(['success', 'fail', 'kaos_fail']);
export const slotKindSchema = z.enum(['whisper', 'remark']);
/** What Klar can cut short. A job's wait runs from the team's approval to the reveal. */
export const waitSchema = z.enum(['job', 'interlude', 'last_chance']);
export const coverReasonSchema = z.enum(['left', 'left_group', 'blocked', 'missed_deadlines']);
/**
 * `abandoned`: the bot was kicked. `idle`: a lobby timed out. `deserted`: no person holds a seat.
 * `stopped`: the operator ended it.
 */
export const endReasonSchema = z.enum([
  'finished',
  'cancelled',
  'abandoned',
  'idle',
  'deserted',
  'pause_expired',
  'stopped',
]);

/** Why a game's clock stands still, though nobody has paused it. */
export const holdReasonSchema = z.enum([
  'muted', // the bot may not write in the group
  'topic_closed', // nor in any topic that it could use
  'undelivered', // some buttons keep failing to be sent
  'unheard', // what players tap and write does not reach the bot
  'new_bot', // another bot has taken over, and players have yet to start it
  'unreadable', // the game was set aside
]);

const holdSchema = z.object({
  reason: holdReasonSchema,
  since: timeSchema,
  /** The people who have yet to start a new bot. */
  awaited: z.array(z.number()),
});

const seatSchema = z.object({
  /** Who holds the seat or may take it back; null when it has only ever been a stand-in's. */
  userId: z.number().nullable(),
  label: z.string(),
  username: z.string().nullable(),
  /** The bot plays this seat now. */
  standIn: z.boolean(),
  /** Why a stand-in plays for this seat's person. */
  cover: coverReasonSchema.nullable(),
  /** The host has offered the seat to the group. */
  offered: z.boolean(),
  /** Public deadlines missed in a row. */
  missed: z.int(),
  /** How often a stand-in has covered the seat, and how often it was offered. Each time has a card. */
  timesCovered: z.int().default(0),
  timesOffered: z.int().default(0),
  /** Null in the lobby. */
  role: roleSchema.nullable(),
});

/** One vote per seat, in seat order; null where none was cast. */
export const votesSchema = z.array(voteSchema.nullable());

/** A finished attempt, all of it public. A time-out has no team and no votes. */
const attemptSchema = z.object({
  number: z.int(),
  capo: seatIndexSchema,
  team: seatListSchema,
  votes: votesSchema,
  result: z.enum(['approved', 'rejected', 'timed_out']),
});

const watchSchema = z.object({
  seat: seatIndexSchema,
  target: seatIndexSchema,
  /** What the target seemed to do. Drawn when actions close. */
  clue: choiceSchema.nullable(),
});

const roundSchema = z.object({
  number: z.int(),
  /** When this round's timetable begins. A pause moves it. */
  dayStart: timeSchema,
  /** When it opened, if the table hurried it on ahead of its day. A pause moves this too. */
  earlyStart: timeSchema.nullable().default(null),
  /** Its clock has been stopped, so the next round may open late. */
  wasPaused: z.boolean().default(false),
  attempts: z.array(attemptSchema),
  /** How often the group has been reminded of a team or a vote. */
  groupReminders: z.int().default(0),
  /** The approved team. */
  team: seatListSchema.nullable(),
  /** Buttons as pressed: a loyal player's Gola is kept here, and counts as Säkra. */
  actions: z.array(z.object({ seat: seatIndexSchema, choice: choiceSchema })),
  watches: z.array(watchSchema),
  /** The sender of each relayed message. */
  relays: seatListSchema,
  /** Null until the reveal. */
  outcome: outcomeSchema.nullable(),
});

const investigationSchema = z.object({
  seat: seatIndexSchema,
  round: z.int(),
  target: seatIndexSchema,
  /** Guzman's answer, which may be false. */
  saysGolare: z.boolean(),
});

const guessSchema = z.object({
  seat: seatIndexSchema,
  picks: seatListSchema,
  /** Who gave the answer. The seat may change hands before the close. */
  byStandIn: z.boolean().default(false),
});

/** `named` is the guessing side's joint answer: empty when it gave none, or the loyal disagreed. */
export const lastChanceResultSchema = z.object({
  side: sideSchema,
  named: seatListSchema,
  /** The guess took the win. */
  hit: z.boolean(),
  /** The other side's answer, where it had one. `blocked`: both were right, and it kept its win. */
  counter: z
    .object({ named: seatListSchema, right: z.boolean(), blocked: z.boolean() })
    .nullable()
    .default(null),
});

const timed = { deadline: timeSchema };
/** A step that waits for buttons. `remindAt` is null once the reminder is spent. */
const prompted = { ...timed, remindAt: timeSchema.nullable() };

const phaseSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('lobby'), ...timed }),
  z.object({ step: z.literal('nomination'), ...prompted, picked: seatListSchema }),
  z.object({ step: z.literal('vote'), ...prompted, team: seatListSchema, votes: votesSchema }),
  z.object({ step: z.literal('actions'), ...prompted }),
  z.object({ step: z.literal('reveal'), ...timed }),
  z.object({
    step: z.literal('interlude'),
    ...timed,
    /** How long before the deadline the next round is prepared, while that is still to come. */
    leadMs: z.number().optional(),
    isPrepared: z.boolean().optional(),
  }),
  z.object({
    step: z.literal('last_chance'),
    ...prompted,
    side: sideSchema,
    /** Each seat's unconfirmed marks. */
    marks: z.array(seatListSchema),
    /** Confirmed answers from both sides, earliest first. */
    guesses: z.array(guessSchema),
  }),
  z.object({
    step: z.literal('ended'),
    at: timeSchema,
    reason: endReasonSchema,
    winner: sideSchema.nullable(),
    lastChance: lastChanceResultSchema.nullable(),
  }),
]);

const slotSchema = z.object({ slot: slotKindSchema, hour: z.number(), at: timeSchema });

/** An end that can still be undone. The game is paused meanwhile, and its roles stay secret. */
const closingSchema = z.object({
  reason: endReasonSchema.extract(['cancelled', 'deserted']),
  endsAt: timeSchema,
  /** It was paused before, and an undo leaves it so. */
  wasPaused: z.boolean(),
});

/** A whole game, secrets included. Build what people read from a view, never from this. */
export const gameStateSchema = z.object({
  v: z.literal(2),
  id: z.string(),
  /** The edition of the rules that the game was dealt under. Null until the deal. */
  edition: z.int().min(1).max(NEWEST_EDITION).nullable(),
  language: languageSchema,
  pace: paceSchema,
  timeZone: z.string(),
  dayPreset: dayPresetSchema.default('daytime'),
  quickRoundSeconds: z.number().positive(),
  callOuts: z.boolean(),
  /** Who opened the lobby. It is forgotten at the deal. */
  openedBy: z.number().nullable(),
  seats: z.array(seatSchema),
  /** The optional roles that the host has switched on. */
  optionalRoles: z.array(optionalRoleSchema).default([]),
  /** The Golare whom Högra Hand was told of at the deal. */
  tipOff: seatIndexSchema.nullable().default(null),
  /** The host's user id. */
  host: z.number().nullable(),
  /** People whose seat was handed to someone else. They know a role, so they stay out. */
  formerPlayers: z.array(z.object({ userId: z.number(), label: z.string() })),
  phase: phaseSchema,
  pausedAt: timeSchema.nullable(),
  hold: holdSchema.nullable().default(null),
  closing: closingSchema.nullable().default(null),
  /** How often the game has been about to end. Each time has an undo button of its own. */
  timesClosing: z.int().default(0),
  rounds: z.array(roundSchema),
  /** The current round's attempt, from 1; 0 in the lobby. */
  attempt: z.int(),
  capo: seatIndexSchema,
  investigations: z.array(investigationSchema),
  /** The round's slots still to come, in order. */
  slots: z.array(slotSchema),
  /** The seats that have tapped Klar in this wait, in seat order. */
  ready: seatListSchema.default([]),
  /** When each stand-in makes its moves in this phase. */
  standInTurns: z.array(z.object({ seat: seatIndexSchema, at: timeSchema })),
});

export type GameState = z.infer<typeof gameStateSchema>;
export type Pace = z.infer<typeof paceSchema>;
export type Role = z.infer<typeof roleSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type SlotKind = z.infer<typeof slotKindSchema>;
export type Wait = z.infer<typeof waitSchema>;
export type CoverReason = z.infer<typeof coverReasonSchema>;
export type EndReason = z.infer<typeof endReasonSchema>;
export type HoldReason = z.infer<typeof holdReasonSchema>;
export type Hold = z.infer<typeof holdSchema>;
export type Closing = z.infer<typeof closingSchema>;
export type Seat = z.infer<typeof seatSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type Watch = z.infer<typeof watchSchema>;
export type Round = z.infer<typeof roundSchema>;
export type Guess = z.infer<typeof guessSchema>;
export type GuzmanSlot = z.infer<typeof slotSchema>;
export type LastChanceResult = z.infer<typeof lastChanceResultSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type Step = Phase['step'];
export type PhaseAt<S extends Step> = Extract<Phase, { step: S }>;
export type PromptedPhase = Extract<Phase, { remindAt: unknown }>;
export type Status = 'lobby' | 'running' | 'paused' | 'ended';
export type Score = Record<Side, number>;
