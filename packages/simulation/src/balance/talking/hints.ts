import { has } from '@golare/game';
import { SuspectOdds, tipOffOdds } from './suspects.ts';
import type { TalkingTable } from './talking-table.ts';
import { alliesIn, type PossibleWorld } from './worlds.ts';

/**
 * Everybody names a suspect as if they held the tip-off. The one who does hides among the rest,
 * and the Golare learn from it too: whoever named one of them may be Högra Hand.
 */
export function nameSuspects(table: TalkingTable): void {
  if (!table.size.tipOff) return;
  const { beliefs, tactics, state } = table;
  const { boldness } = tactics.loyal;
  const odds = new SuspectOdds(table);
  const named = speak(table, odds);
  const asAkta = named.map((suspect, seat) => odds.of(seat, suspect, 0));
  const echo = state.optionalRoles.includes('livvakt') ? tactics.loyal.echo : 0;

  /** How much likelier the other loyal seats' suspects are, if one of them shields this seat. */
  const echoRatio = (world: PossibleWorld, hograHand: number): number => {
    let sum = 0;
    named.forEach((suspect, seat) => {
      if (seat === hograHand || has(world.golare, seat)) return;
      if (seat === named[hograHand]) sum += 1;
      else sum += 1 - echo + (suspect === named[hograHand] ? echo / (asAkta[seat] ?? 1) : 0);
    });
    return sum;
  };

  named.forEach((suspect, seat) => {
    const blind = asAkta[seat] ?? 1;
    beliefs.weigh((world) =>
      has(world.golare, seat) ? odds.of(seat, suspect, alliesIn(world, seat)) : blind,
    );
    beliefs.weighAsHograHand(
      seat,
      (world) => 1 - boldness + (boldness * tipOffOdds(world, suspect)) / blind,
    );
    if (echo > 0) beliefs.weighAsHograHand(seat, (world) => echoRatio(world, seat));
  });
}

/** Each seat's suspect. A Livvakt listens for Högra Hand's, and may repeat it to draw the fire. */
function speak({ players, tactics, random }: TalkingTable, odds: SuspectOdds): number[] {
  const own = players.map(({ seat, allies, tipOff }) =>
    tipOff !== null && random() < tactics.loyal.boldness ? tipOff : odds.draw(seat, allies, random),
  );
  return own.map((suspect, seat) => {
    const heard = own[players[seat]?.hograHand ?? seat] ?? suspect;
    return heard !== suspect && heard !== seat && random() < tactics.loyal.echo ? heard : suspect;
  });
}
