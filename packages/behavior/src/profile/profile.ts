import { ratio } from '../arithmetic.ts';
import { type Counter, TONES } from '../shapes.ts';
import { findAnomalies } from './anomalies.ts';
import type { PlayerCounters } from './player-counters.ts';
import { excuseOf, hasNeverSpoken, isLongSilent } from './presence.ts';
import type { ActivityLevel, AnalysisInput, Profile, Stats, Target } from './types.ts';

const MIN_MENTIONS = 2;

function statsOf({ player, total, current }: PlayerCounters, input: AnalysisInput): Stats {
  const hoursSince = (at: number): number => Math.max(0, input.hoursBetween(at, input.now));
  return {
    messages: total.messages,
    roundMessages: current.messages,
    meanLength: ratio(total.characters, total.messages),
    hoursSinceLast: total.lastAt === undefined ? null : hoursSince(total.lastAt),
    messagesPerHour: total.messages / Math.max(1, hoursSince(player.heardSince)),
    exclamationShare: ratio(total.exclamations, total.messages),
    questionShare: ratio(total.questions, total.messages),
  };
}

/** Most chat is neutral, so a tone colours a player well before it is their most common one. */
function blendOf({ messages, tones }: Counter): Pick<Profile, 'primaryTone' | 'secondaryTone'> {
  const [first, second] = TONES.filter(
    (tone) => tone !== 'neutral' && tones[tone] >= Math.max(1, 0.15 * messages),
  ).sort((a, b) => tones[b] - tones[a]);
  if (!first) return { primaryTone: 'neutral', secondaryTone: null };
  if (tones[first] >= tones.neutral / 2)
    return { primaryTone: first, secondaryTone: second ?? null };
  return { primaryTone: 'neutral', secondaryTone: tones[first] >= 2 ? first : null };
}

function targetsOf({ player, total }: PlayerCounters, input: AnalysisInput): Target[] {
  const mentions = new Map(Object.entries(total.mentions));
  const weights = new Map(Object.entries(total.mentionWeights));
  const accuses = new Map(Object.entries(total.accuses));
  const weightOf = ({ id }: Target): number => weights.get(id) ?? 0;
  return [...input.players, ...(input.others ?? [])]
    .map(({ id }) => ({ id, mentions: mentions.get(id) ?? 0, accusations: accuses.get(id) ?? 0 }))
    .filter((target) => target.id !== player.id && target.mentions >= MIN_MENTIONS)
    .sort((a, b) => b.accusations - a.accusations || weightOf(b) - weightOf(a));
}

function activityOf({ total, current }: PlayerCounters): ActivityLevel {
  if (total.messages === 0) return 'inaktiv';
  if (current.messages >= 7) return 'hög';
  return current.messages >= 3 ? 'medel' : 'låg';
}

export function buildProfile(
  counters: PlayerCounters,
  everyone: PlayerCounters[],
  input: AnalysisInput,
): Profile {
  const neverSpoke = hasNeverSpoken(counters, input);
  return {
    id: counters.player.id,
    stats: statsOf(counters, input),
    tones: counters.total.tones,
    ...(neverSpoke ? { primaryTone: 'tyst', secondaryTone: null } : blendOf(counters.total)),
    targets: targetsOf(counters, input),
    anomalies: findAnomalies(counters, everyone, input),
    longSilence: isLongSilent(counters, everyone, input),
    neverSpoke,
    excuse: excuseOf(counters, input),
    activity: activityOf(counters),
  };
}
