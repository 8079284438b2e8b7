import { bestOf, has, ROLES, type SeatSet } from '@golare/game';
import { accusingOdds, type OpenReport, oddsOf } from './lies.ts';
import type { Lies } from './tactics.ts';
import type { TalkingPlayer, TalkingTable } from './talking-table.ts';
import { bestTeam } from './teams.ts';
import { alliesIn } from './worlds.ts';

/** Everybody asks and reports in turn, so that each question builds on the answers before it. */
export function shareSpanings(table: TalkingTable): void {
  const { beliefs, players } = table;
  // The most suspected speak first, so that the words that count most are the best aimed.
  const inTurn = players.toSorted(
    (a, b) => beliefs.suspicionOf(b.seat) - beliefs.suspicionOf(a.seat),
  );
  let checked: SeatSet = 0;
  for (const player of inTurn) {
    const { seat } = player;
    const target = targetFor(table, seat, checked);
    checked |= 1 << target;
    const answer = table
      .move(seat, { type: 'investigate', target })
      .some((event) => event.type === 'investigation_answered' && event.saysGolare);
    const lies = liesOf(table, seat, target);
    const accuses = player.isGolare
      ? table.random() < accusingOdds(lies, player.allies, target)
      : loyalReport(table, player, answer);
    weighSpaning(table, { seat, target, accuses }, lies);
  }
}

/** It rests on open facts alone, so a Golare has no better choice than to follow it. */
function targetFor(table: TalkingTable, asker: number, checked: SeatSet): number {
  const { beliefs, players, tactics, random } = table;
  const { asksAbout } = tactics.loyal;
  if (asksAbout === 'neighbour') return (asker + 1) % players.length;
  const candidates = asksAbout === 'team' ? bestTeam(table) : [...players.keys()];
  return bestOf(
    candidates.filter((seat) => seat !== asker),
    (seat) =>
      -Math.abs(beliefs.suspicionOf(seat) - 0.5) -
      Number(asksAbout === 'unchecked' && has(checked, seat)),
    random,
  );
}

/** How a Golare reports. One who claims to be Högra Hand says what would be expected of it. */
function liesOf(table: TalkingTable, seat: number, target: number): Lies {
  const { beliefs, tactics, claimants } = table;
  if (!has(claimants, seat)) return tactics.golare.spaning;
  const odds = beliefs.expectedOfHograHand(seat, (world) =>
    oddsOf(has(world.findable, target), tactics.loyal.candour),
  );
  return { stranger: odds, partner: odds };
}

/** Högra Hand may turn a true answer round, to be wrong about as often as an Äkta. */
function loyalReport(
  { tactics, random }: TalkingTable,
  { role }: TalkingPlayer,
  answer: boolean,
): boolean {
  return ROLES[role].investigatesTruly && random() >= tactics.loyal.candour ? !answer : answer;
}

function weighSpaning(
  table: TalkingTable,
  { seat, target, accuses }: OpenReport,
  lies: Lies,
): void {
  const { beliefs, size, tactics } = table;
  const accuracy = size.investigationAccuracy;
  beliefs.weigh((world) =>
    has(world.golare, seat)
      ? oddsOf(accuses, accusingOdds(lies, alliesIn(world, seat), target))
      : oddsOf(has(world.findable, target) === accuses, accuracy),
  );
  beliefs.weighAsHograHand(seat, (world) => {
    const isTrue = has(world.findable, target) === accuses;
    return oddsOf(isTrue, tactics.loyal.candour) / oddsOf(isTrue, accuracy);
  });
}
