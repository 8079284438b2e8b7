import type { TableSize } from '@golare/game';
import type { GolareTactics, Lies, LoyalTactics, Tactics } from './tactics.ts';

export const EVERY_JOB = [[1], [1], [1]];

/** The strongest tactics found for each side. `balance --deviations` looks for better ones. */
export function bestTactics(size: TableSize): Tactics {
  return { loyal: loyalTactics(size), golare: golareTactics(size) };
}

function loyalTactics(_size: TableSize): LoyalTactics {
  return {
    asksAt: 'firstFailure',
    asksAbout: 'doubted',
    candour: 1,
    tellsAt: 'never',
    tellsBy: 'hint',
    boldness: 0.5,
    echo: 0.5,
    answers: 'objectors',
  };
}

function golareTactics({
  seats,
  golare,
  clueAccuracy,
  investigationAccuracy,
}: TableSize): GolareTactics {
  return {
    sabotage: golare === 1 ? EVERY_JOB : [[0.5, 0.5], [0.7, 0.7], [1]],
    spaning: mimicry(investigationAccuracy, golare / (seats - golare)),
    clue: mimicry(clueAccuracy, 0.45),
    namesPartner: 0.6,
    counterClaims: 1,
  };
}

/** Reports as a loyal player's would be, if the partners were clean and a share of the rest guilty. */
function mimicry(accuracy: number, framed: number): Lies {
  return { partner: 1 - accuracy, stranger: framed * accuracy + (1 - framed) * (1 - accuracy) };
}
