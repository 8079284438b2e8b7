import type { Step } from '@golare/game';
import { rosterIdsOf, type StoredScene, type StoredStatement } from '@golare/store';
import type { HeardStatement, Tip } from '@golare/voice';
import { heardPlayersOf } from './heard-players.ts';

// Statements and tips are stored by person and not by seat. So whoever takes over a seat inherits
// neither what its earlier player said, nor what was said about them.

interface SeatFinder {
  /** The seat of a player who holds it themself and is listened to. */
  ofSpeaker(userId: number): number | undefined;
  ofSubject(id: string): number | undefined;
}

function seatFinderOf(stored: StoredScene): SeatFinder {
  const seats = new Map(rosterIdsOf(stored.state).map((id, seat) => [id, seat]));
  const heard = new Set(heardPlayersOf(stored).map(({ id }) => Number(id)));
  return {
    ofSpeaker: (userId) => (heard.has(userId) ? seats.get(String(userId)) : undefined),
    ofSubject: (id) => seats.get(id),
  };
}

/** Takes a phase key such as `r2a1:vote` apart. Without one, a line belongs to no attempt. */
function attemptAndStepOf({
  round,
  phase,
}: StoredStatement): Pick<HeardStatement, 'attempt' | 'step'> {
  const [, attempt, step] = /a(\d+):(\w+)/.exec(phase ?? '') ?? [];
  const unknown = round === 0 ? 'lobby' : 'interlude';
  return { attempt: Number(attempt ?? 0), step: (step as Step | undefined) ?? unknown };
}

function mayBlameWrongPlayer(said: StoredStatement, { milestones }: StoredScene): boolean {
  // A stand-in is known by its seat, and seats move up in the lobby.
  if (said.round === 0 && said.about?.startsWith('seat-')) return true;
  // A stand-in may have cast the vote that was promised.
  return (
    said.kind === 'promises_vote' &&
    milestones.some(({ userId, at }) => userId === said.userId && at > said.at)
  );
}

/** Lists what those at the table have stated about each other, by seat. */
export function statementsOf(stored: StoredScene): HeardStatement[] {
  const find = seatFinderOf(stored);
  return stored.statements.flatMap((said) => {
    const { kind, value, lineId, at, round } = said;
    const seat = find.ofSpeaker(said.userId);
    const about = said.about === null ? null : find.ofSubject(said.about);
    if (seat === undefined || about === undefined || mayBlameWrongPlayer(said, stored)) return [];
    return { kind, value, seat, about, lineId, at, round, ...attemptAndStepOf(said) };
  });
}

export function tipsOf(stored: StoredScene): Tip[] {
  const find = seatFinderOf(stored);
  return stored.tips.flatMap((tip) => {
    const seat = find.ofSpeaker(tip.userId);
    const about = find.ofSubject(tip.about);
    if (seat === undefined || about === undefined) return [];
    return { seat, about, round: tip.round, kind: tip.kind };
  });
}
