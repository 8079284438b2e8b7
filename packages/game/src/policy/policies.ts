import { teamSize } from '../editions/rules.ts';
import type { Random } from '../model/decision.ts';
import type { SeatView } from '../model/views.ts';
import { drawOne, shuffled } from '../random.ts';
import { chooseMove, strategyFor } from './careful.ts';
import { type Move, owedMove, type Policy, type Strategy } from './move.ts';

/** How often a careless player answers without thinking. */
const LAPSE_ODDS = 1 / 3;

const COIN_TOSSES: Strategy = {
  team: ({ rules, seats, round }, random) =>
    shuffled([...seats.keys()], random).slice(0, teamSize(rules, seats.length, round)),
  vote: (_view, _team, random) => drawOne(['ja', 'nej'] as const, random),
  action: (_view, _team, random) => drawOne(['sakra', 'gola'] as const, random),
  guess: ({ seats, seat }, count, random) =>
    shuffled([...seats.keys()].toSpliced(seat, 1), random).slice(0, count),
};

function chooseRandomly(view: SeatView, random: Random): Move | null {
  return owedMove(COIN_TOSSES, view, random);
}

function chooseCarelessly(view: SeatView, random: Random): Move | null {
  return owedMove(random() < LAPSE_ODDS ? COIN_TOSSES : strategyFor(view), view, random);
}

/** Stand-ins are careful. The other two use no side actions, and are there to compare with. */
export const POLICIES = {
  careful: chooseMove,
  careless: chooseCarelessly,
  random: chooseRandomly,
} as const satisfies Record<string, Policy>;
