import { mean, ratio, sum } from './arithmetic.ts';
import { TONES, type Tone } from './shapes.ts';

/** Lines by their label, then by the tone they were given. */
export type Confusion = Record<Tone, Record<Tone, number>>;

export interface ClassScore {
  precision: number;
  recall: number;
  f1: number;
  /** Lines with this label. */
  support: number;
}

export interface ToneScore {
  /** The mean F1 of the tones that occur as labels. */
  macroF1: number;
  accuracy: number;
  perClass: Partial<Record<Tone, ClassScore>>;
  confusion: Confusion;
}

export function emptyConfusion(): Confusion {
  const row = (): Record<Tone, number> => ({ anklagande: 0, defensiv: 0, kaotisk: 0, neutral: 0 });
  return { anklagande: row(), defensiv: row(), kaotisk: row(), neutral: row() };
}

function scoreClass(confusion: Confusion, tone: Tone): ClassScore {
  const right = confusion[tone][tone];
  const support = sum(TONES.map((given) => confusion[tone][given]));
  const given = sum(TONES.map((label) => confusion[label][tone]));
  return {
    precision: ratio(right, given),
    recall: ratio(right, support),
    f1: ratio(2 * right, support + given),
    support,
  };
}

export function scoreConfusion(confusion: Confusion): ToneScore {
  const labelled = TONES.map((tone) => [tone, scoreClass(confusion, tone)] as const).filter(
    ([, { support }]) => support > 0,
  );
  return {
    macroF1: mean(labelled.map(([, { f1 }]) => f1)),
    accuracy: ratio(
      sum(TONES.map((tone) => confusion[tone][tone])),
      sum(labelled.map(([, { support }]) => support)),
    ),
    perClass: Object.fromEntries(labelled),
    confusion,
  };
}
