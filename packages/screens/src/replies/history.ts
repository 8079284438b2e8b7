import type { Attempt, GameState, PublicRound, Vote } from '@golare/game';
import { groupScreen } from '../audiences.ts';
import { OUTCOME_MARKS } from '../boards/status.ts';
import type { Content } from '../draft.ts';
import { bold, lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';

/** Answers /historik with every closed attempt and result. It reads the same for everyone. */
export function historyReply(state: GameState): Content {
  const screen = groupScreen(state);
  const { t, view } = screen;
  const rounds = view.rounds.filter(({ attempts }) => attempts.length > 0);
  if (rounds.length === 0) return { text: t.history.empty };
  const caption = lines(`📜 ${bold(t.history.headline)}`, t.words.score(view.score));
  return {
    text: paragraphs(caption, ...rounds.map((round) => roundText(screen, round))),
    picture: { caption, history: historyPicture(screen, rounds) },
  };
}

function historyPicture({ t, view }: ScreenContext, rounds: readonly PublicRound[]): unknown {
  return {
    words: {
      title: t.recap.title,
      headline: t.history.headline,
      subtitle: t.history.subtitle,
      sides: t.words.sides,
      outcomes: { ...t.recap.outcomes, unfinished: t.history.underWay },
      legend: { ...t.recap.legend, golade: t.history.oneGola },
    },
    score: view.score,
    seats: view.seats.map(({ label, standIn }) => ({ name: label, standIn })),
    rounds: rounds.map(({ number, outcome, golaCount, attempts }) => ({
      heading: t.words.job(number),
      outcome: outcome ?? 'unfinished',
      golaCount: golaCount ?? 0,
      attempts: attempts.map(({ capo, team, votes, result }) => ({
        capo,
        team,
        votes: votes.map((vote) => vote ?? 'none'),
        approved: result === 'approved',
      })),
    })),
  };
}

function roundText(screen: ScreenContext, round: PublicRound): string {
  const { t } = screen;
  const { number, outcome, golaCount, attempts } = round;
  const title = `${t.words.job(number)}: ${outcome ? t.recap.outcomes[outcome] : t.history.underWay}`;
  const golas = golaCount ? ` (${t.history.golas(golaCount)})` : '';
  return lines(
    `${outcome ? OUTCOME_MARKS[outcome] : '⏳'} ${bold(title)}${golas}`,
    ...attempts.map((attempt) => attemptText(screen, attempt)),
  );
}

function attemptText(screen: ScreenContext, attempt: Attempt): string {
  const { history, words } = screen.t;
  const { number, capo, team, result } = attempt;
  if (result === 'timed_out') return `${number}. ${history.timedOut(screen.name(capo))}`;
  const voters = (label: string, vote: Vote | null): string | false => {
    const seats = screen.voters(attempt, vote);
    return seats.length > 0 && `    ${label}: ${screen.plainNames(seats)}`;
  };
  return lines(
    `${number}. ${history[result](screen.name(capo), screen.plainNames(team))}`,
    voters(words.votes.ja, 'ja'),
    voters(words.votes.nej, 'nej'),
    voters(history.noVote, null),
  );
}
