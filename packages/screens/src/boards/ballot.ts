import type { Attempt, Turn, Vote } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { italic, lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { finishedAttempt, isCurrent } from './attempt.ts';
import { withKlar } from './ready.ts';

/** One attempt's ballot. While open it shows who has voted, once closed how, and then Klar. */
export function ballotBoard(screen: ScreenContext, turn: Turn): Content {
  const { view, t } = screen;
  const { phase, capo } = view;
  const attempt = finishedAttempt(view, turn);
  if (attempt) {
    const closed = { text: paragraphs(proposal(screen, turn, attempt), tally(screen, attempt)) };
    const isApproved = attempt.result === 'approved';
    return isApproved ? withKlar(screen, closed, { round: turn.round, wait: 'job' }) : closed;
  }
  if (phase.step !== 'vote' || capo === null || !isCurrent(view, turn)) {
    return { text: lines(t.ballot.title(turn.round, turn.attempt), t.picker.calledOff) };
  }
  const tap = { kind: 'vote', game: view.id, ...turn } as const;
  return {
    text: paragraphs(
      proposal(screen, turn, { capo, team: phase.team }),
      lines(
        turn.attempt === view.rules.attemptsPerRound && t.picker.lastAttempt,
        t.ballot.ask(screen.by(phase.deadline)),
      ),
      t.ballot.voted(phase.voted.length, view.seats.length, screen.names(phase.voted)),
    ),
    buttons: [
      [
        button(t.words.votes.ja, { ...tap, vote: 'ja' }, 'success'),
        button(t.words.votes.nej, { ...tap, vote: 'nej' }, 'danger'),
      ],
    ],
  };
}

function proposal(
  screen: ScreenContext,
  turn: Turn,
  { capo, team }: Pick<Attempt, 'capo' | 'team'>,
): string {
  const { t } = screen;
  return lines(
    t.ballot.title(turn.round, turn.attempt),
    t.words.team(screen.names(team)),
    screen.seat(capo).standIn
      ? `${screen.name(capo)}: ${italic(standInLine(screen, turn))}`
      : t.words.pickedBy(screen.name(capo)),
  );
}

/** Chosen by the turn alone, so that the words say nothing about the seat's role. */
function standInLine({ t, view }: ScreenContext, { round, attempt }: Turn): string {
  const { standInLines } = t.ballot;
  return standInLines[(round * view.rules.attemptsPerRound + attempt) % standInLines.length] ?? '';
}

function tally(screen: ScreenContext, { votes, result }: Attempt): string {
  const { t } = screen;
  const who = (vote: Vote | null): number[] => screen.voters({ votes }, vote);
  const row = (vote: Vote): string =>
    `${t.words.votes[vote]} (${who(vote).length}): ${screen.names(who(vote))}`;
  const approved = result === 'approved';
  const lead = who('ja').length - who('nej').length;
  return paragraphs(
    lines(
      row('ja'),
      row('nej'),
      who(null).length > 0 && t.ballot.abstained(screen.names(who(null))),
    ),
    lines(
      approved ? t.ballot.approved : t.ballot.rejected,
      !approved && lead > 0 && t.ballot.tooFewJa,
      lead === 0 && who('ja').length > 0 && t.ballot.tie,
    ),
  );
}
