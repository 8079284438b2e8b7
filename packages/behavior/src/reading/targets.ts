import type { ChatLine, Reading } from '../shapes.ts';
import { chargeOf } from './charge.ts';
import type { Clause, Word } from './parse.ts';

const TAG_WEIGHT = 2;
const NAME_WEIGHT = 1;

/** How much a clause speaks against the person at `index`. Near words count the most. */
function suspicionAt({ words }: Clause, index: number): number {
  let suspicion = 0;
  for (const [at, word] of words.entries()) {
    // What follows a name is said of it; what comes before may only be done to it.
    suspicion += (chargeOf(word) * (at > index ? 3 : 2)) / (Math.abs(at - index) + 1);
  }
  const isWitness =
    words[index + 1]?.wordClass === 'says' || words[index + 1]?.wordClass === 'thinks';
  const isVictim = words
    .slice(Math.max(0, index - 3), index)
    .some((word) => word.wordClass === 'blames');
  const isRuledOut = words[index - 1]?.wordClass === 'not';
  return suspicion - Number(isWitness) / 2 - Number(isVictim) - Number(isRuledOut);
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
  clauses: Clause[],
  mentions: Map<string, number>,
): string | null {
  const [firstNamed] = mentions.keys();
  const addressee = line.replyTo ?? firstNamed;
  const suspicions = new Map<string, number>();
  for (const clause of clauses) {
    for (const [index, word] of clause.words.entries()) {
      const id = word.party === 'you' ? addressee : word.playerId;
      if (!id || !mentions.has(id)) continue;
      const start = suspicions.get(id) ?? (mentions.get(id) ?? 0) / 4;
      suspicions.set(id, start + suspicionAt(clause, index));
    }
  }
  // The sort is stable, so the first one named wins a tie.
  const [likeliest] = [...suspicions].sort(([, a], [, b]) => b - a);
  if (likeliest) return likeliest[0];
  const meansAnother = clauses.some(({ words }) =>
    words.some(({ party }) => party === 'player' || party === 'someone'),
  );
  const marked = line.mentions?.find((id) => mentions.has(id));
  return marked ?? (meansAnother ? null : (firstNamed ?? null));
}

/** Whom a line names or answers among the seated, and which of them it would be accusing. */
export function findTargets(
  line: ChatLine,
  clauses: Clause[],
  seated: ReadonlySet<string>,
): Pick<Reading, 'subject' | 'mentions'> {
  const words = clauses.flatMap((clause) => clause.words);
  const mentions = new Map(
    [...findMentions(line, words)].filter(([id]) => id !== line.from && seated.has(id)),
  );
  return {
    subject: mentions.size > 0 ? findSubject(line, clauses, mentions) : null,
    mentions: [...mentions].map(([id, weight]) => ({ id, weight })),
  };
}
