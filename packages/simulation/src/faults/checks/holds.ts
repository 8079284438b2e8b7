import type { GameEvent } from '@golare/game';
import type { AppliedCommand } from '../game-record.ts';
import type { Press } from '../random-player.ts';
import {
  breakOf,
  closingsIn,
  firstDelivery,
  type GameEvidence,
  isFairlyAfter,
  seatOf,
  silenceOf,
} from './evidence.ts';

function has({ events }: AppliedCommand, type: GameEvent['type']): boolean {
  return events.some((event) => event.type === type);
}

export function* buttonsAreSeenInTime(evidence: GameEvidence): Iterable<string> {
  for (const { before, closing } of closingsIn(evidence.game)) {
    const { phase } = before.game;
    for (const { key } of evidence.game.owed.filter(({ gate }) => gate === phase)) {
      const delivery = firstDelivery(evidence, key);
      if (!delivery || !isFairlyAfter(delivery, closing)) {
        yield `${phase} closed before its players had had time to see ${key}`;
      }
    }
  }
}

/** A vote that reached Telegram in time counts, however long the bot took to store it. */
export function* timelyVotesCount(evidence: GameEvidence): Iterable<string> {
  for (const { before, closing } of closingsIn(evidence.game)) {
    const { phase, rounds, attempt, seats } = before.game.state;
    if (phase.step !== 'vote') continue;
    for (const player of evidence.playing.players) {
      const seat = seatOf(evidence, player);
      if (seats[seat]?.standIn || phase.votes[seat] !== null) continue;
      const wasTimely = player.presses.some((press) => {
        const { tap, clock, answer = '' } = press;
        const isThisBallot =
          tap.kind === 'vote' && tap.round === rounds.length && tap.attempt === attempt;
        const isOwed = isThisBallot && !/inhoppare/.test(answer) && clock < phase.deadline;
        return isOwed && !couldBeRepeated(evidence, press, closing);
      });
      if (wasTimely) {
        yield `${before.game.phase} closed without the vote that ${player.person.name} had cast`;
      }
    }
  }
}

/**
 * No bot can count a tap that Telegram has dropped, or one on a game that it cannot read. Its
 * player is owed the time to tap again instead.
 */
function couldBeRepeated(evidence: GameEvidence, press: Press, closing: AppliedCommand): boolean {
  const { recorder, game } = evidence;
  const heardAt = recorder.confirmed.get(press.updateId)?.at;
  if (heardAt === undefined) {
    const outages = recorder.faultPeriods.filter(({ kind }) => /gateways|endpoint/.test(kind));
    const ends = outages.filter(({ to }) => to > press.at).map(({ to }) => to);
    const at = Math.min(...ends);
    return isFairlyAfter({ at, clock: at + closing.sent.clock - closing.sent.at }, closing);
  }
  // The hold that puts a game back may give way to another before the game is released.
  const putBack = game.commands.findLastIndex(({ events }) =>
    events.some((event) => event.type === 'game_held' && event.reason === 'unreadable'),
  );
  const since = putBack < 0 ? [] : game.commands.slice(putBack);
  const restored = since.find((command) => has(command, 'game_released'));
  const handledAt = recorder.settledAt.get(press.updateId) ?? heardAt;
  const wasBroken = handledAt >= (breakOf(evidence)?.from ?? Infinity);
  return wasBroken && restored !== undefined && press.at <= restored.sent.at;
}

/** Once a group has refused a message, only a deadline that was already under way may pass. */
export function* silencedGamesStand({ recorder, playing, game }: GameEvidence): Iterable<string> {
  const silence = silenceOf(recorder);
  if (silence?.chatId !== playing.group.id) return;
  const [knownAt = Infinity] = game.blockedAt;
  const passed = closingsIn(game).filter(
    ({ closing: { sent } }) => knownAt < sent.at && sent.at < silence.to,
  );
  if (passed.length > 1) yield `${passed.length} deadlines passed unseen (${silence.kind})`;
}

export function* holdsCostNoTime({ game }: GameEvidence): Iterable<string> {
  for (const { before, closing } of closingsIn(game)) {
    const { phase, state } = before.game;
    if (state.hold) yield `${phase} closed while the game was held`;
    const earlier = game.commands.slice(0, game.commands.indexOf(closing));
    const release = earlier.findLast((command) => has(command, 'game_released'));
    if (release && !isFairlyAfter(release.sent, closing))
      yield `${phase} closed right after a hold`;
  }
  const { phase } = game.state;
  if (phase.step === 'ended' && phase.reason === 'pause_expired') yield 'A hold never ended';
}

/** That the message then arrives, unless the hold ends first, is checked with all the others. */
export function* hostsAreTold({ game }: GameEvidence): Iterable<string> {
  for (const command of game.commands.filter((each) => has(each, 'game_held'))) {
    const { hold, host } = command.game.state;
    if (host === null || hold?.reason === 'unreadable') continue;
    if (!command.messages.some(({ chatId }) => chatId === host)) {
      yield `The host was not told that the game was held as ${hold?.reason}`;
    }
  }
}
