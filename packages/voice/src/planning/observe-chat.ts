import type { AnomalyKind, Profile } from '@golare/behavior';
import { profileAt, type Scene } from '../scene.ts';
import type { Observation, ObservationKind } from './observation.ts';

const CHANGES: Readonly<Record<AnomalyKind, ObservationKind>> = {
  'plötsligt tyst': 'went_quiet',
  'blir tystare': 'fading',
  aggressionstopp: 'lashed_out',
  'plötsligt aktiv': 'woke_up',
};

/** The fewest lines that show a relationship, since a single one may be misread. */
const MIN_ACCUSATIONS = 2;

/** What the chat shows of those who are listened to. */
export function observeChat(scene: Scene): Observation[] {
  const { round, seats } = scene.view;
  const habits = seats.flatMap(({ seat }) => {
    const profile = profileAt(scene, seat);
    if (!profile) return [];
    const kinds = [mannerOf(profile), silenceOf(profile, scene)].filter((kind) => kind !== null);
    return [...kinds.map((kind) => ({ kind, seat, round })), ...changesOf(profile, seat, scene)];
  });
  return [...habits, ...relationships(scene)];
}

function mannerOf(profile: Profile): ObservationKind | null {
  const { primaryTone, secondaryTone, activity, tones, stats, anomalies, longSilence } = profile;
  // A manner would contradict the news that it has changed.
  if (anomalies.length > 0 || longSilence) return null;
  const blend = [primaryTone, secondaryTone];
  if (blend.includes('defensiv') && tones.defensiv >= 2) return 'defensive';
  if (blend.includes('kaotisk') && tones.kaotisk >= 2) return 'chaotic';
  if (activity === 'hög') return 'chatty';
  return stats.roundMessages > 0 && tones.neutral === stats.messages ? 'calm' : null;
}

function silenceOf(profile: Profile, { hearing }: Scene): ObservationKind | null {
  if (!hearing) return null;
  if (profile.neverSpoke) return 'never_spoke';
  return profile.longSilence ? 'long_silence' : null;
}

function changesOf({ anomalies }: Profile, seat: number, { view, hearing }: Scene): Observation[] {
  if (!hearing) return [];
  return anomalies.map(({ kind, severity }) => ({
    kind: CHANGES[kind],
    seat,
    round: view.round,
    drastic: severity === 'high',
  }));
}

function relationships(scene: Scene): Observation[] {
  const { round, seats } = scene.view;
  const seatOf = (id: string): number => seats.findIndex(({ userId }) => String(userId) === id);
  const arrows = scene.analysis.accusations
    .filter(({ count }) => count >= MIN_ACCUSATIONS)
    .map(({ from, to }) => ({ seat: seatOf(from), other: seatOf(to) }))
    .filter(({ seat, other }) => other >= 0 && profileAt(scene, seat));
  const points = (from: number, to: number): boolean =>
    arrows.some(({ seat, other }) => seat === from && other === to);
  // Accusations come most frequent first, so this is each accuser's main target.
  const main = arrows.filter((arrow) => arrow === arrows.find(({ seat }) => seat === arrow.seat));

  return main.flatMap(({ seat, other }): Observation[] => [
    { kind: 'accuses', seat, other, round },
    ...(points(other, seat) ? [{ kind: 'feud' as const, seat, other, round }] : []),
    ...main
      .filter((ally) => ally.other === other && ally.seat !== seat)
      .map((ally) => ({ kind: 'same_target' as const, seat, other: ally.seat, round })),
  ]);
}
