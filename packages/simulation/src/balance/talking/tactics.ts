/** A point in the game, by the score. Whatever waits for one happens before the next team is picked. */
export type ScorePoint =
  'start' | 'firstFailure' | 'thirdRound' | 'matchPoint' | 'lastChance' | 'never';

/** What the loyal have agreed on. The Golare know it, and go along with all that can be seen. */
export interface LoyalTactics {
  /** When the Spanings are asked and shared, one after another. */
  readonly asksAt: ScorePoint;
  /** The seat nearest even odds: of all, of those not yet asked about, or of the best team. */
  readonly asksAbout: 'doubted' | 'unchecked' | 'team' | 'neighbour';
  /** How often Högra Hand reports the true answer, which an Äkta does not always get. */
  readonly candour: number;
  /** When Högra Hand uses the tip-off. */
  readonly tellsAt: ScorePoint;
  /** `hint`: everybody names a suspect, as cover. `claim`: Högra Hand comes out. */
  readonly tellsBy: 'hint' | 'claim';
  /** How often Högra Hand's suspect is the tip-off. */
  readonly boldness: number;
  /** How often a Livvakt names the same suspect as Högra Hand. */
  readonly echo: number;
  /** Who answers in Sista Chansen. `objectors`: the spokesman, and those whom the table names. */
  readonly answers: 'everyone' | 'spokesman' | 'objectors';
}

/** How the Golare lie and sabotage. The loyal know these odds, and weigh every claim by them. */
export interface GolareTactics {
  /** The odds of sabotage by Ligan's points, then Aina's. Where none is given, it is certain. */
  readonly sabotage: readonly (readonly number[])[];
  /** How often a Golare's Spaning is said to have found a stranger, and a partner. */
  readonly spaning: Lies;
  /** How often a Golare's clue is said to point at a stranger, and at a partner. */
  readonly clue: Lies;
  /** How readily a Golare names a partner as its suspect, against 1 for a stranger. */
  readonly namesPartner: number;
  /** How many Golare claim to be Högra Hand when Högra Hand does. */
  readonly counterClaims: number;
}

export interface Lies {
  readonly stranger: number;
  readonly partner: number;
}

export interface Tactics {
  readonly loyal: LoyalTactics;
  readonly golare: GolareTactics;
}
