import fc from 'fast-check';
import { NEWEST_RULES } from '../editions/rules-of.ts';
import type { Random } from '../model/decision.ts';
import { OPTIONAL_ROLES } from '../model/role-names.ts';
import type { Choice, GameState, Phase, Role, Round, Vote } from '../model/state.ts';
import { drawOne, shuffled } from '../random.ts';
import { mixFits, sideOf } from '../roles.ts';
import { saboteursOf } from '../round/history.ts';
import { tipOffCandidates } from '../table/deal.ts';
import { roleOf, seatsWhere } from '../table/seats.ts';

const CHOICES: readonly Choice[] = ['sakra', 'gola'];
const VOTES: readonly Vote[] = ['ja', 'nej'];

/** A table of any size, with any mix of optional roles that fits it. */
export const anyTable = fc
  .record({
    seats: fc.integer({ min: 4, max: 10 }),
    seed: fc.nat(),
    optionalRoles: fc.subarray([...OPTIONAL_ROLES]),
  })
  .filter(({ seats, optionalRoles }) => mixFits(NEWEST_RULES, seats, optionalRoles));

const isForAina = (role?: Role | null): boolean => !!role && sideOf(role) === 'aina';

/** Deals the roles again, around those of the `fixed` seats and with `golare` among the Golare. */
export function redealt(
  state: GameState,
  { fixed, golare }: { fixed: number[]; golare: number[] },
  random: Random,
): GameState {
  const free = shuffled(
    seatsWhere(state, (_, seat) => !fixed.includes(seat)),
    random,
  ).sort((a, b) => Number(golare.includes(b)) - Number(golare.includes(a)));
  const roles: (Role | null)[] = shuffled(
    free.map((seat) => state.seats[seat]?.role ?? null),
    random,
  ).sort((a, b) => Number(isForAina(b)) - Number(isForAina(a)));
  const seats = state.seats.map((seat, index) => ({
    ...seat,
    role: roles[free.indexOf(index)] ?? seat.role,
  }));
  const candidates = tipOffCandidates({ ...state, seats });
  const keepsTipOff = state.tipOff === null || fixed.includes(state.tipOff);
  return { ...state, seats, tipOff: keepsTipOff ? state.tipOff : drawOne(candidates, random) };
}

/** The seats whose roles a seat may know of, by the rules as they are written. */
function seatsKnownTo(state: GameState, viewer: number): number[] {
  const holding = (...roles: Role[]): number[] =>
    seatsWhere(state, (_, seat) => roles.includes(roleOf(state, seat)));
  switch (roleOf(state, viewer)) {
    case 'golare':
    case 'kameleont':
      return holding('golare', 'kameleont');
    case 'livvakt':
      return holding('livvakt', 'hogra_hand');
    case 'hogra_hand':
      return [viewer, state.tipOff ?? viewer];
    default:
      return [viewer];
  }
}

/** The same game with every secret redrawn that `viewer` (null: the group) may not know. */
export function withOtherSecrets(
  state: GameState,
  viewer: number | null,
  random: Random,
): GameState {
  const fixed = viewer === null ? [] : seatsKnownTo(state, viewer);
  const revealed = state.rounds.filter(({ outcome }) => outcome !== null);
  const golare = revealed.flatMap((round) => saboteursOf(state, round));
  const next = redealt(state, { fixed, golare }, random);
  const others = seatsWhere(state, (_, seat) => seat !== viewer && random() < 0.5);
  const isOwn = ({ seat }: { seat: number }): boolean => seat === viewer;

  const redrawRound = (round: Round): Round => {
    const golade = round.outcome === null ? null : saboteursOf(state, round);
    const choiceOf = (seat: number): Choice => {
      const isPublicCount = golade !== null && isForAina(next.seats[seat]?.role);
      if (!isPublicCount) return drawOne(CHOICES, random);
      return golade.includes(seat) ? 'gola' : 'sakra';
    };
    const acting = (round.team ?? []).filter(
      (seat) => seat !== viewer && (others.includes(seat) || golade?.includes(seat)),
    );
    return {
      ...round,
      actions: [
        ...round.actions.filter(isOwn),
        ...acting.map((seat) => ({ seat, choice: choiceOf(seat) })),
      ],
      watches: [
        ...round.watches.filter(isOwn),
        ...others.map((seat) => ({ seat, target: viewer ?? 0, clue: drawOne(CHOICES, random) })),
      ],
      relays: [...round.relays.filter((seat) => seat === viewer), ...others],
    };
  };
  return {
    ...next,
    phase: redrawPhase(state.phase, viewer, others, random),
    rounds: state.rounds.map(redrawRound),
    investigations: [
      ...others.map((seat) => ({ seat, round: 1, target: 0, saysGolare: random() < 0.5 })),
      ...state.investigations.filter(isOwn),
    ],
  };
}

function redrawPhase(phase: Phase, viewer: number | null, others: number[], random: Random): Phase {
  if (phase.step === 'vote') {
    const votes = phase.votes.map((vote, seat) =>
      vote === null || seat === viewer ? vote : drawOne(VOTES, random),
    );
    return { ...phase, votes };
  }
  if (phase.step !== 'last_chance') return phase;
  return {
    ...phase,
    marks: phase.marks.map((marks, seat) => (seat === viewer ? marks : others)),
    guesses: [
      ...others.map((seat) => ({ seat, picks: others, byStandIn: false })),
      ...phase.guesses.filter(({ seat }) => seat === viewer),
    ],
  };
}
