import type { DayPreset, Rules } from '../editions/rules.ts';
import type { Language } from '../languages.ts';
import type { RefusalCode } from './decision.ts';
import type { OptionalRole } from './role-names.ts';
import type {
  Attempt,
  Choice,
  Closing,
  CoverReason,
  EndReason,
  HoldReason,
  LastChanceResult,
  Outcome,
  Pace,
  Role,
  Score,
  Side,
  Status,
  Vote,
  Wait,
} from './state.ts';

export interface PublicSeat {
  seat: number;
  /** Who holds the seat or may take it back. */
  userId: number | null;
  /** Plain text, still to be escaped and isolated by whoever shows it. */
  label: string;
  username: string | null;
  /** The bot plays this seat now: it was added as a stand-in, or `cover` says why. */
  standIn: boolean;
  cover: CoverReason | null;
  offered: boolean;
  timesCovered: number;
  timesOffered: number;
}

/** The terms of a Sista Chansen in which both sides guess. */
export interface Showdown {
  /** How many of a Golare's marks count, from the first. One of them must be Högra Hand. */
  ainaNames: number;
  ifBothRight: Side;
}

/** `reveal` waits for the round's result, and `interlude` for the next round. */
export type PublicPhase =
  | { step: 'lobby' | 'reveal' | 'interlude'; deadline: number }
  | { step: 'nomination'; deadline: number; picked: number[] }
  | { step: 'vote'; deadline: number; team: number[]; voted: number[] }
  | { step: 'actions'; deadline: number; team: number[] }
  | {
      step: 'last_chance';
      deadline: number;
      side: Side;
      pickCount: number;
      showdown: Showdown | null;
    }
  | { step: 'ended'; deadline: null };

export interface PublicRound {
  number: number;
  teamSize: number;
  attempts: Attempt[];
  /** The approved team. */
  team: number[] | null;
  outcome: Outcome | null;
  /** Null until the reveal. */
  golaCount: number | null;
}

/** What becomes public when a game ends. */
export interface Ending {
  at: number;
  reason: EndReason;
  winner: Side | null;
  lastChance: LastChanceResult | null;
  /** By seat. Empty if the game ended in the lobby. */
  roles: Role[];
  /** By round, from index 0: the seats whose Gola counted. Empty for an unrevealed round. */
  golade: number[][];
}

/** One round's Spanings and watches. `wasRight` holds what was told against what was so. */
export interface RevealedRound {
  number: number;
  investigations: { seat: number; target: number; saysGolare: boolean; wasRight: boolean }[];
  /** `clue` is null if the game ended before the actions closed. */
  watches: { seat: number; target: number; clue: { choice: Choice; wasRight: boolean } | null }[];
}

/** What those who ask may read once a game has ended. */
export interface FullReveal {
  /** Högra Hand, and the Golare whom they were told of. */
  tipOff: { seat: number; target: number } | null;
  rounds: RevealedRound[];
}

export interface PublicView {
  id: string;
  /** The rules that this game is played by. */
  rules: Rules;
  language: Language;
  pace: Pace;
  timeZone: string;
  dayPreset: DayPreset;
  quickRoundSeconds: number;
  callOuts: boolean;
  status: Status;
  /** Why the clock stands still, and the seats that it waits for. */
  hold: { reason: HoldReason; awaited: number[] } | null;
  /** Set while the game's end can be undone. `number` counts such times, from 1. */
  closing: { reason: Closing['reason']; number: number; undoMs: number } | null;
  phase: PublicPhase;
  phaseKey: string;
  /** The current round and attempt, from 1; 0 in the lobby. */
  round: number;
  attempt: number;
  /** Null outside an attempt and its job. */
  capo: number | null;
  /** The seats that a public step waits for. Always empty in a secret step. */
  awaited: number[];
  /** The wait that Klar can cut short now, and who has tapped it. Null once everybody has. */
  readiness: { wait: Wait; ready: number[] } | null;
  seats: PublicSeat[];
  /** The host's seat. */
  host: number | null;
  /** 0 until the deal. */
  golareCount: number;
  /** The optional roles that are in play. Who holds them is secret. */
  optionalRoles: OptionalRole[];
  score: Score;
  rounds: PublicRound[];
  ending: Ending | null;
}

export interface SideActionView {
  /** Uses that can still be made: this round, or for an investigation this game. */
  left: number;
  /** Why it would be refused now, or null if it is open. */
  refusal: RefusalCode | null;
  /** The seats it may be aimed at. */
  targets: number[];
}

/** The answer that a step still wants from a seat. */
export type Owed = 'team' | 'vote' | 'action' | 'guess';

export interface SeatView extends PublicView {
  seat: number;
  /** Null in the lobby. */
  role: Role | null;
  /** The other Golare that this seat knows as its partners. */
  fellowGolare: number[];
  /** The Golare whom this seat was told of as Högra Hand. */
  tipOff: number | null;
  /** Högra Hand's seat, for a role that is told it. */
  hograHand: number | null;
  owes: Owed | null;
  /** This seat's vote on the open ballot. */
  vote: Vote | null;
  /** This seat's secret actions, as pressed. */
  actions: { round: number; choice: Choice }[];
  /** `clue` is null until that round's actions close. */
  watches: { round: number; target: number; clue: Choice | null }[];
  investigation: { round: number; target: number; saysGolare: boolean } | null;
  /** This seat's marks or answer while Sista Chansen is open. */
  guess: { picks: number[]; confirmed: boolean } | null;
  sideActions: Record<'relay' | 'watch' | 'investigate', SideActionView>;
}

/** What storage indexes a game by. */
export interface GameSummary {
  status: Status;
  /** 0 in the lobby. */
  round: number;
  /** The people who hold a seat or may take theirs back. */
  players: number[];
}
