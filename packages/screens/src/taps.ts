import {
  dayPresetSchema,
  languageSchema,
  optionalRoleSchema,
  paceSchema,
  waitSchema,
} from '@golare/game';
import { z } from 'zod';

const game = z.string().regex(/^[\w-]{1,24}$/);
const small = z.coerce.number().int().min(0).max(99);
const seat = small;
const seatOrNone = z.union([z.literal('').transform(() => null), seat]);
const recipient = z.union([z.literal('partners'), seatOrNone]);
const turn = { game, round: small, attempt: small };
const season = z.coerce.number().int().min(1).max(999_999);
const chat = z.coerce.number().int();
const answer = z.enum(['yes', 'no']);

/** What a DM command can ask about, once it is clear which game is meant. */
const topicSchema = z.enum([
  'role',
  'status',
  'history',
  'relay',
  'watch',
  'investigate',
  'tip',
  'leave',
  'back',
]);

/** Every kind of button, with the fields of its callback data in order. */
const TAPS = {
  join: z.object({ game }),
  start: z.object({ game }),
  leave: z.object({ game }),
  addStandIn: z.object({ game }),
  removeStandIn: z.object({ game }),
  switchRole: z.object({ game, role: optionalRoleSchema, answer }),
  rematch: z.object({ game }),
  reveal: z.object({ game }),
  consent: z.object({ game, seat: seatOrNone, answer }),

  pick: z.object({ ...turn, seat }),
  confirmTeam: z.object(turn),
  vote: z.object({ ...turn, vote: z.enum(['ja', 'nej']) }),
  act: z.object({ ...turn, choice: z.enum(['sakra', 'gola']) }),
  guess: z.object({ game, seat }),
  confirmGuess: z.object({ game }),
  ready: z.object({ game, round: small, wait: waitSchema }),

  chooseGame: z.object({ game, topic: topicSchema }),
  relayTo: z.object({ game, round: small, to: recipient }),
  /** Sends the text that came with the command. `note` is the id of that command's message. */
  sendNote: z.object({ game, note: z.coerce.number().int().min(0), to: recipient }),
  dropRelay: z.object({ game }),
  watch: z.object({ game, round: small, seat }),
  investigate: z.object({ game, seat }),
  tipAbout: z.object({ game, round: small, seat }),
  tip: z.object({ game, round: small, seat, opinion: z.enum(['suspect', 'trusted']) }),
  clearNicknames: z.object({ chat }),

  undoCancel: z.object({ game }),
  takeBack: z.object({ game }),
  offerSeat: z.object({ game, seat }),
  /** Offers a seat too, but from the menu of /overlat. */
  chooseSeat: z.object({ game, seat }),
  takeSeat: z.object({ game, seat }),

  season: z.object({ game }),
  newSeason: z.object({ number: season }),
  closeSeason: z.object({ number: season, answer }),
  keepRecord: z.object({ chat, answer }),
  askForAlert: z.object({ language: languageSchema }),
  alert: z.object({ chat, answer }),

  welcome: z.object({ language: languageSchema }),
  rules: z.object({ language: languageSchema, page: small }),
  listen: z.object({ chat, answer }),
  settings: z.object({ page: z.enum(['main', 'zones']) }),
  setLanguage: z.object({ language: languageSchema }),
  setPace: z.object({ pace: paceSchema }),
  setDay: z.object({ dayPreset: dayPresetSchema }),
  setRoundLength: z.object({ seconds: z.coerce.number().int().positive() }),
  setCallOuts: z.object({ answer }),
  setZone: z.object({ zone: z.string().regex(/^[\w/+-]{1,48}$/) }),
};

export type MenuTopic = z.infer<typeof topicSchema>;
export type TapKind = keyof typeof TAPS;
export type TapOf<K extends TapKind> = { kind: K } & z.output<(typeof TAPS)[K]>;
export type Tap = { [K in TapKind]: TapOf<K> }[TapKind];

/** Callback data such as `vote:a1B2c3D4e5F6:2:1:ja`. The longest is well inside 64 bytes. */
export function encodeTap(tap: Tap): string {
  const values: Record<string, unknown> = tap;
  return [tap.kind, ...Object.keys(TAPS[tap.kind].shape).map((field) => values[field])].join(':');
}

/** Reads callback data. Clients can send anything, so what `encodeTap` cannot make gives null. */
export function parseTap(data: string): Tap | null {
  const [kind = '', ...values] = data.split(':');
  if (!isTapKind(kind)) return null;
  const fields = Object.keys(TAPS[kind].shape).map((field, index) => [field, values[index]]);
  const parsed = TAPS[kind].safeParse(Object.fromEntries(fields));
  if (!parsed.success) return null;
  const tap = { kind, ...parsed.data } as Tap;
  return encodeTap(tap) === data ? tap : null;
}

/** The buttons of menus: replies that no game keeps up to date, unlike its boards and cards. */
const MENU_TAPS: ReadonlySet<TapKind> = new Set([
  'consent',
  'chooseGame',
  'relayTo',
  'sendNote',
  'watch',
  'investigate',
  'tipAbout',
  'tip',
  'chooseSeat',
]);

export function isMenuTap(tap: Tap | null): boolean {
  return tap !== null && MENU_TAPS.has(tap.kind);
}

function isTapKind(kind: string): kind is TapKind {
  return Object.hasOwn(TAPS, kind);
}
