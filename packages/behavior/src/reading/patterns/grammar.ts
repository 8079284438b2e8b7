import { type Statement, statementSchema } from '../../shapes.ts';
import { compileGraph, type PatternNode } from './graph.ts';
import { compileVocabulary, type Vocabulary, type VocabularyFile } from './vocabulary.ts';

/** What a rule can give besides a statement. docs/analysis.md says what each means. */
const FRAMES = ['own', 'doubted', 'unowned', 'supposed', 'aside', 'joke', 'no_frame'] as const;
const CUES = [
  'accusing',
  'defending',
  'own_spaning',
  'to_guzman',
  'asks_who',
  'asks_team',
] as const;
const SIGNALS = [...FRAMES, ...CUES, 'nothing'] as const;

export interface Effect {
  kind: Statement['kind'] | (typeof SIGNALS)[number];
  value: Statement['value'];
}

/** A language's `patterns.json`. */
export interface GrammarFile extends VocabularyFile {
  /** Words that are another before a verb: "ja litar" is "jag litar". */
  beforeVerb: Record<string, string>;
  parts: Record<string, string>;
  rules: {
    about: string;
    /** A kind of statement with its value, such as "promises_vote ja", or a signal. */
    gives: string;
    /** What it gives when it is negated. Without this it gives nothing then. */
    denied?: string;
    /** It holds in a question too, as a suggestion or a protest does. */
    asked?: boolean;
    /** It means this only where the line before has not asked about something else. */
    terse?: boolean;
    patterns: string[];
  }[];
}

export interface Rule {
  gives: Effect;
  denied: Effect | undefined;
  asked: boolean;
  terse: boolean;
  isFrame: boolean;
}

export interface Grammar {
  root: PatternNode<Rule>;
  vocabulary: Vocabulary;
  beforeVerb: ReadonlyMap<string, string>;
}

function effectOf(text: string): Effect {
  const [kind, value = null] = text.split(' ');
  const signal = SIGNALS.find((each) => each === text);
  if (signal) return { kind: signal, value: null };
  const statement = statementSchema.safeParse({ kind, value, about: null }).data;
  if (!statement) throw new Error(`A rule cannot give "${text}". Name a statement or a signal.`);
  return { kind: statement.kind, value: statement.value };
}

export function compileGrammar(file: GrammarFile): Grammar {
  const patterns = file.rules.flatMap(
    ({ gives, denied, asked = false, terse = false, patterns }) => {
      const rule: Rule = {
        gives: effectOf(gives),
        denied: denied === undefined ? undefined : effectOf(denied),
        asked,
        terse,
        isFrame: FRAMES.some((frame) => frame === gives),
      };
      return patterns.map((pattern): [string, Rule] => [pattern, rule]);
    },
  );
  const { root, labels } = compileGraph({
    parts: file.parts,
    terms: Object.keys(file.terms),
    patterns,
  });
  return {
    root,
    vocabulary: compileVocabulary(file, labels),
    beforeVerb: new Map(Object.entries(file.beforeVerb)),
  };
}
