import { noticeText } from '@golare/screens';
import { closingsIn, type GameEvidence, isFairlyAfter, repeatsIn, seatOf } from './evidence.ts';

export async function* commandsApplyOnce({ game, sql }: GameEvidence): AsyncIterable<string> {
  const { commands } = game;
  for (const id of repeatsIn(commands.map(({ commandId }) => commandId))) {
    yield `Command ${id} was applied twice`;
  }
  for (const [index, { commandId, expectedVersion }] of commands.entries()) {
    if (expectedVersion !== index) yield `Command ${commandId} overwrote a state that it never saw`;
  }
  const [stored] = await sql<{ events: number }>(
    `select count(*) as events from game_events where game_id = '${game.id}'`,
  );
  const events = commands.flatMap((command) => command.events).length;
  if (stored?.events !== events) yield `${stored?.events} of ${events} events were stored`;
}

/** A vote that was acknowledged stands, unless its player voted again. */
export function* acknowledgedMovesStand(evidence: GameEvidence): Iterable<string> {
  const { rounds, language, phase } = evidence.game.state;
  const thanks = (['votedJa', 'votedNej', 'recorded'] as const).map((id) =>
    noticeText(language, id),
  );
  for (const player of evidence.playing.players) {
    const seat = seatOf(evidence, player);
    for (const [index, { tap, answer = '' }] of player.presses.entries()) {
      if (!thanks.includes(answer) || !('attempt' in tap)) continue;
      const round = rounds[tap.round - 1];
      const lost = `${player.person.name}'s ${tap.kind} in round ${tap.round} was acknowledged and lost`;
      if (tap.kind === 'act' && !round?.actions.some((action) => action.seat === seat)) yield lost;
      if (tap.kind !== 'vote') continue;
      // A game that was ended unread may have its ballot still open.
      const ballot = round?.attempts[tap.attempt - 1] ?? (phase.step === 'vote' ? phase : null);
      const stored = ballot?.votes[seat];
      const isCast = player.presses.slice(index).some(({ tap: later }) => {
        const isSameBallot =
          later.kind === 'vote' && later.round === tap.round && later.attempt === tap.attempt;
        return isSameBallot && later.vote === stored;
      });
      if (!isCast) yield lost;
    }
  }
}

export function* takeoversGiveTime({ game }: GameEvidence): Iterable<string> {
  for (const { before, closing } of closingsIn(game)) {
    if (!isFairlyAfter(closing.lease.since, closing)) {
      yield `${before.game.phase} closed right after a takeover`;
    }
  }
}

export function* onlyTheHolderWrites({ game }: GameEvidence): Iterable<string> {
  for (const { commandId, epoch, lease } of game.commands) {
    if (epoch !== lease.epoch) yield `Command ${commandId} was applied under an old lease`;
  }
}
