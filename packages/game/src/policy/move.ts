import type { Actor, Command, Turn } from '../model/commands.ts';
import type { Random } from '../model/decision.ts';
import type { Choice, Side, Vote } from '../model/state.ts';
import type { SeatView } from '../model/views.ts';

/** What a seat wants to do, before it becomes a command or button taps. */
export type Move =
  | { type: 'team'; team: number[] }
  | { type: 'vote'; vote: Vote }
  | { type: 'action'; choice: Choice }
  | { type: 'guess'; picks: number[] }
  | { type: 'watch'; target: number }
  | { type: 'investigate'; target: number };

/** Gives a seat's next move, or null when it has none. Ask again after each move. */
export type Policy = (view: SeatView, random: Random) => Move | null;

export function commandFor(move: Move, actor: Actor, { round, attempt }: Turn): Command {
  switch (move.type) {
    case 'team':
      return { type: 'propose_team', actor, round, attempt, team: move.team };
    case 'vote':
      return { type: 'vote', actor, round, attempt, vote: move.vote };
    case 'action':
      return { type: 'act', actor, round, attempt, choice: move.choice };
    case 'guess':
      return { type: 'guess', actor, picks: move.picks };
    case 'watch':
      return { type: 'watch', actor, round, target: move.target };
    case 'investigate':
      return { type: 'investigate', actor, target: move.target };
  }
}

/** How to give each answer that a step can ask for. */
export interface Strategy {
  team(view: SeatView, random: Random): number[];
  vote(view: SeatView, team: number[], random: Random): Vote;
  action(view: SeatView, team: number[], random: Random): Choice;
  guess(view: SeatView, count: number, random: Random): number[];
}

/** Whether a side's answers count in Sista Chansen. If not, they are given only for show. */
export function isGuessing({ phase }: SeatView, side: Side): boolean {
  return phase.step === 'last_chance' && (phase.showdown !== null || phase.side === side);
}

/** The answer that a seat owes, by a strategy; null if it owes none. */
export function owedMove(strategy: Strategy, view: SeatView, random: Random): Move | null {
  const { phase } = view;
  if (view.owes === null || view.status !== 'running') return null;
  switch (phase.step) {
    case 'nomination':
      return { type: 'team', team: strategy.team(view, random) };
    case 'vote':
      return { type: 'vote', vote: strategy.vote(view, phase.team, random) };
    case 'actions':
      return { type: 'action', choice: strategy.action(view, phase.team, random) };
    case 'last_chance':
      return { type: 'guess', picks: strategy.guess(view, phase.pickCount, random) };
    default:
      return null;
  }
}
