import { cutAtGrapheme } from '../capture.ts';
import type { AnomalyKind, PlayerNotes, RosterEntry } from '../shapes.ts';
import type { Profile } from './types.ts';

const MAX_TOKENS_EACH = 50;
const MAX_TOKENS_IN_ALL = 450;

/**
 * Text with an upper bound on its o200k tokens. A tokenizer weighs megabytes, so the fixed words
 * carry their known cost, and a name counts one token a byte, which no text exceeds.
 */
interface Costed {
  text: string;
  tokens: number;
}

const NEVER_SPOKE: Costed = { text: 'inaktiv', tokens: 3 };
const PRESENT: Costed = { text: 'närvarande', tokens: 4 };
const UNKNOWN: Costed = { text: 'okänd', tokens: 3 };
const SHRUNK: Costed = { text: 'låg aktivitet', tokens: 4 };
const TARGET_HEADING: Costed = { text: 'Riktar sig mot: ', tokens: 7 };
const ANOMALY_TOKENS: Record<AnomalyKind, number> = {
  'plötsligt tyst': 6,
  aggressionstopp: 3,
  'plötsligt aktiv': 5,
  'blir tystare': 4,
};

const utf8 = new TextEncoder();
const tokensIn = (parts: Costed[]): number => parts.reduce((sum, part) => sum + part.tokens, 0);

function joinFields(fields: (Costed | null)[]): Costed {
  const present = fields.filter((field) => field !== null);
  return {
    text: present.map(({ text }) => text).join(' | '),
    tokens: tokensIn(present) + present.length - 1,
  };
}

function toneField({ primaryTone, secondaryTone }: Profile): Costed {
  return secondaryTone
    ? { text: `Ton: ${primaryTone}/${secondaryTone}`, tokens: 10 }
    : { text: `Ton: ${primaryTone}`, tokens: 6 };
}

function activityField({ activity, stats, excuse }: Profile): Costed | null {
  if (activity === 'låg' && excuse) return null;
  const count = String(stats.roundMessages);
  return { text: `Aktivitet: ${activity} (${count} msg)`, tokens: 8 + Math.ceil(count.length / 3) };
}

function anomalyField({ anomalies }: Profile): Costed | null {
  if (anomalies.length === 0) return null;
  return {
    text: `Anomali: ${anomalies.map(({ kind }) => kind).join(', ')}`,
    tokens: anomalies.reduce((sum, { kind }) => sum + ANOMALY_TOKENS[kind] + 1, 3),
  };
}

/** The @username if all of it fits, else as much of the name as does. */
function labelWithin({ name, username }: RosterEntry, bytes: number): string {
  const tag = username ? `@${username.replace(/^@/, '')}` : '';
  if (tag && utf8.encode(tag).length <= bytes) return tag;
  // A name must not be able to pass for another field, or for a quotation.
  let label = name.replace(/[\p{Cc}\s|"“”]+/gu, ' ').trim();
  while (label && utf8.encode(label).length > bytes) label = cutAtGrapheme(label, label.length - 1);
  return label.trimEnd();
}

function targetField(target: RosterEntry | undefined, tokensLeft: number): Costed | null {
  const label = target && labelWithin(target, tokensLeft - TARGET_HEADING.tokens);
  if (!label) return null;
  return {
    text: TARGET_HEADING.text + label,
    tokens: TARGET_HEADING.tokens + utf8.encode(label).length,
  };
}

/** The note of someone whose lines say nothing of how much they take part. */
function excusedNote({ excuse }: Profile): Costed {
  return excuse === 'present' ? PRESENT : UNKNOWN;
}

function renderNote(profile: Profile, seats: readonly RosterEntry[]): Costed {
  if (profile.neverSpoke) return NEVER_SPOKE;
  if (profile.activity === 'inaktiv') return excusedNote(profile);
  const lead = joinFields([toneField(profile), activityField(profile)]);
  const anomaly = anomalyField(profile);
  const tokensLeft = MAX_TOKENS_EACH - joinFields([lead, anomaly]).tokens - 1;
  const target = seats.find(({ id }) => id === profile.targets[0]?.id);
  return joinFields([lead, targetField(target, tokensLeft), anomaly]);
}

/** One note a player. Past the limit for all, the least active shrink; an anomaly goes last. */
export function renderNotes(profiles: Profile[], seats: readonly RosterEntry[]): PlayerNotes {
  const notes = new Map(profiles.map((profile) => [profile.id, renderNote(profile, seats)]));
  const leastNotable = profiles
    .filter(({ activity }) => activity !== 'inaktiv')
    .sort(
      (a, b) =>
        Math.sign(a.anomalies.length) - Math.sign(b.anomalies.length) ||
        a.stats.roundMessages - b.stats.roundMessages ||
        a.stats.messages - b.stats.messages,
    );
  let tokens = tokensIn([...notes.values()]);
  for (const profile of leastNotable) {
    if (tokens <= MAX_TOKENS_IN_ALL) break;
    const shrunk = profile.excuse ? excusedNote(profile) : SHRUNK;
    tokens += shrunk.tokens - (notes.get(profile.id)?.tokens ?? 0);
    notes.set(profile.id, shrunk);
  }
  return Object.fromEntries([...notes].map(([id, { text }]) => [id, text]));
}
