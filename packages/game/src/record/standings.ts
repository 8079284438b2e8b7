import type { Side } from '../model/state.ts';
import { makeLabel } from '../table/labels.ts';
import { folded } from '../visible-text.ts';
import type { TitleId } from './title-ids.ts';

export interface WinCount {
  games: number;
  wins: number;
}

export interface TitleCount {
  id: TitleId;
  times: number;
}

/** What some of a person's results add up to. */
export interface Totals extends WinCount {
  name: string;
  sides: Record<Side, WinCount>;
  /** The most often won first, and then the latest. */
  titles: TitleCount[];
}

export interface Season {
  number: number;
  /** The number of the season that the group's next result goes to. */
  current: number;
  /** The games that each side has won. */
  won: Record<Side, number>;
  /** In the order that they first played. */
  players: Totals[];
}

/** Someone who has been on a person's side, and how those games went. */
export interface Partner extends WinCount {
  name: string;
}

/** A person's results in one group, over all its seasons. */
export interface OwnRecord extends Totals {
  chatId: number;
  title: string | null;
  partners: Partner[];
}

export type SeasonStanding = Totals & { rank: number };

/** The season's table: the most wins first, and then the fewest games. Equals share a rank. */
export function standingsOf({ players }: Season): SeasonStanding[] {
  const order = (a: WinCount, b: WinCount): number => b.wins - a.wins || a.games - b.games;
  const sorted = toldApart(players).sort(order);
  return sorted.map((player) => ({
    ...player,
    rank: sorted.findIndex((other) => order(other, player) === 0) + 1,
  }));
}

/** The partners with the most wins over losses, and those with the fewest. Nobody is both. */
export function notablePartners({ partners }: OwnRecord): Record<'best' | 'worst', Partner[]> {
  const lead = ({ games, wins }: WinCount): number => 2 * wins - games;
  const sorted = toldApart(partners).sort((a, b) => lead(b) - lead(a) || b.games - a.games);
  const best = firstAndEquals(sorted.filter(({ wins }) => wins > 0));
  const losers = sorted.filter((one) => one.wins < one.games && !best.includes(one));
  return { best, worst: firstAndEquals(losers.sort((a, b) => lead(a) - lead(b))) };
}

function firstAndEquals(sorted: Partner[]): Partner[] {
  const [first] = sorted;
  return sorted.filter(({ games, wins }) => games === first?.games && wins === first.wins);
}

/** Namesakes may never have sat at one table, so they are numbered here too. */
function toldApart<T extends { name: string }>(people: readonly T[]): T[] {
  const taken = new Set<string>();
  return people.map((person) => {
    const name = taken.has(folded(person.name)) ? makeLabel(person, [...taken]) : person.name;
    taken.add(folded(name));
    return { ...person, name };
  });
}
