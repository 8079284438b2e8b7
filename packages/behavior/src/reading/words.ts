/** Who a word stands for. `player` is another player's name; the rest are lexicon classes. */
export const PARTIES = ['i', 'me', 'you', 'several', 'third', 'someone', 'player'] as const;
export type Party = (typeof PARTIES)[number];

export interface Word {
  /** In standard spelling, with no accents or doubled letters. */
  form: string;
  wordClass: string | undefined;
  party: Party | undefined;
  /** For a name that fits one player. */
  playerId: string | null;
  tagged: boolean;
  negated: boolean;
  quoted: boolean;
}

export interface Clause {
  words: Word[];
  question: boolean;
}
