import { deedKeyOf, type Observation } from '../planning/observation.ts';
import { labelAt, type Scene } from '../scene.ts';
import type { Deed, VoicePack } from './pack.ts';

export type Blanks = Readonly<Record<string, string>>;

export const BLANK = /\{(\w+)\}/g;

/** One pass, so that a name or a chat line that looks like a blank stays as it is. */
export function fill(template: string, blanks: Blanks): string {
  return template.replace(BLANK, (blank, name: string) => blanks[name] ?? blank);
}

/** How one text refers to the table. */
export interface Naming {
  readonly pack: VoicePack;
  readonly scene: Scene;
  /** Writes a label as the text needs it: plain or as HTML. */
  readonly name: (label: string) => string;
  /** The seat that is called "you". */
  readonly listener?: number | undefined;
}

export function blanksOf(naming: Naming, seen: Omit<Observation, 'kind'>): Blanks {
  const { pack, scene, name, listener } = naming;
  const { words } = pack;
  const refer = (seat: number | undefined, you: string): string => {
    if (seat === undefined) return '';
    return seat === listener ? you : name(labelAt(scene, seat));
  };
  return {
    who: refer(seen.seat, words.you),
    self: seen.seat === listener ? words.yourself : words.themself,
    other: refer(seen.other, words.you),
    whom: refer(seen.other, words.youAsObject),
    third: refer(seen.third, words.youAsObject),
    job: pack.jobs[seen.round - 1]?.name ?? '',
    promised: seen.promised ? words[seen.promised] : '',
    cast: seen.promised ? words[seen.promised === 'ja' ? 'nej' : 'ja'] : '',
  };
}

export function deedOf({ pack }: Naming, seen: Observation): Deed {
  return pack.deeds[deedKeyOf(seen)];
}

export function clauseOf(naming: Naming, seen: Observation): string {
  return fill(deedOf(naming, seen).clause, blanksOf(naming, seen));
}
