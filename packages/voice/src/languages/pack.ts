import type { Profile } from '@golare/behavior';
import type { GrudgeKind, Outcome, SequelKind, Side, Vote } from '@golare/game';
import type { DeedKey } from '../planning/observation.ts';
import type {
  Intensity,
  RemarkPlan,
  Stance,
  TriggerKind,
  Truth,
  WhisperPlan,
} from '../planning/plans.ts';
import type { Arc, Temper } from '../planning/story-schema.ts';
import type { Line } from './line.ts';

/**
 * Lines that can stand in for one another. `{who}` did the thing; `{other}` and `{whom}` are the
 * second player as subject and as object, and may turn into "you", as may `{third}`, whom a pair
 * spoke of. `{self}` is `{who}` as a reflexive, `{job}` the round's job, `{promised}` a promised
 * vote and `{cast}` its opposite. A line that claims more than its topic does is wrapped in `when`.
 * No line may guess a player's gender, and only a line about chat may mention talk or silence.
 */
export type Pool = readonly Line[];

type Spin = WhisperPlan['spin'];
type TipKind = NonNullable<WhisperPlan['tip']>['kind'];

/** How firmly a fact that was whispered stands, once the game is over. */
export type Reliability = 'sure' | 'sure_then' | 'unsure' | 'misheard' | 'withheld' | 'departed';

export interface Deed {
  /** The bare fact, to follow "that". `{who}` may be "you" here. */
  readonly clause: string;
  /** Told to somebody else, or to the group. */
  readonly about: Pool;
  /** Empty for news that only the one spoken of can get. */
  readonly toFace: Pool;
}

/** Each wraps a `{clause}`. */
export interface Frames {
  readonly about: Pool;
  readonly toFace: Pool;
  readonly hearsay: Pool;
  /** For a second piece of news, after the first. */
  readonly aside: Pool;
  readonly mission: Pool;
  readonly reveal: Pool;
}

export interface WhisperLines {
  /** Those under `any` suit every intensity. */
  readonly openers: Readonly<Record<Stance, Readonly<Record<Intensity | 'any', Pool>>>>;
  readonly triggers: Readonly<Record<Exclude<TriggerKind, 'slot'>, Pool>>;
  /** Back to the subject of the last whisper, or away from them. */
  readonly again: Pool;
  readonly moveOn: Pool;
  readonly closers: Readonly<Record<Stance, Pool>>;
  readonly onlyYou: Pool;
  readonly hero: Pool;
}

export interface GossipLines {
  /** Opinions, which add no fact. */
  readonly doubts: Readonly<Record<Intensity, Pool>>;
  readonly excuses: Pool;
  /** Invented details that turn a fact into a half truth. */
  readonly twists: Readonly<Record<Spin, Pool>>;
  readonly lies: Readonly<Record<Spin, Pool>>;
  /** A tip with some embroidery, about `{who}` or about the listener. */
  readonly tips: Readonly<Record<TipKind, Pool>>;
  readonly tipsOnYou: Readonly<Record<TipKind, Pool>>;
  readonly drama: Pool;
}

export interface RemarkLines {
  readonly callOuts: Readonly<Partial<Record<DeedKey, Pool>>>;
  readonly moods: Readonly<Record<Exclude<RemarkPlan['occasion'], 'call_out' | 'answer'>, Pool>>;
  /** To a line aimed at Guzman. They fit whatever it said. */
  readonly answers: Pool;
  /** The same, where the line named one other player. */
  readonly answersAbout: Pool;
  /** What follows a mood when there is no fact to tell. */
  readonly musings: Pool;
  readonly signOffs: Pool;
}

/** One a round, the same as in the screens' own text, which stands if a worker is late. */
export interface Heist {
  readonly name: string;
  readonly mission: readonly string[];
  readonly success: Pool;
  readonly fail: Pool;
}

