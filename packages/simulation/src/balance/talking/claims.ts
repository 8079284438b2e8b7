import { has, ROLES, setOf, shuffled, sizeOf } from '@golare/game';
import { drawWeighted, tipOffOdds } from './suspects.ts';
import type { TalkingTable } from './talking-table.ts';

/**
 * Högra Hand comes out and names the tip-off. A Golare who makes the same claim frames somebody,
 * at the very odds that the table would expect of a true Högra Hand in that seat.
 */
export function claimHograHand(table: TalkingTable): void {
  const { beliefs, players, tactics, size, random } = table;
  const partners = players.filter(({ role }) => ROLES[role].knowsGolare);
  const liars = shuffled(partners, random).slice(0, tactics.golare.counterClaims);
  const claimants = [...liars, ...players.filter(({ role }) => ROLES[role].getsTipOff)];
  const claiming = setOf(claimants.map(({ seat }) => seat));
  table.claimants = claiming;

  // All but one of the claimants lie, and the table knows no more than that.
  beliefs.weigh((world) => Number(sizeOf(world.partners & claiming) === claimants.length - 1));
  for (const { seat } of players) if (!has(claiming, seat)) beliefs.weighAsHograHand(seat, () => 0);
  if (!size.tipOff) return;

  for (const { seat, tipOff } of claimants) {
    const expected = players.map((suspect) =>
      beliefs.expectedOfHograHand(seat, (world) => tipOffOdds(world, suspect.seat)),
    );
    const named = tipOff ?? drawWeighted(expected, random);
    beliefs.weigh((world) =>
      has(world.golare, seat) ? (expected[named] ?? 0) : tipOffOdds(world, named),
    );
  }
}
