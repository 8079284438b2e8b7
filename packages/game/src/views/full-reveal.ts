import { rulesOf } from '../editions/rules-of.ts';
import type { GameState, Round } from '../model/state.ts';
import type { FullReveal, RevealedRound } from '../model/views.ts';
import { sideOf } from '../roles.ts';
import { saboteursOf } from '../round/history.ts';
import { hograHandOf, roleOf } from '../table/seats.ts';

/**
 * What each seat asked and was told, for anyone to read once a dealt game has ended. It is null
 * before that, and under rules that promised to keep it secret. Notes are never part of it.
 */
export function fullReveal(state: GameState): FullReveal | null {
  const isOver = state.phase.step === 'ended' && state.rounds.length > 0;
  if (!isOver || !rulesOf(state).fullReveal) return null;
  return {
    tipOff: state.tipOff === null ? null : { seat: hograHandOf(state), target: state.tipOff },
    rounds: state.rounds.map((round) => revealedRound(state, round)),
  };
}

function revealedRound(state: GameState, round: Round): RevealedRound {
  const saboteurs = saboteursOf(state, round);
  return {
    number: round.number,
    investigations: state.investigations
      .filter((asked) => asked.round === round.number)
      .map(({ seat, target, saysGolare }) => {
        const isGolare = sideOf(roleOf(state, target)) === 'aina';
        return { seat, target, saysGolare, wasRight: saysGolare === isGolare };
      }),
    watches: round.watches.map(({ seat, target, clue }) => {
      const wasRight = (clue === 'gola') === saboteurs.includes(target);
      return { seat, target, clue: clue && { choice: clue, wasRight } };
    }),
  };
}
