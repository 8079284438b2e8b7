import type { AnomalyKind, Profile } from '@golare/behavior';
import { profileAt, type Scene } from '../scene.ts';
import type { Observation, ObservationKind } from './observation.ts';
import { isHostile } from './said/opinions.ts';

const CHANGES: Readonly<Record<AnomalyKind, ObservationKind>> = {
  'plötsligt tyst': 'went_quiet',
  'blir tystare': 'fading',
  aggressionstopp: 'lashed_out',
  'plötsligt aktiv': 'woke_up',
};

const MIN_CALM_LINES = 3;

/** How those who are listened to write, and how that has changed. */
export function observeChat(scene: Scene): Observation[] {
  const { round, seats } = scene.view;
  return seats.flatMap(({ seat }) => {
    const profile = profileAt(scene, seat);
    if (!profile) return [];
    const kinds = [mannerOf(profile, seat, scene), silenceOf(profile, scene)].filter(
      (kind) => kind !== null,
    );
    return [...kinds.map((kind) => ({ kind, seat, round })), ...changesOf(profile, seat, scene)];
  });
}

function mannerOf(profile: Profile, seat: number, { statements }: Scene): ObservationKind | null {
  const { primaryTone, secondaryTone, activity, tones, stats, anomalies, longSilence } = profile;
  // A manner would contradict the news that it has changed.
  if (anomalies.length > 0 || longSilence) return null;
  const blend = [primaryTone, secondaryTone];
  if (blend.includes('defensiv') && tones.defensiv >= 2) return 'defensive';
  if (blend.includes('kaotisk') && tones.kaotisk >= 2) return 'chaotic';
  if (activity === 'hög') return 'chatty';
  const isMild =
    tones.neutral === stats.messages &&
    !statements.some((said) => said.seat === seat && isHostile(said));
  return stats.roundMessages >= MIN_CALM_LINES && isMild ? 'calm' : null;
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
