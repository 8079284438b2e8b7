import { type Statement, statementSchema } from '../../shapes.ts';
import { compileGraph } from './graph.ts';
import { mergeNodes, type PatternState } from './states.ts';
import { compileVocabulary, type Vocabulary, type VocabularyFile } from './vocabulary.ts';

/** What a rule can give besides a statement. docs/analysis.md says what each means. */
const FRAMES = [
  'own',
  'doubted',
  'unowned',
  'unsure',
  'supposed',
  'aside',
  'joke',
  'no_frame',
] as const;
const QUESTIONS = ['asks_who', 'asks_team', 'asks_vote'] as const;
const CUES = ['accusing', 'defending', 'own_spaning', 'to_guzman', ...QUESTIONS] as const;
const HINTS = ['hint', 'protest'] as const;
const SIGNALS = [...FRAMES, ...CUES, ...HINTS, 'nothing'] as const;

export interface Effect {
  kind: Statement['kind'] | (typeof SIGNALS)[number];
  value: Statement['value'];
}

/** When a rule holds. */
interface Conditions {
  /** It holds in a question too, as a suggestion or a protest does. */
  asked?: boolean | undefined;
  /** It holds only where the line before has not asked about something else. */
  terse?: boolean | undefined;
  /** It holds only in a line that has one of the game's words. */
  inGame?: boolean | undefined;
  /** It holds only as the whole of a line. */
  alone?: boolean | undefined;
  /** It holds only as the whole of an answer to this kind of question. */
  answers?: string | undefined;
  /** It holds only where the line before has a match that gives this. */
  after?: string | undefined;
}

interface RuleEntry extends Conditions {
  about: string;
  /** A kind of statement with its value, such as "promises_vote ja", or a signal. */
  gives: string;
  /** What it gives when it is negated. Without this it gives nothing then. */
  denied?: string | undefined;
  /** How much a hint or a protest counts. */
  weight?: number | undefined;
  patterns: string[];
}

/** A language's `patterns.json`, with the word lists of its `lexicon.json`. */
export interface GrammarFile extends VocabularyFile {
  /** Words that may be another before a verb: "ja litar" is "jag litar". */
  beforeVerb: Record<string, string>;
  parts: Record<string, string>;
  rules: RuleEntry[];
}

export interface Rule extends Conditions {
  gives: Effect;
  denied: Effect | undefined;
  weight: number | undefined;
  isFrame: boolean;
  isHint: boolean;
}

export interface Grammar {
  root: PatternState<Rule>;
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

export const isQuestion = (kind: string): boolean => QUESTIONS.some((each) => each === kind);

function ruleOf(entry: RuleEntry): Rule {
  const { gives, denied, weight, asked, terse, inGame, alone, answers, after } = entry;
  if (answers !== undefined && !isQuestion(answers)) {
    throw new Error(`A rule cannot answer "${answers}". Name one of ${QUESTIONS.join(', ')}.`);
  }
  return {
    gives: effectOf(gives),
    denied: denied === undefined ? undefined : effectOf(denied),
    weight,
    isFrame: FRAMES.some((frame) => frame === gives),
    isHint: HINTS.some((hint) => hint === gives),
    asked,
    terse,
    inGame,
    alone,
    answers,
    after: after && effectOf(after).kind,
  };
}

export function compileGrammar(file: GrammarFile): Grammar {
  const patterns = file.rules.flatMap((entry) => {
    const rule = ruleOf(entry);
    return entry.patterns.map((pattern): [string, Rule] => [pattern, rule]);
  });
  const { root, labels } = compileGraph({
    parts: file.parts,
    terms: Object.keys(file.terms),
    patterns,
  });
  return {
    root: mergeNodes(root),
    vocabulary: compileVocabulary(file, labels),
    beforeVerb: new Map(Object.entries(file.beforeVerb)),
  };
}
