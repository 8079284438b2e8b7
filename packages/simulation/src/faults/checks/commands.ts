import { gameHourMs } from '@golare/game';
import { noticeText } from '@golare/screens';
import type { RandomPlayer } from '../random-player.ts';
import type { AppliedCommand } from '../recorder.ts';
import { firstDelivery, type GameEvidence, repeatsIn } from './evidence.ts';

const PROMPTED = /:(nomination|vote|actions|last_chance)$/;

export async function* commandsApplyOnce({ recorder, sql }: GameEvidence): AsyncIterable<string> {
  const { commands } = recorder;
  for (const id of repeatsIn(commands.map(({ commandId }) => commandId))) {
    yield `Command ${id} was applied twice`;
  }
  for (const [index, { commandId, expectedVersion }] of commands.entries()) {
    if (expectedVersion !== index) yield `Command ${commandId} overwrote a state that it never saw`;
  }
  const [stored] = await sql<{ events: number }>('select count(*) as events from game_events');
  const events = commands.flatMap((command) => command.events).length;
  if (stored?.events !== events) yield `${stored?.events} of ${events} events were stored`;
}

function seatOf({ state }: GameEvidence, { person }: RandomPlayer): number {
  return state.seats.findIndex(({ userId }) => userId === person.id);
}

/** A vote that was acknowledged stands, unless its player voted again. */
export function* acknowledgedMovesStand(evidence: GameEvidence): Iterable<string> {
  const { rounds, language } = evidence.state;
  const thanks = (['votedJa', 'votedNej', 'recorded'] as const).map((id) =>
    noticeText(language, id),
  );
  for (const player of evidence.players) {
    const seat = seatOf(evidence, player);
    for (const [index, { tap, answer = '' }] of player.presses.entries()) {
      if (!thanks.includes(answer) || !('attempt' in tap)) continue;
      const round = rounds[tap.round - 1];
      const lost = `${player.person.name}'s ${tap.kind} in round ${tap.round} was acknowledged and lost`;
      if (tap.kind === 'act' && !round?.actions.some((action) => action.seat === seat)) yield lost;
      if (tap.kind !== 'vote') continue;
      const stored = round?.attempts[tap.attempt - 1]?.votes[seat];
      const isCast = player.presses.slice(index).some(({ tap: later }) => {
        const isSameBallot =
          later.kind === 'vote' && later.round === tap.round && later.attempt === tap.attempt;
        return isSameBallot && later.vote === stored;
      });
      if (!isCast) yield lost;
    }
  }
}

/** The commands by which a deadline closed a step that waited for buttons. */
function closings({
  recorder: { commands },
}: GameEvidence): { before: AppliedCommand; closing: AppliedCommand }[] {
  return commands.flatMap((closing, index) => {
    const before = commands[index - 1];
    const isDeadline =
      closing.commandId.endsWith('/tick') && closing.game.phase !== before?.game.phase;
    return before && isDeadline && PROMPTED.test(before.game.phase) ? { before, closing } : [];
  });
}

export function* windowsAreFair(evidence: GameEvidence): Iterable<string> {
  const least = Math.floor(gameHourMs(evidence.state) / 2);
  for (const { before, closing } of closings(evidence)) {
    const { phase } = before.game;
    if (closing.now - closing.lease.since < least) yield `${phase} closed right after a takeover`;
    for (const { key, gate } of evidence.recorder.owed) {
      const shownFor =
        gate === phase && closing.now - (firstDelivery(evidence, key)?.at ?? Infinity);
      if (shownFor !== false && shownFor < least)
        yield `${phase} closed ${shownFor} ms after ${key}`;
    }
  }
}

/** A vote that reached Telegram in time counts, however long the bot took to store it. */
export function* timelyVotesCount(evidence: GameEvidence): Iterable<string> {
  for (const { before } of closings(evidence)) {
    const { phase, rounds, attempt, seats } = before.game.state;
    if (phase.step !== 'vote') continue;
    for (const player of evidence.players) {
      const seat = seatOf(evidence, player);
      const wasTimely = player.presses.some(({ tap, at, answer }) => {
        const isThisBallot =
          tap.kind === 'vote' && tap.round === rounds.length && tap.attempt === attempt;
        const wasCovered = answer !== undefined && /inhoppare/.test(answer);
        return isThisBallot && !wasCovered && at < phase.deadline;
      });
      if (wasTimely && !seats[seat]?.standIn && phase.votes[seat] === null) {
        yield `${before.game.phase} closed without the vote that ${player.person.name} had cast`;
      }
    }
  }
}

export function* onlyTheHolderWrites({ recorder }: GameEvidence): Iterable<string> {
  for (const { commandId, epoch, lease } of recorder.commands) {
    if (epoch !== lease.epoch) yield `Command ${commandId} was applied under an old lease`;
  }
}