/** What the money is for: the thread through one game. */
export interface Plot {
  readonly premise: string;
  /** By how many jobs have been won, or lost. */
  readonly gains: readonly string[];
  readonly setbacks: readonly string[];
  readonly endings: Readonly<Record<Side, string>>;
}

export interface StoryLines {
  readonly welcomes: Pool;
  readonly warnings: Pool;
  readonly arcs: Readonly<Record<Exclude<Arc, 'outset'>, Pool>>;
  readonly kaos: Pool;
  readonly finales: Readonly<Record<Side, Pool>>;
  readonly turned: Readonly<Record<Side, Pool>>;
}

/** About earlier games. Every line says so, and none may read as news of this game's deal. */
export interface GrudgeLines {
  readonly aloud: Readonly<Record<GrudgeKind, Pool>>;
  /** Follows those, to say that the roles have been dealt again. */
  readonly newDeal: Pool;
  /** To the second player if the grudge has two, and otherwise to the one whom it is about. */
  readonly whispered: Readonly<Record<GrudgeKind, Pool>>;
  /** Leads into the sequels. */
  readonly lastWords: Pool;
  readonly sequels: Readonly<Record<SequelKind, Pool>>;
}

export interface DebriefLines {
  readonly title: string;
  readonly verdicts: Readonly<Record<Truth | 'good_faith' | 'lie_on_fact', string>>;
  /** Each fills a verdict's `{fact}`. */
  readonly facts: Readonly<Record<Reliability, string>>;
  /** Stands for the name of a player whose seat has gone to another. */
  readonly someone: string;
  readonly signOffs: Readonly<Record<Truth, string>>;
}

/** The sentences that fill the blanks in the prompt files. */
export interface Briefing {
  /** Describes a player to the model. `stored` is the analysis's own note, which is Swedish. */
  readonly note: (profile: Profile, stored: string) => string;
  readonly events: string;
  readonly outcomes: Readonly<Record<Outcome, string>>;
  readonly tempers: Readonly<Record<Temper, string>>;
  readonly restOfTable: string;
  readonly triggers: Readonly<Record<TriggerKind, string>>;
  readonly stances: Readonly<Record<Stance, string>>;
  readonly intensities: Readonly<Record<Intensity, string>>;
  readonly angles: Readonly<Record<WhisperPlan['angle'], string>>;
  readonly truths: Readonly<Record<Truth, string>>;
  readonly spins: Readonly<Record<Spin, string>>;
  readonly drama: string;
  readonly again: string;
  readonly onlyYou: string;
  readonly hero: string;
  readonly excerpt: { readonly toAll: string; readonly toOne: string };
  readonly tips: Readonly<Record<TipKind, string>>;
  /** For a group that has switched call-outs off. */
  readonly nameless: string;
  /** Stands for every name in such a group. */
  readonly someone: string;
  readonly occasions: Readonly<Record<RemarkPlan['occasion'], string>>;
  readonly tasks: Readonly<Record<'opening' | 'mission' | Outcome | Side | 'turned', string>>;
  readonly retry: string;
}

/** All that Guzman needs to speak one language, apart from its prompt files and its guards. */
export interface VoicePack {
  readonly words: Readonly<Record<'you' | 'youAsObject' | 'yourself' | 'themself' | Vote, string>>;
  readonly deeds: Readonly<Record<DeedKey, Deed>>;
  readonly frames: Frames;
  readonly whispers: WhisperLines;
  readonly gossip: GossipLines;
  /**
   * Each whisper to a player takes theirs one step further. A later game may take a thread up where
   * it was left, so every step has to make sense to a player who missed those before it.
   */
  readonly obsessions: readonly (readonly string[])[];
  readonly remarks: RemarkLines;
  readonly jobs: readonly Heist[];
  readonly plots: readonly Plot[];
  readonly story: StoryLines;
  readonly grudges: GrudgeLines;
  readonly debrief: DebriefLines;
  readonly briefing: Briefing;
  /** The starts of words that show a chat line to be about the game. */
  readonly gameWords: RegExp;
}
