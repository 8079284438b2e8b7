import type { Profile } from '@golare/behavior';
import type { Briefing } from '../pack.ts';

const TONES = {
  anklagande: 'accusing',
  defensiv: 'defensive',
  kaotisk: 'chaotic',
  neutral: 'neutral',
  tyst: 'silent',
};
const ACTIVITY = { hög: 'high', medel: 'medium', låg: 'low' };
const ANOMALIES = {
  'plötsligt tyst': 'suddenly quiet',
  aggressionstopp: 'aggression spike',
  'plötsligt aktiv': 'suddenly active',
  'blir tystare': 'growing quieter',
};

function note(profile: Profile): string {
  const { activity, primaryTone, secondaryTone, anomalies, excuse } = profile;
  if (profile.neverSpoke) return 'inactive';
  if (activity === 'inaktiv') return excuse === 'present' ? 'present' : 'unknown';
  const tones = [primaryTone, secondaryTone].flatMap((tone) => (tone ? TONES[tone] : []));
  return [
    `Tone: ${tones.join('/')}`,
    ...(activity === 'låg' && excuse ? [] : [`Activity: ${ACTIVITY[activity]}`]),
    ...anomalies.map(({ kind }) => `Anomaly: ${ANOMALIES[kind]}`),
  ].join(' | ');
}

export const briefing: Briefing = {
  note,
  events: 'today is {job}. Gang {ligan}, Cops {aina}. {result}',
  outcomes: { success: '{job} came off', fail: '{job} failed', kaos_fail: '{job} ended in chaos' },
  tempers: {
    hungry: 'You are eager.',
    smug: 'You are smug.',
    wary: 'You are wary.',
    furious: 'You are furious.',
    paranoid: 'You see betrayal everywhere.',
  },
  restOfTable: 'otherwise nothing special',
  triggers: {
    slot: '',
    failed_job: 'A job has just failed.',
    kaos: 'The day has just ended in chaos.',
    close_vote: 'A ballot has just hung on one vote.',
  },
  stances: { confronting: 'Lean on them.', conspiring: 'Conspire.', confiding: 'Confide.' },
  intensities: { vague: 'Be vague.', specific: 'Be specific.', pointed: 'Be sharp and desperate.' },
  angles: { face: 'Say to their face', hearsay: 'Say that people have noticed' },
  truths: {
    truth: 'Invent nothing about the players.',
    half_truth: 'Add one invented detail about {who}.',
    lie: 'Invent a lie about what {who} did outside the chat.',
  },
  spins: { against: 'Cast doubt on {who}.', for: 'Stand up for {who}.' },
  drama: 'Make a big thing of it.',
  again: 'You brought up {who} last time too.',
  onlyYou: 'Say that the recipient is the only one you trust.',
  hero: 'Hint that someone, unnamed, plays the hero too hard.',
  excerpt: { toAll: '{who}: {text}', toOne: '{who} to {other}: {text}' },
  tips: {
    suspect: 'Embroider on a secret source having warned you about {who}.',
    trusted: 'Embroider on a secret source having vouched for {who}.',
  },
  nameless: 'Name no player.',
  someone: 'Somebody',
  occasions: {
    call_out: 'Call the player out, teasingly.',
    answer: '',
    tense: 'The mood is tense. Stoke it.',
    nervous: 'People are nervous. Enjoy it.',
    friendly: 'It was friendly and has petered out. Disturb the peace.',
    quiet: 'It is quiet. Wake them up.',
    table: 'Give them something to argue about.',
  },
  tasks: {
    opening: 'Welcome the Gang, say why you need money and that someone is informing.',
    mission: 'Present {job} in your own words: {setting}',
    success: 'Tell how {job} came off.',
    fail: 'Tell how {job} failed because the Cops were tipped off. Blame nobody by name.',
    kaos_fail: 'Tell how {job} never happened, because no crew was approved.',
    ligan: 'End the story happily: you got away with it. Name no players.',
    aina: 'End the story unhappily: you were caught. Name no players.',
    turned: 'It all turned at the last moment.',
  },
  retry: 'Your last reply broke the rules. Write a new, shorter one.',
};
