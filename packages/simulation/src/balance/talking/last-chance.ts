import { bestOf, has, type SeatSet, seatsIn, shuffled } from '@golare/game';
import type { TalkingPlayer, TalkingTable } from './talking-table.ts';
import { alliesIn, type PossibleWorld } from './worlds.ts';

/** Plays Sista Chansen to the end. The Golare hunt Högra Hand, and the loyal answer as agreed. */
export function playLastChance(table: TalkingTable): void {
  const { phase } = table.view();
  if (phase.step !== 'last_chance') return;
  const bothGuess = phase.showdown !== null;
  if (bothGuess || phase.side === 'aina') hunt(table, phase.pickCount);
  if (bothGuess || phase.side === 'ligan') nameGolare(table, bothGuess);
  if (table.state.phase.step === 'last_chance') table.waitOutStep();
}

function hunt(table: TalkingTable, count: number): void {
  const { beliefs, players, random } = table;
  // The earliest answer breaks a tie, so a Mullvad, who knows least, goes last.
  const hunters = players
    .filter(({ isGolare }) => isGolare)
    .sort((a, b) => Number(a.role === 'mullvad') - Number(b.role === 'mullvad'));
  let agreed: number[] | undefined;
  for (const hunter of hunters) {
    const worlds = beliefs.worlds.filter((world) => fitsGolare(world, hunter));
    const odds = players.map(({ seat }) =>
      worlds.reduce((sum, world) => sum + beliefs.weightOf(world, seat), 0),
    );
    const strangers = shuffled([...players.keys()], random).filter((s) => !has(hunter.allies, s));
    const own = strangers.sort((a, b) => (odds[b] ?? 0) - (odds[a] ?? 0)).slice(0, count);
    agreed ??= own;
    table.move(hunter.seat, { type: 'guess', picks: hunter.role === 'mullvad' ? own : agreed });
  }
}

function fitsGolare(world: PossibleWorld, { seat, role, allies }: TalkingPlayer): boolean {
  return (
    has(world.golare, seat) &&
    alliesIn(world, seat) === allies &&
    has(world.partners, seat) === (role !== 'mullvad') &&
    has(world.findable, seat) === (role !== 'kameleont')
  );
}

/**
 * The table confers, and chooses a spokesman whom it trusts. A loyal player whom it names knows
 * better, and answers first with the next best guess. Where all must agree, that player keeps still.
 */
function nameGolare(table: TalkingTable, countsMarks: boolean): void {
  const { beliefs, players, tactics, random } = table;
  const { answers } = tactics.loyal;
  const agreed = likeliestGolare(table, null);
  const inTurn = shuffled(players, random).sort(
    (a, b) => beliefs.suspicionOf(b.seat) - beliefs.suspicionOf(a.seat),
  );
  const spokesman = bestOf(inTurn, ({ seat }) => speakingOdds(table, seat), random);
  for (const player of inTurn) {
    const isNamed = has(agreed, player.seat);
    const answersToo = isNamed ? countsMarks && answers !== 'spokesman' : answers === 'everyone';
    if (player.isGolare || (player !== spokesman && !answersToo)) continue;
    const followsTable = !isNamed && !countsMarks && answers === 'everyone';
    const picks = seatsIn(followsTable ? agreed : likeliestGolare(table, player, agreed));
    table.move(player.seat, { type: 'guess', picks });
  }
}

/** How likely a seat's answer is to count. Where both sides guess, Högra Hand's does not. */
function speakingOdds({ beliefs, players, size }: TalkingTable, seat: number): number {
  let counts = 0;
  let total = 0;
  for (const world of beliefs.worlds) {
    for (let hograHand = 0; hograHand < players.length; hograHand++) {
      const weight = beliefs.weightOf(world, hograHand);
      total += weight;
      if (!has(world.golare, seat) && !(size.showdown && hograHand === seat)) counts += weight;
    }
  }
  return counts / total;
}

/** The likeliest set of Golare, to the table or to a loyal player. A tie goes to `preferred`. */
function likeliestGolare(
  table: TalkingTable,
  player: TalkingPlayer | null,
  preferred = 0,
): SeatSet {
  const { beliefs, players, random } = table;
  const isHograHand = (seat: number): boolean => {
    if (player === null) return true;
    if (player.role === 'hogra_hand') return seat === player.seat;
    return player.hograHand === null ? seat !== player.seat : seat === player.hograHand;
  };
  const candidates = [...players.keys()].filter(isHograHand);
  const weights = new Map<SeatSet, number>();
  for (const world of beliefs.worlds) {
    if (player !== null && has(world.golare, player.seat)) continue;
    let weight = weights.get(world.golare) ?? 0;
    for (const seat of candidates) weight += beliefs.weightOf(world, seat);
    weights.set(world.golare, weight);
  }
  const top = Math.max(...weights.values());
  const best = bestOf([...weights.keys()], (set) => (weights.get(set) ?? 0) / top, random);
  return (weights.get(preferred) ?? 0) / top > 1 - 1e-9 ? preferred : best;
}
