import { bestOf, seatsIn, setsOfSize, teamSize } from '@golare/game';
import type { TalkingTable } from './talking-table.ts';

/** The team likeliest to be clean by all that has been said, for the round that is on. */
export function bestTeam({ beliefs, players, rules, state, random }: TalkingTable): number[] {
  const size = teamSize(rules, players.length, state.rounds.length);
  return seatsIn(bestOf(setsOfSize(players.length, size), beliefs.cleanOdds(), random));
}

/**
 * Whoever is Capo proposes the table's best team, and all back it. The Golare are too few to vote
 * it down, and a Capo who proposed another would be voted down and found out.
 */
export function sendBestTeam(table: TalkingTable): number[] {
  const team = bestTeam(table);
  table.move(table.state.capo, { type: 'team', team });
  for (const { seat } of table.players) table.move(seat, { type: 'vote', vote: 'ja' });
  return team;
}
