import {
  describeObservation,
  type HeardStatement,
  labelAt,
  markOf,
  type Observation,
  profileAt,
  type Scene,
  traitsOf,
} from '@golare/voice';
import { utcTimeOf } from './utc-time.ts';

/** One thing that a text tells, and what that rests on. */
export interface ExplainedTopic {
  /** Its part in the text, such as "Gossip". */
  readonly part: string;
  readonly kind: string;
  readonly sentence: string;
  readonly evidence: readonly string[];
}

const VALUES: Record<NonNullable<HeardStatement['value']>, string> = {
  akta: 'Äkta',
  golare: 'a Golare',
  hogra_hand: 'Högra Hand',
  clean: 'clean',
  ja: 'JA',
  nej: 'NEJ',
};

const STATED: Record<HeardStatement['kind'], (about: string, value: string) => string> = {
  accuses: (about) => `accused ${about}`,
  vouches: (about) => `vouched for ${about}`,
  claims_role: (_, value) => `claimed to be ${value}`,
  reports_spaning: (about, value) => `said that a Spaning showed ${about} to be ${value}`,
  promises_vote: (_, value) => `promised to vote ${value}`,
  wants_on_team: (about) => `wanted ${about} on the team`,
  wants_off_team: (about) => `wanted ${about} off the team`,
  says_away: () => 'said that they would be away',
};

export function explainTopic(scene: Scene, part: string, seen: Observation): ExplainedTopic {
  const { source } = traitsOf(seen);
  const restsOnTable = source === 'table' || seen.attempt !== undefined;
  const evidence = [
    ...(seen.lineIds ?? []).map((lineId) => statedIn(scene, lineId)),
    ...(restsOnTable ? ballotsBehind(scene, seen) : []),
    ...(['chat', 'silence', 'change'].includes(source) ? habitsOf(scene, seen.seat) : []),
  ];
  return { part, kind: seen.kind, sentence: describeObservation(scene, seen), evidence };
}

function statedIn(scene: Scene, lineId: number): string {
  const all = scene.statements.filter((said) => said.lineId === lineId);
  const [first] = all;
  if (!first) return `A line whose statements have been erased: ${markOf(lineId)}`;
  const deeds = all.map(({ kind, about, value }) =>
    STATED[kind](about === null ? '' : labelAt(scene, about), value ? VALUES[value] : ''),
  );
  const when = `${first.round === 0 ? 'In the lobby' : `In round ${first.round}`}, at ${utcTimeOf(first.at)}`;
  return `${when}, ${labelAt(scene, first.seat)} ${deeds.join(' and ')}: ${markOf(lineId)}`;
}

function ballotsBehind(scene: Scene, seen: Observation): string[] {
  const namesOf = (seats: readonly number[]): string =>
    seats.map((seat) => labelAt(scene, seat)).join(', ') || 'nobody';
  // A habit at the table rests on every round so far.
  const isHabit = traitsOf(seen).source === 'table' && traitsOf(seen).standing;
  const rounds = scene.view.rounds.filter(({ number }) => isHabit || number === seen.round);
  const facts = rounds.flatMap(({ number: round, attempts, outcome }) => [
    ...attempts
      .filter(({ number }) => number === (seen.attempt ?? number))
      .map(({ number, capo, team, votes, result }) => {
        const opening = `In round ${round}, attempt ${number}, ${labelAt(scene, capo)}`;
        if (result === 'timed_out') return `${opening} picked no team in time.`;
        const cast = (vote: string): string =>
          namesOf(votes.flatMap((given, seat) => (given === vote ? seat : [])));
        return `${opening} picked ${namesOf(team)}, which was ${result}. JA: ${cast('ja')}. NEJ: ${cast('nej')}.`;
      }),
    ...(outcome ? [`The outcome of round ${round} was: ${outcome}.`] : []),
  ]);
  return facts.length > 0 ? facts : [`No ballot of round ${seen.round} had closed yet.`];
}

function habitsOf(scene: Scene, seat: number): string[] {
  const profile = profileAt(scene, seat);
  if (!profile) return [];
  const { stats, tones, anomalies } = profile;
  const last = stats.hoursSinceLast?.toFixed(1);
  const byTone = Object.entries(tones).map(([tone, lines]) => `${lines} ${tone}`);
  return [
    `Lines by ${labelAt(scene, seat)}: ${stats.roundMessages} in this round, and ${stats.messages} in the game (${byTone.join(', ')}).`,
    ...(last ? [`The last was ${last} game hours earlier.`] : []),
    ...anomalies.map(({ kind, severity }) => `The analysis found: ${kind} (${severity}).`),
  ];
}
