import type { ChatLine, Reading } from '../shapes.ts';
import type { ParsedLine } from './parse.ts';
import type { Word } from './words.ts';

const TAG_WEIGHT = 2;
const NAME_WEIGHT = 1;

/** A name's place in its clause tells a witness, a victim and an exception from a suspect. */
function standingAt(words: readonly Word[], index: number): number {
  const next = words[index + 1]?.wordClass;
  const before = words.slice(Math.max(0, index - 3), index).map(({ wordClass }) => wordClass);
  const isWitness = next === 'says' || next === 'thinks' || (index === 0 && next === 'i');
  const isVictim = before.includes('blames');
  const isRuledOut = before.at(-1) === 'not';
  const isContrasted = words[0]?.wordClass === 'but';
  return (Number(isContrasted) - Number(isWitness) - Number(isRuledOut)) / 2 - Number(isVictim);
}

/** Whom each word stands for: "du" is the addressee, and "hon" the last one named. */
function findReferents(words: Word[], addressee: string | undefined): Map<Word, string> {
  const referents = new Map<Word, string>();
  let lastNamed: string | undefined;
  for (const word of words) {
    if (word.party === 'player') lastNamed = word.playerId ?? undefined;
    const isNamed = word.party === 'player' || word.party === 'third';
    const id = word.party === 'you' ? addressee : isNamed ? lastNamed : undefined;
    if (id !== undefined) referents.set(word, id);
  }
  return referents;
}

function findMentions(line: ChatLine, words: Word[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { playerId, tagged } of words) {
    if (playerId === null) continue;
    weights.set(playerId, tagged ? TAG_WEIGHT : (weights.get(playerId) ?? NAME_WEIGHT));
  }
  for (const id of line.mentions ?? []) weights.set(id, TAG_WEIGHT);
  if (line.replyTo) weights.set(line.replyTo, TAG_WEIGHT);
  return weights;
}

/** "Du" is whoever is answered, or else the first one named. */
function findSubject(
  line: ChatLine,
  parsed: ParsedLine,
  mentions: Map<string, number>,
): string | null {
  const [firstNamed] = mentions.keys();
  const referents = findReferents(parsed.words, line.replyTo ?? firstNamed);
  const suspicions = new Map<string, number>();
  const raise = (word: Word | undefined, amount: number): void => {
    const id = word && referents.get(word);
    const weight = id === undefined ? undefined : mentions.get(id);
    if (id !== undefined && weight) suspicions.set(id, (suspicions.get(id) ?? weight / 4) + amount);
  };
  for (const { words } of parsed.clauses) {
    for (const [index, word] of words.entries()) {
      if (word.party) raise(word, standingAt(words, index));
    }
  }
  for (const { about, charge, frame } of parsed.claims) {
    // What someone only says of themself does not clear them.
    if (frame !== 'says' || charge > 0) raise(about, frame === 'stated' ? 1.5 * charge : charge);
  }
  // The sort is stable, so the first one named wins a tie.
  const [likeliest] = [...suspicions].sort(([, a], [, b]) => b - a);
  if (likeliest) return likeliest[0];
  const meansAnother = parsed.words.some(({ party }) => party === 'player' || party === 'someone');
  const marked = line.mentions?.find((id) => mentions.has(id));
  return marked ?? (meansAnother ? null : (firstNamed ?? null));
}

/** Whom a line names or answers among the seated, and which of them it would be accusing. */
export function findTargets(
  line: ChatLine,
  parsed: ParsedLine,
  seated: ReadonlySet<string>,
): Pick<Reading, 'subject' | 'mentions'> {
  const mentions = new Map(
    [...findMentions(line, parsed.words)].filter(([id]) => id !== line.from && seated.has(id)),
  );
  return {
    subject: mentions.size > 0 ? findSubject(line, parsed, mentions) : null,
    mentions: [...mentions].map(([id, weight]) => ({ id, weight })),
  };
}
