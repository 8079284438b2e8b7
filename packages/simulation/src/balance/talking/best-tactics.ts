import type { TableSize } from '@golare/game';
import type { GolareTactics, Lies, LoyalTactics, Tactics } from './tactics.ts';

export const EVERY_JOB = [[1], [1], [1]];

/** The strongest tactics found for each side. `balance --deviations` looks for better ones. */
export function bestTactics(size: TableSize): Tactics {
  return { loyal: loyalTactics(size), golare: golareTactics(size) };
}

function loyalTactics({ golare }: TableSize): LoyalTactics {
  return {
    asksAt: 'start',
    asksAbout: 'unchecked',
    // A lone Golare is found anyway, so Högra Hand has only its cover to think of.
    candour: golare === 1 ? 0.6 : 1,
    tellsAt: 'never',
    tellsBy: 'hint',
    boldness: 0.3,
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
    sabotage: EVERY_JOB,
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
