import { fullReveal, type GameState, type RevealedRound } from '@golare/game';
import { groupScreen } from '../audiences.ts';
import type { Content } from '../draft.ts';
import { bold, lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';

/** Who checked and watched whom in a game that has ended. It is null if that may not be told. */
export function fullRevealReply(state: GameState): Content | null {
  const reveal = fullReveal(state);
  if (!reveal) return null;
  const screen = groupScreen(state);
  const { title, legend, tipOff, nothing, staysSecret } = screen.t.fullReveal;
  const rounds = reveal.rounds
    .filter(({ investigations, watches }) => investigations.length + watches.length > 0)
    .map((round) => roundText(screen, round));
  return {
    text: paragraphs(
      lines(title, rounds.length > 0 ? legend : nothing),
      reveal.tipOff && tipOff(screen.name(reveal.tipOff.seat), screen.name(reveal.tipOff.target)),
      ...rounds,
      staysSecret,
    ),
  };
}

function roundText(screen: ScreenContext, round: RevealedRound): string {
  const { fullReveal: t, words } = screen.t;
  const name = (seat: number): string => screen.plainNames([seat]);
  const withRole = (seat: number): string =>
    `${name(seat)} (${words.roles[screen.view.ending?.roles[seat] ?? 'akta']})`;
  const mark = (wasRight: boolean): string => (wasRight ? '✅' : '❌');

  const checks = round.investigations.map(({ seat, target, saysGolare, wasRight }) => {
    const answer = saysGolare ? t.answers.golare : t.answers.loyal;
    return `${t.checked(withRole(seat), withRole(target))} ${answer} ${mark(wasRight)}`;
  });
  const watches = round.watches.map(({ seat, target, clue }) => {
    const seen = clue ? `${words.choices[clue.choice]} ${mark(clue.wasRight)}` : t.noClue;
    return `${t.watched(name(seat), name(target))} ${seen}`;
  });
  return lines(bold(words.job(round.number)), ...checks, ...watches);
}
