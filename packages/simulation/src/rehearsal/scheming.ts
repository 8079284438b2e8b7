import type { Language, PublicView, Random, Step } from '@golare/game';
import { type Writer, withName } from './chatter.ts';

interface Scheme extends Readonly<Record<Language, string>> {
  /** The step at whose start it may be written, and the odds of that for each writer. */
  readonly step: Step;
  readonly odds: number;
  /** Who `{name}` is. */
  readonly about?: 'rival' | 'friend';
}

/** Those who write less in a day keep out of it, so that their silence still shows. */
const LEAST_LINES = 5;

// biome-ignore format: One scheme a line reads as a table.
const SCHEMES: readonly Scheme[] = [
  { step: 'vote', odds: 0.12, sv: 'du får mitt ja', en: "I'm voting yes" },
  { step: 'vote', odds: 0.08, sv: 'jag röstar nej på det här', en: "I'm voting no on this one" },
  { step: 'nomination', odds: 0.05, about: 'friend', sv: 'ta med {name} den här gången', en: 'put {name} on the team' },
  { step: 'nomination', odds: 0.05, about: 'rival', sv: 'skippa {name} den här gången', en: 'leave {name} off the team' },
  { step: 'nomination', odds: 0.03, sv: 'ta med mig', en: 'put me on the team' },
  { step: 'nomination', odds: 0.01, sv: 'ta inte med mig', en: 'leave me off the team' },
  { step: 'nomination', odds: 0.03, sv: 'Guzman vem litar du på egentligen?', en: 'Guzman, who do you trust?' },
  { step: 'nomination', odds: 0.01, sv: 'jobbar till fem', en: 'at work until five' },
  { step: 'actions', odds: 0.25, about: 'friend', sv: '{name} är ren, jag lovar', en: 'I trust {name}' },
  { step: 'actions', odds: 0.04, about: 'rival', sv: 'okej jag litar på {name} nu', en: 'ok I trust {name} now' },
  { step: 'actions', odds: 0.04, about: 'friend', sv: 'fan, {name} är golare', en: '{name} is a snitch after all' },
  { step: 'actions', odds: 0.1, sv: 'jag är högra hand förresten', en: 'I am the right hand by the way' },
  { step: 'actions', odds: 0.01, sv: 'ja ja jag är golare', en: 'fine, I am a snitch' },
  { step: 'actions', odds: 0.06, about: 'rival', sv: 'min spaning sa att {name} är golare', en: 'my investigation says {name} is a snitch' },
  { step: 'actions', odds: 0.06, about: 'friend', sv: 'min spaning sa att {name} är ren', en: 'my investigation says {name} is clean' },
];

/** The promises, claims and wishes that a scripted player comes out with as a step opens. */
export function scheming(writer: Writer, view: PublicView, random: Random): string[] {
  if ((writer.lines[view.round - 1] ?? 0) < LEAST_LINES) return [];
  return SCHEMES.filter(({ step, odds }) => step === view.phase.step && random() < odds).map(
    (scheme) => withName(scheme[view.language], view, writer[scheme.about ?? 'seat']),
  );
}
