import type { Attempt, Ending, LastChanceResult, PublicRound, Vote } from '@golare/game';
import { OUTCOME_MARKS } from './boards/status.ts';
import { bold, lines, paragraphs } from './html.ts';
import type { ScreenContext } from './screen-context.ts';

/** Who did what, as the JSON that the recap package draws. It parses the shape on the way in. */
export function recapPicture(screen: ScreenContext, ending: Ending): unknown {
  const { view, t } = screen;
  const { winner, lastChance, roles, golade } = ending;
  return {
    version: 1,
    words: {
      title: t.recap.title,
      winner: winner ? t.ending.winner[winner] : t.recap.stopped,
      subtitle: lastChance ? t.recap[guessOutcome(lastChance)] : '',
      sides: t.words.sides,
      roles: t.words.roles,
      outcomes: t.recap.outcomes,
      legend: t.recap.legend,
    },
    winner,
    score: view.score,
    seats: view.seats.map(({ seat, label, standIn }) => ({
      name: label,
      role: roles[seat],
      standIn,
    })),
    rounds: view.rounds.map(({ number, outcome, attempts }) => {
      const last = attempts.at(-1);
      return {
        heading: t.words.job(number),
        outcome: outcome ?? 'unfinished',
        capo: last?.capo ?? null,
        team: last?.team ?? [],
        votes: last?.votes.map((vote) => vote ?? 'none') ?? [],
        failedAttempts: attempts.filter(({ result }) => result !== 'approved').length,
        golade: golade[number - 1] ?? [],
      };
    }),
  };
}

type GuessOutcome = 'hit' | 'blocked' | 'held' | 'miss' | 'noGuess';

/** It is a miss only if the side that lost on points guessed, and nobody was right. */
function guessOutcome({ named, hit, counter }: LastChanceResult): GuessOutcome {
  if (hit) return 'hit';
  if (counter?.blocked) return 'blocked';
  if (named.length > 0) return counter?.right ? 'held' : 'miss';
  return counter?.named.length ? 'held' : 'noGuess';
}

/** It avoids the result's own words, so that a game has one message that declares its winner. */
export function recapCaption({ t, view }: ScreenContext, { winner }: Ending): string {
  return lines(
    `🗂 ${bold(t.recap.title)}`,
    winner ? t.recap.wonBy[winner] : t.recap.stopped,
    t.words.score(view.score),
    t.ending.erased,
  );
}

/** The picture's facts in words, for when it cannot be drawn or sent. */
export function recapText(screen: ScreenContext, ending: Ending): string {
  const { t, view } = screen;
  const cast = ending.roles.map((role, seat) => `${screen.name(seat)}: ${t.words.roles[role]}`);
  const jobs = view.rounds.map((round) =>
    jobText(screen, round, ending.golade[round.number - 1] ?? []),
  );
  return paragraphs(recapCaption(screen, ending), lines(...cast), ...jobs);
}

function jobText(screen: ScreenContext, round: PublicRound, golade: readonly number[]): string {
  const { t } = screen;
  const { number, outcome, attempts } = round;
  const title = `${t.words.job(number)}: ${t.recap.outcomes[outcome ?? 'unfinished']}`;
  const heading = `${outcome ? OUTCOME_MARKS[outcome] : '🛑'} ${bold(title)}`;
  const failed = attempts.filter(({ result }) => result !== 'approved').length;
  const last = attempts.at(-1);
  return lines(
    heading,
    failed > 0 && `${t.recap.legend.failedAttempt}: ${failed}`,
    last && last.result !== 'timed_out' && ballotText(screen, last),
    golade.length > 0 && t.ending.golade(screen.names(golade)),
  );
}

function ballotText(screen: ScreenContext, attempt: Attempt): string {
  const { words, recap } = screen.t;
  const voters = (vote: Vote): string =>
    `${recap.legend[vote]}: ${screen.names(screen.voters(attempt, vote))}`;
  return lines(
    words.team(screen.names(attempt.team)),
    words.pickedBy(screen.name(attempt.capo)),
    voters('ja'),
    voters('nej'),
  );
}
