import type {
  AnomalyKind,
  BehavioralHistory,
  Counter,
  PlayerNotes,
  RosterEntry,
  Tone,
} from '../shapes.ts';

export interface Moment {
  round: number;
  /** Epoch milliseconds. */
  at: number;
}

export interface HeardPlayer extends RosterEntry {
  /** When the bot began to count this player's chat, in epoch milliseconds. */
  heardSince: number;
  /** The first round that they were heard from the start of, where that is known. */
  firstHeardRound?: number | undefined;
  /** Their last voice note, sticker, reaction or the like in each round. */
  signs?: readonly Moment[] | undefined;
  /** When they last said that they would be away. */
  away?: Moment | undefined;
}

export interface RoundCounter {
  playerId: string;
  /** Round 0 is the lobby. */
  round: number;
  counter: Counter;
}

export interface AnalysisInput {
  /** Those who consent. Counters of anyone else are ignored. */
  players: readonly HeardPlayer[];
  /** Seats that can be targets but are never profiled: decliners and stand-ins. */
  others?: readonly RosterEntry[] | undefined;
  counters: readonly RoundCounter[];
  round: number;
  /** Game hours into the round's day; 12 once the round is over. */
  hour: number;
  now: number;
  /** Game hours between two instants. */
  hoursBetween(from: number, to: number): number;
  /** Rounds in which the bot could not hear all of the chat. */
  unheardRounds?: readonly number[] | undefined;
  /** The last time in each round that someone was in the chat anonymously. */
  anonymous?: readonly Moment[] | undefined;
  history?: BehavioralHistory | undefined;
}

export type Severity = 'low' | 'medium' | 'high';

export interface Anomaly {
  kind: AnomalyKind;
  severity: Severity;
}

/** Over the whole game, but for `roundMessages`. */
export interface Stats {
  messages: number;
  roundMessages: number;
  meanLength: number;
  /** In game hours; null for someone who never wrote. */
  hoursSinceLast: number | null;
  messagesPerHour: number;
  exclamationShare: number;
  questionShare: number;
}

export interface Target {
  id: string;
  /** Lines that named or answered them, of any tone. */
  mentions: number;
  accusations: number;
}

export type ActivityLevel = 'hög' | 'medel' | 'låg' | 'inaktiv';

/**
 * Why writing little in this round is not being quiet: the player has shown other signs of life,
 * has said that they are away, or may have spoken unheard.
 */
export type Excuse = 'present' | 'away' | 'unheard';

export interface Profile {
  id: string;
  stats: Stats;
  /** Messages of each tone, over the whole game. */
  tones: Record<Tone, number>;
  primaryTone: Tone | 'tyst';
  secondaryTone: Tone | null;
  /** Those mentioned twice or more, the most accused first. */
  targets: Target[];
  /** In this round, the most severe first. */
  anomalies: Anomaly[];
  longSilence: boolean;
  /** Not a word or a sign in the whole game, all of which was heard. */
  neverSpoke: boolean;
  excuse: Excuse | null;
  /** In this round; `inaktiv` is someone who has never written. */
  activity: ActivityLevel;
}

export interface Accusation {
  from: string;
  to: string;
  count: number;
}

export interface Mood {
  kind: 'tense' | 'nervous' | 'friendly' | 'quiet';
  energy: 'low' | 'medium' | 'high';
  /** Signs of life count too, one for each player. */
  messagesLastHour: number;
}

export interface Analysis {
  /** In the order of `players`. */
  profiles: Profile[];
  /** Over the whole game, the most frequent first. */
  accusations: Accusation[];
  mood: Mood;
  notes: PlayerNotes;
  history: BehavioralHistory;
}
